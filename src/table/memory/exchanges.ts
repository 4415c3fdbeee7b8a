import type { EventOf, GameEvent } from "../game/events.ts";

export interface Speech {
  /** As the game master reads it, who is "You". */
  readonly speaker: string;
  readonly text: string;
}

export const GAME_MASTER = "You";

/** An exchange runs up to and including one interaction. Events since the last are in none. */
export function exchangesOf(log: readonly GameEvent[]): GameEvent[][] {
  const exchanges: GameEvent[][] = [];
  let start = 0;
  log.forEach((event, index) => {
    if (event.type !== "interaction") return;
    exchanges.push(log.slice(start, index + 1));
    start = index + 1;
  });
  return exchanges;
}

/** A post that its player replaced was never acted on, so it is no part of the game's past. */
export function withoutReplaced(log: readonly GameEvent[]): GameEvent[] {
  const latest = new Map<string, number>();
  const replaced = new Set<number | undefined>();
  log.forEach((event, index) => {
    if (event.type !== "post") return;
    if (event.replaces) replaced.add(latest.get(event.characterId));
    latest.set(event.characterId, index);
  });
  return log.filter((_, index) => !replaced.has(index));
}

export function speechOf(event: GameEvent): Speech | null {
  if (event.type === "interaction") return { speaker: GAME_MASTER, text: narrationOf(event) };
  if (event.type === "post") return { speaker: event.characterId, text: event.text };
  return event.type === "pause_post"
    ? { speaker: `${event.author}, out of character`, text: event.text }
    : null;
}

function narrationOf({ beats }: EventOf<"interaction">): string {
  return beats.map(({ text }) => text).join(" ");
}

/** Players' words are JSON strings, so that no post can pass for a line of the instructions. */
export function lineOf({ speaker, text }: Speech): string {
  return `${speaker}: ${speaker === GAME_MASTER ? text : JSON.stringify(text)}`;
}

/** The ids of the parts of a brief that quote the past. */
export const SOURCES = {
  exchange: (age: number): string => `history: ${age} back`,
  note: (heading: string): string => `memory: ${heading}`,
  lastRecap: "recap",
};
