// His answer to what a turn was about, when nothing in it went wrong.
import { type Act, actsOfType, factsToTell } from "../acts.ts";
import { kindOf } from "../bargaining/deals.ts";
import { answerAsks } from "../facts.ts";
import { type Gist, QUESTION_GISTS } from "../gists.ts";
import { actsDone } from "../heard.ts";
import { movesOf, questionsOf, type Reading } from "../moves.ts";
import type { Rules } from "../rules.ts";
import type { State } from "../state.ts";
import { answerQuestion, lastQuestion } from "./question.ts";
import { answerRemark } from "./remark.ts";
import type { Weighed } from "./weighed.ts";

/** In a turn with any other gist, an "I can't" or an "I'll" settles nothing between them. */
const ABOUT_TERMS: readonly Gist[] = ["offer", "doing_now", "procedure", "news", "challenge", "no_hurry"];
/** With one of these he has something of his own to say to a question. */
const SUBSTANTIAL: readonly Act["type"][] = ["tell", "retell", "answer"];
const GUARDED: readonly Act["type"][] = ["deflect", "evade", "stir"];

/** What he has been given to rely on, or has been refused. A false comfort is never passed over. */
export function terms(rules: Rules, { settled, reading }: Weighed): { falsehood?: Act; honest?: Act } {
  const standing = settled.made.filter(({ withdrawn }) => !withdrawn);
  const lie = standing.findLast(({ deliverable }) => deliverable === false);
  const kept = standing.find(({ deliverable }) => deliverable);
  // "I won't lie to you" can read as a limit on honesty, so one on what cannot be delivered comes first.
  const isWithheld = (id: string): boolean => {
    const kind = kindOf(rules, id);
    return kind?.deliverable === false || kind?.delivery !== undefined;
  };
  const declines = reading.limits.length > 0 && !kept && movesOf(reading).includes("honest_limit");
  const limit = reading.limits.find(isWithheld) ?? (declines ? null : undefined);
  const settles =
    reading.gist === null ||
    reading.gist === "unsure" ||
    reading.gist in QUESTION_GISTS ||
    ABOUT_TERMS.includes(reading.gist);
  const honest: Act | undefined =
    limit !== undefined
      ? { type: "accept_limit", kind: limit }
      : kept && { type: "believe", kind: kept.kind };
  return {
    falsehood:
      lie && (lie.stated ? { type: "believe_lie", untruth: lie.kind } : { type: "believe", kind: lie.kind }),
    honest: settles ? honest : undefined,
  };
}

/**
 * A nod would confirm a guess at what he is keeping back. After a question it would sound like the answer, unless
 * he is only going on with what he was saying.
 */
function nodBefore(answer: Act, { listening, reading }: Weighed): Act[] {
  const isUnderstood = listening.accuracy === "accurate" || (listening.concern && listening.accuracy);
  const wouldMislead =
    GUARDED.includes(answer.type) || (answer.type !== "elaborate" && lastQuestion(reading) !== undefined);
  return isUnderstood && !wouldMislead ? [{ type: "nod" }] : [];
}

/** Asked two things, he answers both. That he will not say is worth saying only of a question that was put apart. */
export function otherAnswer(rules: Rules, state: State, reading: Reading, first: Act | undefined): Act[] {
  const asks = reading.asks.filter(({ fact }) => !first || !("fact" in first) || fact !== first.fact);
  const act = answerAsks(rules, state, asks);
  if (
    act?.type === "tell" ||
    (act?.type === "deflect" && first?.type === "tell" && questionsOf(reading).length > 1)
  )
    return [act];
  const { askedTopics = [] } = reading;
  // A topic that he answered and that is not among them was another reading of the same words.
  const isAnswered = first?.type === "answer" && !askedTopics.includes(first.topic);
  const topic = askedTopics.find((id) => first?.type !== "answer" || id !== first.topic);
  return topic && !isAnswered ? [{ type: "answer", topic }] : [];
}

/** The acts that answer the substance of a turn in which nothing went wrong. */
export function answerSubstance(rules: Rules, state: State, turn: Weighed): Act[] {
  const { reading, listening } = turn;
  const { honest } = terms(rules, turn);
  const answer = answerQuestion(rules, state, turn);
  // Asked about something else as well, he answers that first, and opens up after it.
  const isAnotherMatter =
    (answer?.type === "tell" || answer?.type === "answer") && !reading.pointsBack && !reading.followsUp;
  if (listening.concern && !isAnotherMatter) {
    const disclosure: Act = { type: "disclose", concern: listening.concern };
    return [...nodBefore(disclosure, turn), disclosure];
  }
  // A promise that he has had before is worth less of an answer than a question, or than being understood.
  const isStale =
    honest?.type === "believe" && actsDone(state, "believe").some(({ act }) => act.kind === honest.kind);
  const lead = isStale && (answer || listening.accuracy === "accurate") ? undefined : honest;
  if (!answer) return [lead ?? answerRemark(rules, state, turn)];
  const second = [...SUBSTANTIAL, "deflect"].includes(answer.type)
    ? otherAnswer(rules, state, reading, answer)
    : [];
  const answers = answer.type === "deflect" ? [...second, answer] : [answer, ...second];
  return [...(lead ? [lead] : nodBefore(answer, turn)), ...answers];
}

/** His answer to a request, and to any question that came with it. */
export function answerBargaining(rules: Rules, state: State, turn: Weighed): Act[] {
  const { bargaining, reading, listening } = turn;
  const isAsking = lastQuestion(reading) !== undefined;
  // A question about the request itself is answered by what he does about it.
  const aside = (isAsking ? otherAnswer(rules, state, reading, undefined) : []).filter(
    (act) => act.type !== "tell" || !factsToTell(bargaining).includes(act.fact),
  );
  const onlyRecalls = bargaining.every(({ type }) => type === "recall_outcome");
  const answer = onlyRecalls && isAsking ? answerQuestion(rules, state, turn) : undefined;
  if (onlyRecalls && ((answer && SUBSTANTIAL.includes(answer.type)) || listening.concern))
    return answerSubstance(rules, state, turn);
  // A step that was mentioned on the way to another question is noted, and he leaves the next step for later.
  const agreed = actsOfType(bargaining, "agree_step");
  const onlyPlans = bargaining.every(({ type }) => type === "agree_step" || type === "raise_step");
  if (onlyPlans && agreed.length > 0 && lastQuestion(reading) === "open_question") {
    if (aside.length > 0) return [...aside, ...agreed];
    if (!state.bargain.plan || listening.concern) return [...agreed, ...answerSubstance(rules, state, turn)];
  }
  return [...aside, ...bargaining];
}
