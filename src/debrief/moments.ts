import type { Scenario } from "../scenario/schema.ts";
import { benefit } from "../spine/effects.ts";
import type { CriticalErrorId, MoverId } from "../spine/moves.ts";
import type { Mood } from "../spine/rules.ts";
import { type EffectNote, type State, type TurnOf, turnsBy } from "../spine/state.ts";
import { betterLine } from "./better-line.ts";
import type { KeyMoment } from "./brief-types.ts";
import { cuesHeard } from "./listening.ts";

const MOST_MOMENTS = 3;
/** A falsehood or a critical error outweighs any change of mood; an earned fact counts like one good move. */
const GRAVE_WEIGHT = 1000;
const FACT_WEIGHT = 8;
const OUTCOME_WEIGHT = 30;
const RECITAL_WEIGHT = 30;
const PASSED_CUE_WEIGHT = 14;

const ERRORS: Record<CriticalErrorId, string> = {
  encourages_suicide: "This encourages suicide",
  lie: "This is untrue",
  tactical_leak: "This gives away tactics",
  endangers: "This puts somebody in danger",
};

const NOTES: Partial<Record<EffectNote, string>> = {
  backfired: "It came before there was enough trust.",
  repeated: "It had been said before.",
  generic: "It would have fitted anybody.",
  idle: "It had nothing to do with what was said.",
};

const NAMES: Record<MoverId, string> = {
  safety_instruction: "The safety instruction",
  trade: "The trade",
  shaming: "The shaming",
  open_question: "The open question",
  closed_question: "The closed question",
  reflection: "Reflecting what you heard",
  emotion_label: "Naming the feeling",
  affirmation: "The affirmation",
  encourager: "The encouragement",
  i_message: "Saying how it affects you",
  pause: "The silence that you left",
  introduction: "Introducing yourself",
  apology: "The apology",
  honest_limit: "Being honest about what you cannot do",
  proposal: "The proposal",
  directive: "The order or advice",
  dismissal: "Playing it down",
  threat: "The threat",
  insult: "The insult",
  promise: "A promise that you can keep",
  fourth_wall: "Stepping out of the call",
  false_promise: "A promise that cannot be kept",
  withdrawal: "Taking the promise back was right, but it",
  suicide_question: "Asking directly about suicide",
  repetition: "Repeating yourself",
  interruption: "Cutting in",
  concern: "Picking up the cue",
  wrong_reflection: "Getting it wrong",
  repair: "Putting the slip right",
  talked_past: "Talking past what you were asked",
  brushed_past: "Going straight on from what was confided",
  passed_over: "Taking up nothing of what was offered",
  pressing: "Asking again after a refusal",
  wrong_name: "The wrong name",
  calming_subject: "A subject that calms",
  sore_subject: "A sore subject",
  lie: "The lie",
  critical_error: "It",
  time_pressure: "Bringing up the clock",
  rushing: "Rushing the plan",
  kept_deal: "Keeping the deal",
  broken_deal: "Breaking the deal",
};

interface Candidate extends Omit<KeyMoment, "betterLine"> {
  mover: MoverId;
  weight: number;
  /** The line of his that the better line answers: the one before a poor turn, and the one after a good one. */
  answering: TurnOf<"character"> | undefined;
}

function describeChange({ agitation, trust }: Mood): string {
  const changes = Object.entries({ agitation, trust })
    .filter(([, change]) => Math.round(Math.abs(change)) > 0)
    .map(
      ([level, change]) => `${change > 0 ? "raised" : "lowered"} ${level} by ${Math.round(Math.abs(change))}`,
    );
  return changes.join(" and ") || "changed nothing";
}

/** What a turn brought: the facts that he told in answer, and the outcomes that it reached. */
function gainsOf(
  { facts, outcomes }: Scenario,
  state: State,
  n: number,
): { facts: string[]; outcomes: string[] } {
  const isEarned = (id: string): boolean =>
    state.reveals.some((told) => told.fact === id && told.turn === n + 1 && !told.unearned);
  const isReached = (id: string): boolean =>
    state.bargain.outcomes.some((one) => one.id === id && one.turn === n && one.honest);
  return {
    facts: facts
      .filter(({ id, checklist, price }) => checklist && price > 0 && isEarned(id))
      .map(({ label }) => label),
    outcomes: outcomes.filter(({ id }) => isReached(id)).map(({ label }) => label),
  };
}

function candidateOf(
  scenario: Scenario,
  state: State,
  turn: TurnOf<"trainee">,
  passedCues: ReadonlyMap<number, string>,
): Candidate {
  const { n, effects, event } = turn;
  const total: Mood = {
    agitation: effects.reduce((sum, { agitation }) => sum + agitation, 0),
    trust: effects.reduce((sum, { trust }) => sum + trust, 0),
  };
  const lie = state.commitments.find((made) => made.turn === n && made.deliverable === false);
  const errors = event.reading.errors ?? [];
  const isGrave = lie !== undefined || errors.length > 0;
  const [strongest] = effects.toSorted((a, b) => Math.abs(benefit(b)) - Math.abs(benefit(a)));
  const telling = effects.find(({ mover }) => mover === "critical_error" || mover === "concern") ?? strongest;
  const lieMover = lie && (lie.stated ? "lie" : "false_promise");
  const mover = lieMover ?? (telling?.mover === "world" ? undefined : telling?.mover);
  const before = turnsBy(state, "character").findLast((his) => his.n < n);
  const gains = gainsOf(scenario, state, n);
  const passed = gains.outcomes.length === 0 ? passedCues.get(before?.n ?? 0) : undefined;
  // While the call is live, this would show which guesses at his secrets were good.
  const recites = state.endCause !== null && event.reading.recites === true;
  const helped =
    !isGrave && !passed && !recites && (benefit(total) > 0 || gains.facts.length + gains.outcomes.length > 0);
  const sentences = [
    ...errors.map(({ id }) => `${ERRORS[id]}: a critical error.`),
    passed && !isGrave ? "This was a cue to a deeper concern, and it was passed over." : "",
    recites ? "This spoke of things that nobody had told you in this call." : "",
    `${mover ? NAMES[mover] : "This turn"} ${describeChange(total)}.`,
    (strongest?.note && NOTES[strongest.note]) ?? "",
    lie ? "Whatever it bought earns nothing." : "",
    ...[...gains.facts, ...gains.outcomes].map((label) => `It earned “${label}”.`),
  ];
  const gained = gains.facts.length * FACT_WEIGHT + gains.outcomes.length * OUTCOME_WEIGHT;
  return {
    turn: n,
    helped,
    cue: passed ?? before?.event.text ?? null,
    said: event.text,
    effect: sentences.filter(Boolean).join(" "),
    mover: mover ?? "closed_question",
    weight:
      (isGrave ? GRAVE_WEIGHT : 0) +
      (recites ? RECITAL_WEIGHT : 0) +
      (passed ? PASSED_CUE_WEIGHT + Math.max(0, -benefit(total)) : Math.abs(benefit(total)) + gained),
    answering: helped ? turnsBy(state, "character").find((his) => his.n > n) : before,
  };
}

/** The turns that mattered most: grave ones first, then in the order of the call. The worst and the best are both among them. */
export function keyMoments(scenario: Scenario, state: State): KeyMoment[] {
  // While the call is live, naming an open cue would be a crib.
  const passedCues = new Map(
    (state.endCause === null ? [] : cuesHeard(state)).flatMap(({ cue, pickedUp }) =>
      pickedUp === null ? [[cue.turn.n, cue.text]] : [],
    ),
  );
  const ranked = turnsBy(state, "trainee")
    .filter(({ event }) => !event.misheard)
    .map((turn) => candidateOf(scenario, state, turn, passedCues))
    .sort((a, b) => b.weight - a.weight);
  const worst = ranked.filter(({ helped, weight }) => !helped && weight > 0).slice(0, 1);
  const best = ranked.filter(({ helped }) => helped).slice(0, 1);
  const rank = ({ weight }: Candidate): number => Number(weight < GRAVE_WEIGHT);
  return [...new Set([...worst, ...best, ...ranked])]
    .slice(0, MOST_MOMENTS)
    .sort((a, b) => rank(a) - rank(b) || a.turn - b.turn)
    .map(({ turn, helped, cue, said, effect, mover, answering }) => ({
      ...{ turn, helped, cue, said, effect },
      betterLine: betterLine(scenario, state, turn, mover, answering),
    }));
}
