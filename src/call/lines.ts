import { type Line, type LinePart, textOf } from "../actor/actor.ts";
import type { TurnToRead } from "../moves/reader-types.ts";
import type { CharacterEvent } from "../spine/events.ts";
import { actsDone, lastLines } from "../spine/heard.ts";
import { wordsOf } from "../spine/repetition.ts";
import { type State, turnsBy } from "../spine/state.ts";

/** A line as the log keeps it. */
export function characterEvent({ parts, source, fallback }: Line): CharacterEvent {
  return {
    type: "character",
    text: textOf(parts),
    lineIds: parts.flatMap(({ lineId }) => lineId ?? []),
    source,
    reveals: [...new Set(parts.flatMap(({ reveals }) => reveals))],
    seeks: parts.findLast(({ seeks }) => seeks)?.seeks,
    did: parts.flatMap(({ did = [] }) => did),
    fallback,
  };
}

/**
 * A line of which only `heard`, its opening words, was played. Only a part that was played to its end
 * tells a fact, asks for a promise or does an act.
 */
export function cutOffEvent(
  event: CharacterEvent,
  parts: readonly LinePart[],
  heard: string,
): CharacterEvent {
  const heardWords = wordsOf(heard).length;
  const whole = parts.filter(
    (_part, index) => wordsOf(textOf(parts.slice(0, index + 1))).length <= heardWords,
  );
  const { reveals, seeks, did } = characterEvent({ parts: whole, source: event.source });
  return { ...event, text: heard, reveals, seeks, did, cutOff: true };
}

/** What the reader needs to know of the character's side of the call, and of what the trainee has been told. */
export function contextOf(state: State): Omit<TurnToRead, "text" | "spoken"> {
  const lines = turnsBy(state, "character").filter(({ event }) => event.text !== "");
  const latest = lastLines(state).filter((line) => lines.includes(line));
  const last = latest.length > 0 ? latest : lines.slice(-1);
  return {
    previous: last.length > 0 ? last.map(({ event }) => event.text).join(" ") : undefined,
    earlier: lines.slice(0, -last.length).map(({ event }) => event.text),
    sought: last.at(-1)?.event.seeks,
    cues: actsDone(state, "cue").map(({ act, text }) => ({ concern: act.concern, text })),
    told: state.reveals.map(({ fact }) => fact),
    news: turnsBy(state, "world").map(({ event }) => event.text),
    done: state.bargain.outcomes.map(({ id }) => id),
    isPlanning: state.bargain.plan !== null,
    hasListened:
      state.recognised.some(({ turn }) => turn > 0) &&
      state.turns.every(({ effects }) => effects.every(({ mover }) => mover !== "critical_error")),
  };
}
