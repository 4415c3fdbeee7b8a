// What players may see. It imports nothing, so that the page can share these types.

export interface Gauge {
  readonly value: number;
  readonly max: number;
}

export interface RollItem {
  readonly kind: "roll";
  /** The whole roll as one sentence. */
  readonly text: string;
  readonly name: string;
  readonly hope: number;
  readonly fear: number;
  readonly modifiers: string;
  readonly total: number;
  readonly difficulty: number;
  readonly verdict: string;
  readonly success: boolean;
}

export type FeedItem =
  | RollItem
  | { readonly kind: "scene" | "note"; readonly text: string }
  | { readonly kind: "post" | "aside" | "ending"; readonly name: string; readonly text: string }
  | {
      readonly kind: "beats";
      readonly title: string;
      readonly beats: readonly { readonly type: string; readonly text: string }[];
    };

export interface CharacterView {
  readonly id: string;
  readonly name: string;
  readonly concept: string;
  readonly hp: Gauge;
  readonly stress: Gauge;
  readonly hope: Gauge;
  readonly armour: Gauge;
  readonly marksArmour: boolean;
  readonly conditions: readonly string[];
  readonly traits: readonly { readonly name: string; readonly bonus: string }[];
  readonly experiences: readonly string[];
  readonly abilities: readonly { readonly name: string; readonly cost: string; readonly text: string }[];
  readonly weapons: readonly string[];
  readonly defence: string;
  readonly gear: readonly string[];
}

export interface TableView {
  readonly title: string;
  readonly pitch: string;
  readonly session: number;
  readonly act: number;
  readonly scene: string | null;
  readonly waitingFor: "game_master" | "posts" | "pause" | "next_session" | "nobody";
  /** The characters whose posts are awaited. */
  readonly awaited: readonly string[];
  /** The characters who were asked to act. `post` can still be changed; `kept` ones await a ruling as they are. */
  readonly acting: readonly { readonly id: string; readonly post: string | null; readonly kept: number }[];
  /** In a pause, the characters who are ready to go on. */
  readonly pause: { readonly ready: readonly string[] } | null;
  readonly fear: Gauge;
  readonly characters: readonly CharacterView[];
  readonly adversaries: readonly { readonly name: string; readonly hp: Gauge }[];
  readonly countdowns: readonly { readonly name: string; readonly tone: string; readonly left: Gauge }[];
  /** Only ever grows. */
  readonly feed: readonly FeedItem[];
}
