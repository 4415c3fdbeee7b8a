import { type Agreement, agreementFinder } from "./agreement.ts";
import { bestFirst, type Match, matcher, meaningOf, teach } from "./matcher.ts";
import type { Lessons } from "./reader-types.ts";
import type { ScoredClause } from "./scorer.ts";
import type { Senses } from "./senses.ts";

export type Kind = Lessons["promises"][number];
export type KindMatch = Match<Kind> & Agreement;

/** The scenario's kinds of promise that a clause could make or decline, likeliest first. */
export type KindFinder = (clause: ScoredClause, as: "promise" | "honest_limit") => Promise<KindMatch[]>;

/**
 * Similarity alone puts "I'll ask about a car" beside "I'll get you a car". So a kind also gains by sharing the
 * clause's subject, as the models see it.
 */
export async function kindFinder(kinds: readonly Kind[], senses: Senses): Promise<KindFinder> {
  const match = matcher(await teach(kinds, senses));
  const agreementOf = await agreementFinder(kinds, "promise", senses);
  return async (clause, as) => {
    const matches = match(await meaningOf(clause.plain, senses.encode)).map(({ group, nearest, score }) => {
      const agreement = agreementOf({ group, nearest }, clause.subjects[as]);
      // "Forget what I said about the money" shows the models no subject, and a limit accuses nobody.
      const lift = as === "promise" ? agreement.lift : Math.max(0, agreement.lift);
      return { group, ...agreement, score: score + lift };
    });
    return bestFirst(matches).filter(({ score }) => score >= senses.closeEnough.kind);
  };
}
