// His answer to the question in a turn.
import type { Act } from "../acts.ts";
import { nextCue } from "../concerns.ts";
import { answerAsks, factsToOffer } from "../facts.ts";
import { currentSubject } from "../heard.ts";
import { type Question, questionsOf, type Reading } from "../moves.ts";
import { wordsOf } from "../repetition.ts";
import type { Rules } from "../rules.ts";
import type { State } from "../state.ts";
import { goOn } from "./go-on.ts";
import { gistOf, happened, isForHisSake, type Weighed } from "./weighed.ts";

const LONGEST_TAG = 5;
const ABOUT_THE_CALL: readonly Reading["gist"][] = ["ask_leave", "ask_favour", "ask_agreed", "line_check"];

/** The form of the turn's last question, which is the one that he is left to answer. */
export function lastQuestion(reading: Reading): Question | undefined {
  return questionsOf(reading).at(-1)?.move;
}

function aboutFact(rules: Rules, state: State, reading: Reading): Act | undefined {
  const act = answerAsks(rules, state, reading.asks);
  // A question that takes up a concern may sound like one about a fact.
  const isOnConcern = act?.type !== "tell" && reading.followsUp && currentSubject(state)?.of === "concern";
  return (act && isOnConcern ? goOn(rules, state) : undefined) ?? act;
}

/** "I can ask her. Want me to?" is answered by what he says of the promise. */
function onlyOffers({ reading, settled }: Weighed): boolean {
  const last = questionsOf(reading).at(-1);
  const isShort = last?.move === "closed_question" && wordsOf(last.text).length <= LONGEST_TAG;
  const isTag = isShort && (reading.pointsBack || reading.gist === "ask_agreed");
  return isTag && settled.made.some(({ deliverable }) => deliverable);
}

function aboutAnythingElse(rules: Rules, state: State, turn: Weighed): Act | undefined {
  const { reading, listening } = turn;
  const to = lastQuestion(reading);
  const [topic] = reading.topics;
  const onlyChecks = to === "closed_question" && listening.accuracy !== null && reading.pointsBack && !topic;
  if (!to || (onlyChecks && !happened(turn, "proposal"))) return undefined;
  if (onlyOffers(turn)) return undefined;
  const cue = reading.opensDoor && !reading.followsUp ? nextCue(rules, state) : undefined;
  if (cue) return cue;
  const gist = gistOf(reading);
  const isAboutCall = ABOUT_THE_CALL.includes(gist) && !reading.takesUp;
  const more = isAboutCall ? undefined : goOn(rules, state);
  if (more && reading.pointsBack && to === "open_question") return more;
  if (topic) return { type: "answer", topic };
  if (happened(turn, "proposal") && !isForHisSake(gist)) return { type: "react", to: "proposal" };
  if (more && (reading.pointsBack || reading.followsUp || gist === "ask_meaning")) return more;
  // An open door, with nothing in particular behind it: he says what is on his mind.
  const isInvitation =
    to === "open_question" &&
    !listening.idle &&
    (reading.gist === null || gist === "ask_feeling" || gist === "ask_events");
  const { free, ripe } = factsToOffer(rules, state);
  const onHisMind = isInvitation ? (free ?? ripe ?? nextCue(rules, state)) : undefined;
  return onHisMind ?? { type: "respond", gist, to };
}

/** A question is never left hanging: he answers it, or says that he will not. Undefined where there is none. */
export function answerQuestion(rules: Rules, state: State, turn: Weighed): Act | undefined {
  const { reading, stirred } = turn;
  return (
    aboutFact(rules, state, reading) ??
    (stirred ? { type: "stir", topic: stirred } : aboutAnythingElse(rules, state, turn))
  );
}
