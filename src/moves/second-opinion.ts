import type { Label } from "./labels.ts";
import { sigmoid } from "./network/matrix.ts";
import type { ScoredClause, Scorer } from "./scorer.ts";

/** The labels that can cost the trainee. */
const COSTLY: readonly Label[] = ["promise", "threat", "insult", "dismissal", "fourth_wall"];
const SUSPECTED = 0.2;
const SECOND_SHARE = 0.4;
/** Keeps the logit of a certainty finite. */
const DOUBT = 1e-6;

function logit(chance: number): number {
  return Math.log((chance + DOUBT) / (1 - chance + DOUBT));
}

function isSuspected({ chance }: ScoredClause): boolean {
  return COSTLY.some((label) => chance[label] >= SUSPECTED);
}

/** Unlike models misread different remarks, so the second has a say in whatever the first would hold against one. */
export function withSecondOpinion(first: Scorer, second: Scorer): Scorer {
  return async (clauses, his) => {
    const scored = await first(clauses, his);
    if (!scored.some(isSuspected)) return scored;
    const opinions = await second(clauses, his);
    return scored.map((clause, at) => {
      const chance = { ...clause.chance };
      const opinion = (opinions[at] as ScoredClause).chance;
      for (const label of COSTLY)
        chance[label] = sigmoid(
          (1 - SECOND_SHARE) * logit(chance[label]) + SECOND_SHARE * logit(opinion[label]),
        );
      return { ...clause, chance };
    });
  };
}
