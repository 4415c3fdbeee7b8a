import type { Scenario } from "../../scenario/schema.ts";
import { type State, turnsBy } from "../../spine/state.ts";

const MOST_NAMES = 12;
/** A capital inside a sentence, other than "I". */
const NAME = /(?<=[\p{L},;] )\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+)*/gu;
const MOST_WORDS = 60;
/** Whisper skips speech that repeats the end of its prompt, as a trainee who mirrors him would. */
const HANDOVER = "Over to you.";

/**
 * What Whisper is told came before a turn: the names in texts that the trainee has read or heard, for their spelling,
 * and the last of those texts, whose words a listener takes up. After a bare list, it skips whole sentences.
 */
export function promptFrom(texts: readonly string[]): string {
  const names = [...new Set(texts.flatMap((text) => text.match(NAME) ?? []))].slice(-MOST_NAMES);
  const last = (texts.findLast((text) => text !== "") ?? "").split(/\s+/).slice(-MOST_WORDS).join(" ");
  return `${names.length > 0 ? ` ${names.join(", ")}.` : ""} ${last} ${HANDOVER}`;
}

/** The prompt for the trainee's next turn. It holds nothing that they have not been told. */
export function promptFor({ dispatch }: Scenario, state: State): string {
  return promptFrom([dispatch, ...turnsBy(state, "character").map(({ event }) => event.text)]);
}
