import { MOVES, type Move } from "../spine/moves.ts";

const SIGNALS = [
  "ask",
  "yes",
  "no",
  "say_again",
  "take_back",
  "suicide_question",
  "stop_exercise",
  "own_risk",
] as const;

export type WordedMove = Exclude<Move, "pause">;
export type Label = WordedMove | (typeof SIGNALS)[number];
/** The labels that are about something. */
export type SubjectLabel = "promise" | "honest_limit" | "ask";

export const WORDED_MOVES: readonly WordedMove[] = MOVES.filter((move) => move !== "pause");
/** The models' first outputs. The rest join a label to a subject, as in `promise:food`. */
export const LABELS: readonly Label[] = [...WORDED_MOVES, ...SIGNALS];
