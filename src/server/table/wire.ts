import type { CharacterView, TableView } from "../../table/view/view-types.ts";

export interface LobbyReply {
  title: string;
  pitch: string;
  characters: readonly CharacterView[];
  rules: readonly { title: string; text: string }[];
  /** Null when the server was started without one. */
  model: string | null;
}

export type SeatChange = "take" | "leave" | "ask" | "keep";

/** A character's seat, as one player sees it. */
export interface SeatView {
  id: string;
  name: string;
  player: "you" | "another" | "nobody";
  /** Somebody has asked for it, and gets it within a minute unless its holder keeps it. */
  ask: { yours: boolean } | null;
  /** Why this player does not have it: their ask was refused, or they did not answer one. */
  missed: "refused" | "lost" | null;
}

export interface DemoReply {
  view: TableView;
  thinking: false;
}

export interface GameReply {
  view: TableView;
  /** How many items were left off the start of the feed, as the request asked. */
  feedFrom: number;
  /** Whether the game master's turn is running. */
  thinking: boolean;
  seats: SeatView[];
  /** Why the last turn failed, until play moves on. */
  failure?: string | undefined;
}

export interface NewGameReply extends GameReply {
  /** With the access code, it lets anyone watch this game and take a free seat. */
  token: string;
}
