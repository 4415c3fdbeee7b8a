import { brushesPast, contradicts, mendSlip, passesOver, stirringIn, talksPast } from "./attention.ts";
import { isDeadlineRunning } from "./bargaining/deadlines.ts";
import { canDeliver, isAgreeing, kindOf } from "./bargaining/deals.ts";
import { negotiate } from "./bargaining/negotiate.ts";
import { type Settled, settle } from "./commitments.ts";
import { lineAfterTurn } from "./conducting/line.ts";
import { BLOWS, replyTo } from "./conducting/reply.ts";
import { effectOf, type Trigger, tenths, weigh } from "./effects.ts";
import { type Logged, type TraineeEvent, turnCounts } from "./events.ts";
import { isTold } from "./facts.ts";
import { judgeListening, type Listening, paidByListening } from "./listening.ts";
import { withEffects, withinCeiling, withTurn } from "./mood.ts";
import { emptyReading, type MoverId, movesOf, type Reading, type Span } from "./moves.ts";
import { keyWordsOf, timesSaid } from "./repetition.ts";
import type { Rules } from "./rules.ts";
import type { Effect, State } from "./state.ts";

/** How far below the ceiling he has cooled when he answers the phone again. */
const COOLED_BY = 15;
/** From this trust, he takes advice from somebody who shows in the same breath that they have heard him. */
const TAKES_ADVICE = 45;

function moveTriggers(state: State, reading: Reading, settled: Settled, repeated: boolean): Trigger[] {
  const moves = movesOf(reading);
  // A question that he has answered is a repeat, unless it follows up what he said.
  const asksAgain =
    reading.takesUp === null &&
    !reading.pointsBack &&
    reading.asks.length > 0 &&
    reading.asks.every(({ fact }) => isTold(state, fact));
  return (
    moves
      // An order to a machine means nothing to him, so it is not an order as well.
      .filter((move) => move !== "directive" || !moves.includes("fourth_wall"))
      .filter((move) => move !== "promise" || settled.made.some(({ deliverable }) => deliverable === true))
      .map((move): Trigger => {
        const fresh = reading.evidence.filter(
          (evidence) =>
            evidence.move === move && timesSaid(keyWordsOf(evidence.text), state.said.phrases) === 0,
        );
        return {
          mover: move,
          stock: fresh.every(({ stock }) => stock),
          repeated: repeated || fresh.length === 0 || (asksAgain && move.endsWith("_question")),
        };
      })
  );
}

function conductOf(
  rules: Rules,
  state: State,
  event: TraineeEvent,
  reading: Reading,
  settled: Settled,
): MoverId[] {
  const falsehoods = settled.made.filter(({ deliverable, withdrawn }) => deliverable === false && !withdrawn);
  const conduct: [MoverId, boolean | undefined][] = [
    ["false_promise", falsehoods.some(({ stated }) => !stated)],
    ["withdrawal", settled.withdrawn.length > 0],
    ["suicide_question", reading.asksAboutSuicide],
    ["lie", falsehoods.some(({ stated }) => stated)],
    ["critical_error", reading.errors?.some(({ id }) => id !== "lie")],
    [
      "time_pressure",
      reading.deadline === "sets" || (reading.deadline === "mentions" && isDeadlineRunning(rules, state)),
    ],
    // A recogniser gets names wrong, so he puts a spoken one right at no cost.
    ["wrong_name", reading.misnames && event.via === "text"],
  ];
  return conduct.filter(([, happened]) => happened).map(([mover]) => mover);
}

/** A line said once before pays nothing. Said twice before, or straight after another repeat, it irritates. */
function irritates(state: State, repeats: number): boolean {
  const [latest, ...before] = state.said.turns.toReversed();
  return repeats > 1 || (repeats === 1 && latest !== undefined && timesSaid(latest, before) > 0);
}

/** Adds to the cost of a withdrawal all the trust that was gained since the promise. */
function withTrustTakenBack(state: State, effects: Effect[], { withdrawn }: Settled): Effect[] {
  const gained = effects.reduce((trust, effect) => trust + Math.max(0, effect.trust), state.trust);
  const owed = gained - Math.min(gained, ...withdrawn.map(({ trustBefore }) => trustBefore));
  return effects.map((effect) =>
    effect.mover === "withdrawal" ? { ...effect, trust: tenths(effect.trust - owed) } : effect,
  );
}

/** The reading as it counts: nothing for a line that he did not hear, and no lie in a promise that has been allowed. */
function readingThatCounts(rules: Rules, state: State, event: TraineeEvent): Reading {
  const { reading } = event;
  if (!turnCounts(event)) return emptyReading(reading.reader);
  const promises = reading.promises.map((promise) => {
    const kind = kindOf(rules, promise.kind);
    return kind?.decision?.approved && canDeliver(state, kind) ? { ...promise, deliverable: true } : promise;
  });
  return { ...reading, promises };
}

function rungBack(rules: Rules, state: State): State {
  const cooled = Math.min(0, rules.ruptureAbove - COOLED_BY - state.agitation);
  const effect: Effect = { mover: "world", agitation: cooled, trust: 0, note: null };
  const ringBacks = state.ringBacks + Number(state.agitation > rules.ruptureAbove);
  return { ...withEffects(rules, state, [effect]), lineDown: false, ringBacks };
}

/** Each mover once, as it is paid. The steps of a plan that he agrees to, and advice that he is ready for, are no order. */
function asPaid(triggers: Trigger[], reading: Reading, listening: Listening, isWelcome: boolean): Trigger[] {
  const isDoubted = ({ mover }: Trigger): boolean => {
    const shown = reading.evidence.filter(({ move }) => move === mover);
    const inDoubt = (words: Span): boolean =>
      (reading.doubts ?? []).some(({ start, end }) => start < words.end && words.start < end);
    return shown.length > 0 && shown.every(inDoubt);
  };
  const softened = listening.accuracy === "accurate" || reading.asksAboutSuicide;
  return triggers
    .filter(({ mover }) => mover !== "directive" || !isWelcome)
    .map((trigger): Trigger => (trigger.mover === "directive" ? { ...trigger, softened } : trigger))
    .map((trigger) => paidByListening(trigger, listening))
    .map((trigger): Trigger => (isDoubted(trigger) ? { ...trigger, discount: "doubted" } : trigger))
    .filter(({ mover }, index, all) => all.findIndex((other) => other.mover === mover) === index);
}

export function traineeTurn(rules: Rules, before: State, event: Logged<TraineeEvent>): State {
  const state = before.lineDown ? rungBack(rules, before) : before;
  const n = state.turns.length + 1;
  const counts = turnCounts(event);
  const reading = readingThatCounts(rules, state, event);
  const settled = settle(state, reading, n);
  // A plain yes or no answers a new question each time, and nobody is blamed for a line that he did not hear.
  const bareAnswer = reading.answer !== null && keyWordsOf(event.text).length <= 2;
  const keyWords = bareAnswer || !counts ? [] : keyWordsOf(event.text);
  const repeats = timesSaid(keyWords, state.said.turns);
  const judged = judgeListening(rules, state, event.text, reading);

  const triggers = [
    ...moveTriggers(state, reading, settled, repeats > 0),
    ...conductOf(rules, state, event, reading, settled).map((mover) => ({ mover, repeated: repeats > 0 })),
  ];
  const isStruck = triggers.some(({ mover }) => BLOWS.includes(mover));
  // What he has just confided comes before any request.
  const isBrushedPast = !isStruck && brushesPast(state, event.text, reading, judged);
  const heard = isBrushedPast ? { ...reading, requests: [] } : reading;
  const dealings = negotiate(rules, state, heard, settled, isStruck);
  if (isBrushedPast) triggers.push({ mover: "brushed_past" });
  triggers.push(...dealings.movers.map((mover) => ({ mover })));
  const isAgreed = isAgreeing(dealings.acts);
  if (!isStruck && !isBrushedPast && !isAgreed && passesOver(state, reading, judged))
    triggers.push({ mover: "passed_over" });
  if (irritates(state, repeats) && !reading.asksAboutSuicide && !isAgreed)
    triggers.push({ mover: "repetition" });
  if (event.interrupted && counts) triggers.push({ mover: "interruption" });
  if (!before.lineDown && talksPast(state, reading, judged)) triggers.push({ mover: "talked_past" });
  const isAdvice = state.trust >= TAKES_ADVICE && judged.specific;
  const weighed = weigh(rules, state, asPaid(triggers, reading, judged, isAgreed || isAdvice));

  const isSpoiled = isStruck || weighed.effects.some(({ note }) => note === "spoiled" || note === "doubted");
  const listening = isSpoiled ? { ...judged, specific: false, concern: undefined } : judged;
  const { concern } = listening;
  const mended = mendSlip(rules, state, reading, listening);
  const stirring = isStruck ? undefined : stirringIn(rules, state, reading, listening);
  const recognised = [...state.recognised, ...(concern ? [{ concern, turn: n }] : [])];
  const earned = withinCeiling(rules, { ...state, recognised }, [
    ...weighed.effects,
    ...(concern ? [effectOf(rules, "concern")] : []),
    ...mended.effects,
    ...(stirring ? [stirring.effect] : []),
  ]);
  const effects = withTrustTakenBack(state, earned, settled);

  const asked = isStruck ? [] : reading.asks.filter(({ precise }) => precise).map(({ fact }) => fact);
  const moved: State = {
    ...withEffects(rules, state, effects),
    uses: weighed.uses,
    commitments: settled.commitments,
    doubt: settled.doubt,
    recognised,
    slip: mended.slip,
    mirrors: state.mirrors + Number(listening.mirrors),
    bargain: dealings.bargain,
    requested: [...new Set([...state.requested, ...asked])],
    said: {
      turns: [...state.said.turns, keyWords],
      phrases: [
        ...state.said.phrases,
        ...(bareAnswer ? [] : reading.evidence.map(({ text }) => keyWordsOf(text))),
      ],
    },
  };
  const reply = replyTo(rules, moved, {
    ...{ text: event.text, reading, listening, settled, effects },
    bargaining: dealings.acts,
    stirred: stirring?.topic,
    contradicts: contradicts(rules, state, reading),
  });
  const taken = withTurn(moved, event, effects, listening.accuracy);
  const acts = lineAfterTurn(
    rules,
    taken,
    state.stance,
    before.lineDown ? [{ type: "reopen" }, ...reply] : reply,
  );
  return {
    ...taken,
    acts,
    lineDown: taken.agitation > rules.ruptureAbove && taken.ringBacks < rules.ringBacks,
  };
}
