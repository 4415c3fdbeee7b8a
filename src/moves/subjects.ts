import openDoors from "../../content/moves/open-doors.json" with { type: "json" };
import type { Ask, Reading } from "../spine/moves.ts";
import { askFinder } from "./asks.ts";
import { hasQuestionWord, namesNothing } from "./bare-words.ts";
import { type Clause, partsOf, subjectsOf } from "./clauses.ts";
import { LIKELY, questionIn } from "./evidence.ts";
import { fitFinder } from "./fit.ts";
import { bestFirst, type Match, matcher, meaningOf, teach } from "./matcher.ts";
import type { ReaderModels } from "./models.ts";
import type { ExampleGroup, Lessons } from "./reader-types.ts";
import { lastMention, unaddressed, withPronouns } from "./thread/people.ts";
import type { Turn } from "./turn.ts";
import { endsSentence, isContentWord, splitWords, type Word } from "./words.ts";

export interface SubjectFinder {
  /** `requesting` are the clauses that ask him to do something. */
  inTurn(
    turn: Turn,
    requesting: readonly Clause[],
  ): Promise<Pick<Reading, "asks" | "topics" | "askedTopics" | "opensDoor">>;
  /** The topics of one question, likeliest first. */
  topicsOf(question: string): Promise<string[]>;
}

/** With this chance of being after some known subject, a clause asks, however it is worded. */
const AFTER_A_FACT = 0.5;
/** He answers the question in a turn sooner than the remarks around it. */
const QUESTION_BONUS = 0.12;
const MOST_TOPICS = 3;
const SHORT_ANSWER = 3;
const FEWEST_QUESTION_WORDS = 4;
/** A part of a question, or one of several, has to fit by this much more than a whole one. */
const PLAINLY = 0.08;
const RESTATED = 0.7;
/** The similarity to one of `openDoors` at which a question is of their kind. */
const OPENS_DOOR = 0.58;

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

/** "Will you have one?" is like any short question, so it has to be all but an example to be about anything. */
function isBareCheck(question: string): boolean {
  const words = splitWords(question);
  return !hasQuestionWord(words) && !words.some(({ text }) => isContentWord(text));
}

function isInOneSentence(one: Clause, other: Clause, { clauses }: Turn): boolean {
  const places = [clauses.indexOf(one), clauses.indexOf(other)];
  return !clauses
    .slice(Math.min(...places), Math.max(...places))
    .some(({ words }) => words.some(endsSentence));
}

/** Whether a question is a new one, and does not merely go on with an earlier one or with a request. */
function standsApart(clause: Clause, turn: Turn, requesting: readonly Clause[]): boolean {
  const place = turn.clauses.indexOf(clause);
  return turn.clauses.every((other, at) => {
    if (!isInOneSentence(clause, other, turn)) return true;
    if (at >= place) return !requesting.includes(other);
    return clause.words[0]?.text === "and" || !(requesting.includes(other) || questionIn(other));
  });
}

function textOf(words: readonly Word[], { text }: Turn): string {
  return text.slice(words[0]?.start, words.at(-1)?.end);
}

/** What one question is after. */
interface Sought {
  asks: Match<Ask>[];
  /** The topics that are close enough, best first. */
  topics: Match<ExampleGroup>[];
}

/** Finds which facts a turn asks for and which topics it is about, from the scenario's examples alone. */
export async function subjectFinder(lessons: Lessons, models: ReaderModels): Promise<SubjectFinder> {
  const bar = topicBar(lessons, models);
  const findAsks = await askFinder(lessons.facts, models);
  const findFits = await fitFinder(lessons.topics, models);
  const findDoors = matcher(await teach([{ examples: openDoors }], models));
  const people = lessons.people ?? [];

  async function findTopics(text: string): Promise<Match<ExampleGroup>[]> {
    return (await findFits(text)).filter(({ score }) => score >= RESTATED || !isBareCheck(text));
  }

  function nearest(topics: Match<ExampleGroup>[]): string[] {
    const best = Math.max(...topics.map(({ score }) => score));
    const near = topics.filter(({ score }) => score >= Math.max(bar, best - 0.08));
    return firstOfEach(near, ({ id }) => id)
      .slice(0, MOST_TOPICS)
      .map(({ id }) => id);
  }

  async function soughtBy(clause: Clause, question: string, rival: number = 0): Promise<Sought> {
    const fits = await findTopics(question);
    const asks = await findAsks(clause, question, Math.max(fits[0]?.score ?? 0, rival));
    return {
      asks: asks.filter(({ score }) => score >= RESTATED || !isBareCheck(question)),
      topics: fits.filter(({ score }) => score >= bar),
    };
  }

  /** A name draws a question to every topic whose examples have it, so it is also tried with "he" or "she". */
  async function askedOfPerson(clause: Clause, question: string): Promise<Match<Ask>[]> {
    const { text, named } = withPronouns(question, people);
    if (named.length === 0) return [];
    const [likeliest] = await findAsks(clause, question, 0);
    const examples = lessons.facts.find(({ id }) => id === likeliest?.group.fact)?.asks.join(" ");
    if (!examples || named.some((person) => lastMention(examples, person) < 0)) return [];
    return (await soughtBy(clause, text)).asks.filter(({ group }) => group.fact === likeliest?.group.fact);
  }

  /** "When did you last eat, and have you slept?" is one clause, and unlike the examples of either question. */
  async function soughtByParts(clause: Clause, turn: Turn): Promise<Sought[]> {
    const parts = partsOf(clause, FEWEST_QUESTION_WORDS);
    const found: Sought[] = [];
    for (const part of parts.length > 1 ? parts : []) {
      const { asks, topics } = await soughtBy(clause, `${textOf(part, turn)}?`);
      found.push({
        asks: asks.filter(({ score }) => score >= models.closeEnough.ask + 2 * PLAINLY),
        // "..., or could someone fetch you?" is only the other side of the same question.
        topics:
          part === parts[0] || part[0]?.text === "and"
            ? topics.filter(({ score }) => score >= bar + PLAINLY)
            : [],
      });
    }
    return found;
  }

  async function inTurn(turn: Turn, requesting: readonly Clause[]): ReturnType<SubjectFinder["inTurn"]> {
    const asks: Match<Ask>[] = [];
    const isNod = turn.clauses.every(onlyAcknowledges);
    const ofWhole = isNod ? [] : await findTopics(unaddressed(turn.text, turn, people));
    const topics: Match<ExampleGroup>[] = [...ofWhole];
    const askedTopics: Match<ExampleGroup>[] = [];
    let opensDoor = false;
    for (const [index, clause] of turn.clauses.entries()) {
      if (!seeksAnswer(clause)) continue;
      const question = `${unaddressed(clause.span.text, turn, people)}?`;
      // "..., or is that not his thing?" is still about whatever the turn is about.
      const whole = await soughtBy(clause, question, clause.words[0]?.text === "or" ? ofWhole[0]?.score : 0);
      if (whole.asks.length === 0) whole.asks = await askedOfPerson(clause, question);
      // "I'm Sam. What's yours?" needs the words before it.
      const before = turn.clauses[index - 1];
      if (whole.asks.length === 0 && before && namesNothing(clause.words))
        whole.asks = await findAsks(clause, `${before.span.text}. ${question}`, whole.topics[0]?.score ?? 0);
      const isApart = standsApart(clause, turn, requesting);
      const parts = isApart ? await soughtByParts(clause, turn) : [];
      const all = [whole, ...parts];
      asks.push(...all.flatMap((one) => one.asks));
      if (clause.chance.suicide_question >= LIKELY) continue;
      const bonus = namesNothing(clause.words) ? 0 : QUESTION_BONUS;
      topics.push(
        ...all.flatMap((one) => one.topics).map(({ group, score }) => ({ group, score: score + bonus })),
      );
      // Where the parts of a question found something, they say what the whole of it was.
      const questions = parts.some((one) => one.asks.length + one.topics.length > 0) ? parts : [whole];
      for (const one of isApart ? questions : [])
        if (one.asks.length === 0) askedTopics.push(...one.topics.slice(0, 1));
      if (questionIn(clause) === "open_question" && whole.asks.length + whole.topics.length === 0)
        opensDoor ||= findDoors(await meaningOf(question, models.encode)).some(
          ({ nearest }) => nearest >= OPENS_DOOR,
        );
    }
    const plain = askedTopics.filter(({ score }) => score >= bar + PLAINLY);
    return {
      asks: firstOfEach(asks, (ask) => ask.fact).map((ask) => ({ ...ask })),
      topics: nearest(topics),
      askedTopics: firstOfEach(plain, ({ id }) => id).map(({ id }) => id),
      opensDoor,
    };
  }

  return { inTurn, topicsOf: async (question) => nearest(await findTopics(question)) };
}
