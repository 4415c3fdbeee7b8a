import type { Ask, Reading } from "../spine/moves.ts";
import { onlyAcknowledges } from "./answers.ts";
import { askFinder } from "./asks.ts";
import { fitFinder } from "./fit.ts";
import { namesNothing } from "./his-line.ts";
import { bestFirst, type Match } from "./matcher.ts";
import { questionIn } from "./question-moves.ts";
import type { Lessons } from "./reader-types.ts";
import { asksAboutSuicide } from "./safety.ts";
import type { ScoredClause } from "./scorer.ts";
import type { Senses } from "./senses.ts";
import type { Turn } from "./turn.ts";

export type SubjectFinder = (turn: Turn) => Promise<Pick<Reading, "asks" | "topics">>;

const ASKS_INDIRECTLY =
  /\b(?:tell (?:me|us)|let me know|give (?:me|us)|(?:need|like|want|love|have|got) to (?:know|ask|hear|understand|check)|wonder\w*|curious|did not (?:catch|get)|do not (?:even )?know (?:your|what|who|how|if|whether))\b/;
/** With this chance of being after some known subject, a clause asks, however it is worded. */
const AFTER_A_FACT = 0.5;
/** He answers the question in a turn sooner than the remarks around it. */
const QUESTION_BONUS = 0.12;
const MOST_TOPICS = 3;

/** The number of topics that `closeEnough.topic` is set for. */
const MANY_TOPICS = 200;
const EASING = 0.03;

/** Among few topics a chance resemblance is rarer, so less will do. */
function topicBar({ topics }: Lessons, { closeEnough }: Senses): number {
  return closeEnough.topic - EASING * Math.log(MANY_TOPICS / Math.max(topics.length, 4));
}

function seeksAnswer(clause: ScoredClause, turn: Turn): boolean {
  if (asksAboutSuicide(clause) || clause.chance.say_again > 0.5) return false;
  if (clause.chance.ask * Math.max(...clause.subjects.ask) >= AFTER_A_FACT) return true;
  if (clause.words.length <= 2 && namesNothing([clause])) return false;
  if (Math.max(clause.chance.proposal, clause.chance.threat, clause.chance.i_message) > 0.6 && !clause.form)
    return false;
  return (
    questionIn(clause, turn) !== null ||
    (clause.marked && clause.core !== "") ||
    ASKS_INDIRECTLY.test(clause.plain)
  );
}

function firstOfEach<Group>(matches: Match<Group>[], idOf: (group: Group) => string): Group[] {
  const groups = bestFirst(matches).map(({ group }) => group);
  return groups.filter((group, index) => groups.findIndex((other) => idOf(other) === idOf(group)) === index);
}

/** Finds which facts a turn asks for and which topics it is about, from the scenario's examples alone. */
export async function subjectFinder(lessons: Lessons, senses: Senses): Promise<SubjectFinder> {
  const bar = topicBar(lessons, senses);
  const findAsks = await askFinder(lessons.facts, senses);
  const findTopics = await fitFinder(lessons.topics, senses);

  return async (turn) => {
    const asks: Match<Ask>[] = [];
    const ofWhole = turn.clauses.every(onlyAcknowledges) ? [] : await findTopics(turn.text);
    const topics: Match<Lessons["topics"][number]>[] = [...ofWhole];
    for (const [index, clause] of turn.clauses.entries()) {
      if (!seeksAnswer(clause, turn)) continue;
      const question = `${clause.span.text}?`;
      const fits = turn.clauses.length === 1 ? ofWhole : await findTopics(question);
      // "..., or is that not his thing?" is still about whatever the turn is about.
      const goesOn = clause.plain.startsWith("or ");
      const rival = Math.max(fits[0]?.score ?? 0, goesOn ? (ofWhole[0]?.score ?? 0) : 0);
      let asked = await findAsks(clause, question, rival);
      // "I'm Sam. What's yours?" needs the words before it.
      const before = turn.clauses[index - 1];
      if (asked.length === 0 && before && namesNothing([clause]))
        asked = await findAsks(clause, `${before.span.text}. ${question}`, 0);
      asks.push(...asked);
      const bonus = namesNothing([clause]) ? 0 : QUESTION_BONUS;
      const close = fits.filter(({ score }) => score >= bar);
      topics.push(...close.map(({ group, score }) => ({ group, score: score + bonus })));
    }
    const best = Math.max(...topics.map(({ score }) => score));
    const near = topics.filter(({ score }) => score >= Math.max(bar, best - 0.08));
    return {
      asks: firstOfEach(asks, (ask) => ask.fact).map((ask) => ({ ...ask })),
      topics: firstOfEach(near, (topic) => topic.id)
        .slice(0, MOST_TOPICS)
        .map((topic) => topic.id),
    };
  };
}
