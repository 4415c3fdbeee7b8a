import { z } from "zod";
import { parseJson } from "../../base/json.ts";
import { documentText, MEMORY } from "../game/documents.ts";
import { eventSchema, type GameEvent } from "../game/events.ts";
import type { GameState } from "../game/state.ts";
import { sectionsOf } from "../sections.ts";
import { exchangesOf, lineOf, SOURCES, speechOf, withoutReplaced } from "./exchanges.ts";
import type { Archive, Passage } from "./retriever.ts";

interface Played {
  readonly state: GameState;
  readonly log: readonly GameEvent[];
}

const PASSAGE_CHARACTERS = 700;
/** Leaves room in a passage for the post that a reply answers. */
const LINE_CHARACTERS = 450;
/** A game has no id, so it is known by its first exchanges, which hold players' own words. */
const OPENING_EXCHANGES = 3;
const UNBROKEN = new RegExp(`\\S.{0,${LINE_CHARACTERS - 1}}(?!\\S)|\\S{1,${LINE_CHARACTERS}}`, "gu");
const savedLog = z.object({ log: z.array(eventSchema) });

export function sentencesOf(text: string): string[] {
  return text
    .split(/(?<=[.!?。]["”’']?)\s+(?!\p{Ll})|\n+/u)
    .flatMap((sentence) => sentence.match(UNBROKEN) ?? []);
}

/** Joins neighbours for as long as they fit. */
function packed(pieces: readonly string[], limit: number, between: string): string[] {
  const packs: string[] = [];
  for (const piece of pieces) {
    const last = packs.at(-1);
    if (last !== undefined && last.length + piece.length < limit)
      packs[packs.length - 1] = last + between + piece;
    else packs.push(piece);
  }
  return packs;
}

function shortened(text: string): string[] {
  const fits = text.length <= LINE_CHARACTERS && !text.includes("\n");
  return fits ? [text] : packed(sentencesOf(text), LINE_CHARACTERS, " ");
}

function textsOf(exchange: readonly GameEvent[]): string[] {
  const lines = exchange
    .flatMap((event) => speechOf(event) ?? [])
    .flatMap(({ speaker, text }) => shortened(text).map((part) => lineOf({ speaker, text: part })));
  return packed(lines, PASSAGE_CHARACTERS, "\n");
}

/** Replaced posts count here, so that replacing one does not rename the game. */
function openingOf(exchanges: readonly GameEvent[][]): string {
  return exchanges.slice(0, OPENING_EXCHANGES).flatMap(textsOf).join("\n");
}

/** The opening of a saved game, once it is settled. */
export function savedOpening(save: string): string | undefined {
  const exchanges = exchangesOf(savedLog.safeParse(parseJson(save)).data?.log ?? []);
  return exchanges.length >= OPENING_EXCHANGES ? openingOf(exchanges) : undefined;
}

function recapsOf(log: readonly GameEvent[], exchanges: number): Passage[] {
  const last = log.findLast(({ type }) => type === "session_concluded");
  let age = exchanges;
  return log.flatMap((event) => {
    if (event.type === "interaction") age--;
    if (event.type !== "session_concluded") return [];
    const source = event === last ? SOURCES.lastRecap : `recap ${event.session}`;
    return shortened(event.recap).map((text) => ({
      text: `Recap of session ${event.session}: ${text}`,
      source,
      age,
      shareable: true,
    }));
  });
}

function notesOf(state: GameState): Passage[] {
  return sectionsOf(documentText(state, MEMORY)).flatMap(({ heading, body }) =>
    shortened(body).map((text) => ({
      text: `${heading || "Notes"}: ${text}`,
      source: SOURCES.note(heading),
      age: null,
      shareable: false,
    })),
  );
}

/** What was said at the table, the recaps and `memory.md`. The story, scratch files and calls are left out. */
export function archiveOf({ state, log }: Played): Archive {
  const exchanges = exchangesOf(withoutReplaced(log));
  const said = exchanges.flatMap((exchange, index) => {
    const age = exchanges.length - 1 - index;
    return textsOf(exchange).map((text) => ({ text, source: SOURCES.exchange(age), age, shareable: true }));
  });
  const past = [...said, ...recapsOf(log, exchanges.length)].sort(oldestFirst);
  // A copy made before the opening is settled could not be found again, to be deleted.
  const isSettled = exchanges.length >= OPENING_EXCHANGES;
  const passages = isSettled ? past : past.map((passage) => ({ ...passage, shareable: false }));
  return { opening: openingOf(exchangesOf(log)), passages: [...passages, ...notesOf(state)] };
}

export function oldestFirst(one: Passage, other: Passage): number {
  return (other.age ?? -1) - (one.age ?? -1);
}
