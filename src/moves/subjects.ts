import type { Ask, Reading } from "../spine/moves.ts";
import { askFinder } from "./asks.ts";
import { namesNothing } from "./bare-words.ts";
import { type Clause, subjectsOf } from "./clauses.ts";
import { LIKELY, questionIn } from "./evidence.ts";
import { fitFinder } from "./fit.ts";
import { bestFirst, type Match } from "./matcher.ts";
import type { ReaderModels } from "./models.ts";
import type { ExampleGroup, Lessons } from "./reader-types.ts";
import type { Turn } from "./turn.ts";

export interface SubjectFinder {
  inTurn(turn: Turn): Promise<Pick<Reading, "asks" | "topics">>;
  /** The topics of one question, likeliest first. */
  topicsOf(question: string): Promise<string[]>;
}

/** With this chance of being after some known subject, a clause asks, however it is worded. */
const AFTER_A_FACT = 0.5;
/** He answers the question in a turn sooner than the remarks around it. */
const QUESTION_BONUS = 0.12;
const MOST_TOPICS = 3;
const SHORT_ANSWER = 3;

/** The number of topics that `closeEnough.topic` is set for. */
const MANY_TOPICS = 200;
const EASING = 0.03;

/** Among few topics a chance resemblance is rarer, so less will do. */
function topicBar({ topics }: Lessons, { closeEnough }: ReaderModels): number {
  return closeEnough.topic - EASING * Math.log(MANY_TOPICS / Math.max(topics.length, 4));
}

function seeksAnswer(clause: Clause): boolean {
  const { chance, words } = clause;
  if (chance.say_again >= LIKELY) return false;
  if (chance.ask * Math.max(...subjectsOf(clause, "ask")) >= AFTER_A_FACT) return true;
  if (words.length <= 2 && namesNothing(words)) return false;
  return questionIn(clause) !== undefined;
}

function onlyAcknowledges({ chance, words }: Clause): boolean {
  return Math.max(chance.encourager, chance.yes, chance.no) >= LIKELY && words.length <= SHORT_ANSWER;
}

function firstOfEach<Group>(matches: Match<Group>[], idOf: (group: Group) => string): Group[] {
  const groups = bestFirst(matches).map(({ group }) => group);
  return groups.filter((group, index) => groups.findIndex((other) => idOf(other) === idOf(group)) === index);
}

/** Finds which facts a turn asks for and which topics it is about, from the scenario's examples alone. */
export async function subjectFinder(lessons: Lessons, models: ReaderModels): Promise<SubjectFinder> {
  const bar = topicBar(lessons, models);
  const findAsks = await askFinder(lessons.facts, models);
  const findTopics = await fitFinder(lessons.topics, models);

  function nearest(topics: Match<ExampleGroup>[]): string[] {
    const best = Math.max(...topics.map(({ score }) => score));
    const near = topics.filter(({ score }) => score >= Math.max(bar, best - 0.08));
    return firstOfEach(near, ({ id }) => id)
      .slice(0, MOST_TOPICS)
      .map(({ id }) => id);
  }

  async function inTurn(turn: Turn): ReturnType<SubjectFinder["inTurn"]> {
    const asks: Match<Ask>[] = [];
    const ofWhole = turn.clauses.every(onlyAcknowledges) ? [] : await findTopics(turn.text);
    const topics: Match<ExampleGroup>[] = [...ofWhole];
    for (const [index, clause] of turn.clauses.entries()) {
      if (!seeksAnswer(clause)) continue;
      const question = `${clause.span.text}?`;
      const fits = turn.clauses.length === 1 ? ofWhole : await findTopics(question);
      // "..., or is that not his thing?" is still about whatever the turn is about.
      const goesOn = clause.words[0]?.text === "or";
      const rival = Math.max(fits[0]?.score ?? 0, goesOn ? (ofWhole[0]?.score ?? 0) : 0);
      let asked = await findAsks(clause, question, rival);
      // "I'm Sam. What's yours?" needs the words before it.
      const before = turn.clauses[index - 1];
      if (asked.length === 0 && before && namesNothing(clause.words))
        asked = await findAsks(clause, `${before.span.text}. ${question}`, 0);
      asks.push(...asked);
      if (clause.chance.suicide_question >= LIKELY) continue;
      const bonus = namesNothing(clause.words) ? 0 : QUESTION_BONUS;
      const close = fits.filter(({ score }) => score >= bar);
      topics.push(...close.map(({ group, score }) => ({ group, score: score + bonus })));
    }
    return { asks: firstOfEach(asks, (ask) => ask.fact).map((ask) => ({ ...ask })), topics: nearest(topics) };
  }

  return { inTurn, topicsOf: async (question) => nearest(await findTopics(question)) };
}
