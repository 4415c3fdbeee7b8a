import type { Ask } from "../spine/moves.ts";
import { agreementFinder, furtherSubjects } from "./agreement.ts";
import { type Clause, highest, readClauses, subjectsOf } from "./clauses.ts";
import { LIKELY } from "./evidence.ts";
import { fitFinder } from "./fit.ts";
import type { Match } from "./matcher.ts";
import type { ReaderModels } from "./models.ts";
import type { Lessons } from "./reader-types.ts";
import { splitWords } from "./words.ts";

/** The facts that a clause, put as `question`, is after. `rival` is how well the nearest topic fits it. */
export type AskFinder = (clause: Clause, question: string, rival: number) => Promise<Match<Ask>[]>;

/** A question is after a fact unless a topic fits it better by this much. */
const TOPIC_LEAD = 0.01;
/** A topic that fits this well has the very question among its examples, whatever the models make of it. */
const TOPICS_OWN = 0.85;

const EXAMPLES_SCORED = 5;

/** Whether a fact is learned by asking about suicide, as when the caller fears for somebody else. */
async function isAboutSuicide(asks: readonly string[], models: ReaderModels): Promise<boolean> {
  const examples = asks.slice(0, EXAMPLES_SCORED);
  const [chances = []] = await models.keep(["about suicide", examples], async () => {
    const read = examples.map((example) => readClauses(example, splitWords(example), [], models.network));
    return [Float32Array.from(await Promise.all(read), (clauses) => highest(clauses, "suicide_question"))];
  });
  return chances.some((chance) => chance >= LIKELY);
}

export async function askFinder(facts: Lessons["facts"], models: ReaderModels): Promise<AskFinder> {
  const groups = facts.flatMap(({ id, asks, vagueAsks }) => [
    { ask: { fact: id, precise: true }, examples: asks },
    { ask: { fact: id, precise: false }, examples: vagueAsks },
  ]);
  const findFits = await fitFinder(groups, models);
  const agreementOf = await agreementFinder(groups, "ask", models);
  const aboutSuicide = new Set<string>();
  for (const { id, asks } of facts) if (await isAboutSuicide(asks, models)) aboutSuicide.add(id);
  return async (clause, question, rival) => {
    const subjects = subjectsOf(clause, "ask");
    const fits = await findFits(question, (match) => agreementOf(match, subjects).lift);
    const screens = clause.chance.suicide_question >= LIKELY;
    const matches = fits
      .filter(({ group }) => !screens || aboutSuicide.has(group.ask.fact))
      .map((fit) => ({
        ...agreementOf(fit, subjects),
        group: fit.group.ask,
        score: fit.score,
      }));
    const [best] = matches;
    if (!best || best.score < models.closeEnough.ask) return [];
    const standing = rival >= TOPICS_OWN ? best.score - best.lift : best.score;
    return standing >= rival - TOPIC_LEAD ? [best, ...furtherSubjects(clause, matches)] : [];
  };
}
