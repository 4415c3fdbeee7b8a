import { WORDED_MOVES, type WordedMove } from "./labels.ts";
import type { ScoredClause } from "./scorer.ts";

const RIVAL = 0.3;

/** Whether no other move explains a clause better. A closed question can go with anything. */
export function isUnrivalled(move: WordedMove, { chance }: ScoredClause): boolean {
  const limit = Math.max(chance[move], RIVAL);
  return WORDED_MOVES.every(
    (other) => other === move || other === "closed_question" || chance[other] < limit,
  );
}
