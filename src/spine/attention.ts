// What he notices besides the moves themselves: being talked past, a slip put right, a subject that stirs him.
import type { Act } from "./acts.ts";
import { kindOf } from "./bargaining/deals.ts";
import { effectOf } from "./effects.ts";
import { actsDone, lastActs, traineeTurnsSince } from "./heard.ts";
import { type Listening, QUESTIONS, REFLECTING } from "./listening.ts";
import { type Move, movesOf, type Reading } from "./moves.ts";
import { wordsOf } from "./repetition.ts";
import type { Rules } from "./rules.ts";
import { type Effect, type State, turnsBy } from "./state.ts";
import { stirringTopics } from "./temperament.ts";

/** These can be said without regard to anything that he asked. */
const BESIDE_THE_POINT: readonly Move[] = [
  ...QUESTIONS,
  ...REFLECTING,
  "encourager",
  "affirmation",
  "introduction",
];
const OPENINGS: readonly Act["type"][] = ["cue", "disclose", "hint_at_risk"];
const TURNS_TO_REPAIR = 2;
const MOVING_ON: readonly Move[] = [...QUESTIONS, "proposal", "trade", "safety_instruction", "directive"];
/** Comfort takes no set form, so this many words before moving on get the benefit of the doubt. */
const WORDS_THAT_DWELL = 10;

/** Whether the turn ignores the question, demand or test that his last line ended on. */
export function talksPast(state: State, reading: Reading, listening: Listening): boolean {
  const expected = lastActs(state).at(-1)?.type;
  const isDemand = expected === "demand" && turnsBy(state, "character").at(-1)?.event.seeks !== undefined;
  if (!isDemand && expected !== "ask" && expected !== "test") return false;
  // Without a judgment of what the turn takes up, nobody can say that it ignored him.
  if (reading.takesUp === undefined || reading.asksToRepeat || reading.asksAboutSuicide) return false;
  const moves = movesOf(reading);
  if (listening.specific || moves.includes("apology")) return false;
  if (expected === "test") return listening.accuracy !== "accurate" || moves.includes("encourager");
  const decides = reading.answer !== null || reading.limits.length > 0 || (reading.requests ?? []).length > 0;
  const isAllBeside = moves.length > 0 && moves.every((move) => BESIDE_THE_POINT.includes(move));
  // An affirmation answers "What do you make of me?", and answers no demand.
  return !decides && isAllBeside && (isDemand || !moves.includes("affirmation"));
}

/** Whether the turn goes on to the trainee's own business, with no sign of having heard what he has just confided. */
export function brushesPast(state: State, text: string, reading: Reading, listening: Listening): boolean {
  if (lastActs(state).at(-1)?.type !== "disclose" || reading.takesUp === undefined) return false;
  const reflects = listening.accuracy !== null && (listening.accuracy !== "unsure" || listening.specific);
  const movesOnAt = reading.evidence.find(({ move }) => MOVING_ON.includes(move))?.start;
  const dwells = wordsOf(text.slice(0, movesOnAt ?? 0)).length >= WORDS_THAT_DWELL;
  if (reflects || dwells || reading.asksAboutSuicide || reading.asksToRepeat) return false;
  const asksElsewhere = reading.asks.length > 0 && !reading.followsUp && !reading.pointsBack;
  return asksElsewhere || (reading.requests ?? []).length > 0;
}

/** Whether he has just hinted at something or confided it, and the turn neither takes that up nor leaves him room to go on. */
export function passesOver(state: State, reading: Reading, listening: Listening): boolean {
  const offered = lastActs(state).at(-1)?.type;
  if (!offered || !OPENINGS.includes(offered) || reading.takesUp === undefined) return false;
  const staysWithIt =
    listening.concern !== undefined ||
    (listening.specific && (reading.takesUp !== "earlier" || listening.accuracy === "accurate")) ||
    reading.followsUp ||
    reading.pointsBack ||
    reading.asksAboutSuicide ||
    reading.asksToRepeat;
  return !staysWithIt && movesOf(reading).some((move) => MOVING_ON.includes(move));
}

export interface Mending extends Pick<State, "slip"> {
  effects: Effect[];
}

/** Getting it right after a wrong reflection wins back some of the cost, and most of it if the slip was owned. */
export function mendSlip(rules: Rules, state: State, reading: Reading, listening: Listening): Mending {
  if (listening.accuracy === "wrong")
    return { slip: { turn: state.turns.length + 1, owned: false }, effects: [] };
  const { slip } = state;
  if (!slip || traineeTurnsSince(state, slip.turn) >= TURNS_TO_REPAIR) return { slip: null, effects: [] };
  const owned =
    slip.owned || reading.takesBack || reading.gist === "misspoke" || movesOf(reading).includes("apology");
  return listening.specific && (listening.accuracy === "accurate" || listening.concern)
    ? { slip: null, effects: [effectOf(rules, "repair", owned ? 1 : 0.5)] }
    : { slip: { ...slip, owned }, effects: [] };
}

export interface Stirring {
  topic: string;
  effect: Effect;
}

/** A subject that the trainee brings up calms him once. A sore one costs half until he has warned them off it. */
export function stirringIn(
  rules: Rules,
  state: State,
  reading: Reading,
  listening: Listening,
): Stirring | undefined {
  const [topic] = reading.topics;
  if (topic === undefined || listening.specific || listening.idle || reading.asks.length > 0)
    return undefined;
  const isKnown = actsDone(state, "stir").some(({ act }) => act.topic === topic);
  if (stirringTopics(rules, state.seed, "provokes").includes(topic))
    return { topic, effect: effectOf(rules, "sore_subject", isKnown ? 1 : 0.5) };
  const calms = stirringTopics(rules, state.seed, "calms").includes(topic) && !isKnown;
  return calms && listening.accuracy !== "wrong"
    ? { topic, effect: effectOf(rules, "calming_subject") }
    : undefined;
}

/** Whether the turn promises what the trainee said they could not, or refuses what they promised they would. */
export function contradicts(rules: Rules, state: State, reading: Reading): boolean {
  const refused = turnsBy(state, "trainee").flatMap(({ event }) =>
    event.misheard ? [] : event.reading.limits,
  );
  // "I can't tell you what a judge will do" takes nothing from a promise to be honest, so only a thing counts.
  const promised = state.commitments
    .filter(({ deliverable, kind }) => deliverable && kindOf(rules, kind)?.delivery)
    .map(({ kind }) => kind);
  return (
    reading.promises.some(
      ({ kind, deliverable }) => kind !== null && !deliverable && refused.includes(kind),
    ) ||
    reading.limits.some(
      (kind) => promised.includes(kind) && !refused.includes(kind) && reading.promises.length === 0,
    )
  );
}
