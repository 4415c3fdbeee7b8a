// A trainee who has played a story before can recite what he said that time. That is not listening.
import type { Reading } from "../spine/moves.ts";
import type { Lessons, TurnToRead } from "./reader-types.ts";
import { remembering } from "./remembering.ts";
import { contentStems } from "./words.ts";

const LINES_REMEMBERED = 2000;
/** So many of a hidden line's words, none of them yet spoken in the call, are no lucky guess. */
const UNSPOKEN_WORDS = 3;
/** In a long turn, a few are bound to fit. */
const LEAST_SHARE = 0.3;

const stemsOf: (text: string) => string[] = remembering(
  (text) => [...new Set(contentStems(text))],
  LINES_REMEMBERED,
);

/** Each line of a concern that he has not hinted at, with the coach's answer to it. */
function hiddenLines({ cues: dropped = [] }: TurnToRead, { concerns = [] }: Lessons): string[] {
  return concerns
    .filter(({ id }) => dropped.every(({ concern }) => concern !== id))
    .flatMap(({ cues, opens = [] }) => [...cues, ...opens])
    .map(({ say, pickUp = "" }) => `${say} ${pickUp}`);
}

function recites(turn: TurnToRead, lessons: Lessons): boolean {
  if (!turn.news) return false;
  const heard = [lessons.dispatch ?? "", ...turn.news, ...(turn.earlier ?? []), turn.previous ?? ""];
  const spoken = new Set(heard.flatMap(stemsOf));
  const words = stemsOf(turn.text);
  const unspoken = new Set(words.filter((word) => !spoken.has(word)));
  const enough = Math.max(UNSPOKEN_WORDS, LEAST_SHARE * words.length);
  return hiddenLines(turn, lessons).some(
    (line) => stemsOf(line).filter((word) => unspoken.has(word)).length >= enough,
  );
}

/** In a call, a turn that gives details which nobody has told the trainee takes up nothing, and is at best unsure. */
export function withRecitalMarked(reading: Reading, turn: TurnToRead, lessons: Lessons): Reading {
  if (!recites(turn, lessons)) return reading;
  const accuracy = reading.accuracy === "accurate" ? "unsure" : reading.accuracy;
  return { ...reading, recites: true, accuracy, takesUp: null, picksUp: [], followsUp: false };
}
