import type { Ask } from "../spine/moves.ts";
import { agreementFinder, furtherSubjects } from "./agreement.ts";
import { fitFinder } from "./fit.ts";
import type { Match } from "./matcher.ts";
import type { Lessons } from "./reader-types.ts";
import type { ScoredClause } from "./scorer.ts";
import type { Senses } from "./senses.ts";

/** The facts that a clause, put as `question`, is after. `rival` is how well the nearest topic fits it. */
export type AskFinder = (clause: ScoredClause, question: string, rival: number) => Promise<Match<Ask>[]>;

/** A question is after a fact unless a topic fits it better by this much. */
const TOPIC_LEAD = 0.01;
/** A topic that fits this well has the very question among its examples, whatever the models make of it. */
const TOPICS_OWN = 0.85;

export async function askFinder(facts: Lessons["facts"], senses: Senses): Promise<AskFinder> {
  const groups = facts.flatMap(({ id, asks, vagueAsks }) => [
    { ask: { fact: id, precise: true }, examples: asks },
    { ask: { fact: id, precise: false }, examples: vagueAsks },
  ]);
  const findFits = await fitFinder(groups, senses);
  const agreementOf = await agreementFinder(groups, "ask", senses);
  return async (clause, question, rival) => {
    const { subjects } = clause;
    const fits = await findFits(question, (match) => agreementOf(match, subjects.ask).lift);
    const matches = fits.map((fit) => ({
      ...agreementOf(fit, subjects.ask),
      group: fit.group.ask,
      score: fit.score,
    }));
    const [best] = matches;
    if (!best || best.score < senses.closeEnough.ask) return [];
    const standing = rival >= TOPICS_OWN ? best.score - best.lift : best.score;
    return standing >= rival - TOPIC_LEAD ? [best, ...furtherSubjects(clause, matches)] : [];
  };
}
