// What one trainee turn does to the bargain: take-backs, requests, gifts and questions for whoever decides.
import { type Act, actsOfType, type Refusal } from "../acts.ts";
import type { Settled } from "../commitments.ts";
import { actsDone, lastActs, traineeTurnsSince } from "../heard.ts";
import { movesOf, type Reading } from "../moves.ts";
import type { OutcomeRule, Rules } from "../rules.ts";
import type { Bargain, State } from "../state.ts";
import { outcomesInPlay } from "../temperament.ts";
import { canDeliver, freshPrice, haggle, kindOf, sent, standingOffer, takenBack } from "./deals.ts";
import { isReached, isResolved, type Progress, performed, refusalOf } from "./outcomes.ts";
import { advancePlan, adviceTaken, answersPlan, retreated, stepsEverAgreed } from "./plan.ts";
import { withReferral } from "./referrals.ts";

/** With these he says that he is not ready. The other reasons only tell the trainee what to ask for first. */
const NOT_READY: readonly Refusal[] = ["agitated", "resentful", "unheard", "distrustful"];
const REFUSALS_TAKEN_WELL = 2;

function kindsTakenBack({ bargain }: State, reading: Reading, settled: Settled): (string | null)[] {
  const latest = bargain.offer ?? bargain.deliveries.findLast(({ done }) => !done)?.kind;
  const meansLatest =
    reading.takesBack &&
    reading.limits.length === 0 &&
    settled.withdrawn.length === 0 &&
    reading.accuracy == null;
  // "I'll ask for food, but I can't say how soon" takes nothing back.
  const renewed = [...settled.made.map(({ kind }) => kind), ...reading.promises.map(({ about }) => about)];
  return [
    ...reading.limits,
    ...settled.withdrawn.map(({ kind }) => kind),
    ...(meansLatest && latest ? [latest] : []),
  ].filter((kind) => !renewed.includes(kind));
}

/** The outcomes that a turn asks for, outright, by one of their steps, or by meeting his price. */
function outcomesSought(
  rules: Rules,
  state: State,
  reading: Reading,
  offered: readonly string[],
): OutcomeRule[] {
  const outcomes = outcomesInPlay(rules, state.seed);
  const requests = reading.requests ?? [];
  const steps = outcomes.flatMap(({ id, steps }) => steps.map((step) => ({ ...step, outcome: id })));
  const onOffer = outcomes.find(({ id }) => id === standingOffer(state)?.outcome);
  const meetsPrice = offered.some((id) => onOffer?.wants.includes(id));
  const sought = [
    ...requests,
    // To tell him to leave a thing behind is to ask him to put it down, if he has not.
    ...steps
      .filter(({ id }) => requests.includes(id))
      .map(({ settledBy, outcome }) => (settledBy && !isReached(state, settledBy) ? settledBy : outcome)),
    meetsPrice ? onOffer?.id : undefined,
    // A trade whose other half was not understood is for whatever he would give for that price.
    requests.length === 0 && movesOf(reading).includes("trade")
      ? outcomes.find(
          ({ id, wants }) => !isReached(state, id) && offered.some((kind) => wants.includes(kind)),
        )?.id
      : undefined,
    answersPlan(state, reading) ? state.bargain.plan?.outcome : undefined,
  ];
  return outcomes.filter(({ id }) => sought.includes(id));
}

function answerRequest(
  rules: Rules,
  state: State,
  outcome: OutcomeRule,
  reading: Reading,
  offered: readonly string[],
): Progress {
  const unmoved = (...acts: Act[]): Progress => ({ bargain: state.bargain, acts, movers: [] });
  if (isReached(state, outcome.id)) return unmoved({ type: "recall_outcome", outcome: outcome.id });
  const reason = refusalOf(rules, state, outcome);
  const advice = adviceTaken(outcome, reading);
  if (reason && advice.length > 0) {
    const taken = stepsEverAgreed(state);
    return unmoved(...advice.filter(({ step }) => !taken.includes(step)));
  }
  if (reason) return unmoved({ type: "refuse", outcome: outcome.id, reason });
  if (outcome.steps.length > 0) return advancePlan(state, outcome, reading);
  return outcome.wants.length > 0 ? haggle(rules, state, outcome, offered) : performed(state, outcome);
}

/** Of several answers, a refusal or a reminder is said only if there is nothing else to say. */
function worthSaying(acts: readonly Act[]): Act[] {
  const substantial = acts.filter(({ type }) => type !== "refuse" && type !== "recall_outcome");
  if (substantial.length > 0) return substantial;
  const refusal = acts.find(({ type }) => type === "refuse");
  return refusal ? [refusal] : acts.slice(0, 1);
}

/** A promise with strings stays on the table. One without is a gift, and is sent. */
function withOffers(rules: Rules, state: State, offered: readonly string[], hasStrings: boolean): Bargain {
  let { bargain } = state;
  for (const id of offered) {
    const kind = kindOf(rules, id);
    if (!kind?.delivery || !canDeliver(state, kind) || bargain.deals.some((deal) => deal.kind === id))
      continue;
    bargain = hasStrings
      ? { ...bargain, offer: id }
      : sent({ ...state, bargain }, id, kind.delivery.takes * 1000);
  }
  return bargain;
}

/** What the turn puts on the table. To a price of his that can be met, "deal" or "I'll ask for it" is as good as a promise. */
function kindsOffered(rules: Rules, state: State, reading: Reading, settled: Settled): string[] {
  const promised = settled.made.flatMap(({ kind, withdrawn, stated }) =>
    kind === null || withdrawn || stated ? [] : kind,
  );
  const price = freshPrice(state);
  const isBargaining = price !== undefined || (reading.requests ?? []).length > 0;
  const referred = reading.promises.filter(({ kind }) => kindOf(rules, kind)?.refers);
  const isJustNamed = lastActs(state).some(({ type }) => type === "counter");
  const assents = reading.answer === "yes" || (reading.takesUp === "last" && referred.length > 0);
  const takesPrice = (isJustNamed && assents) || movesOf(reading).includes("trade");
  const isPriceRefused = reading.limits.some((id) => id === price);
  const implied = [...referred.map(({ about }) => about), takesPrice && !isPriceRefused ? price : undefined]
    .flatMap((id) => kindOf(rules, id ?? null) ?? [])
    .filter((kind) => isBargaining && canDeliver(state, kind));
  return [...promised, ...implied.map(({ id }) => id)];
}

/** Asking again straight after a refusal, or after several, is pressure. */
function isPressing(state: State, acts: readonly Act[]): boolean {
  const earlier = actsDone(state, "refuse").filter(({ act }) => NOT_READY.includes(act.reason));
  const latest = earlier.at(-1);
  return (
    actsOfType(acts, "refuse").some(({ reason }) => NOT_READY.includes(reason)) &&
    latest !== undefined &&
    (earlier.length >= REFUSALS_TAKEN_WELL || traineeTurnsSince(state, latest.turn.n) === 0)
  );
}

/** After a blow he hears no request, and backs out of any plan. */
export function negotiate(
  rules: Rules,
  before: State,
  reading: Reading,
  settled: Settled,
  struck: boolean,
): Progress {
  const back = takenBack(before, kindsTakenBack(before, reading, settled));
  let state: State = { ...before, bargain: back.bargain, commitments: settled.commitments };
  if (struck || back.movers.length > 0) {
    const { plan } = state.bargain;
    return { ...back, bargain: plan ? retreated(state, plan.outcome).bargain : state.bargain };
  }

  const offered = kindsOffered(rules, state, reading, settled);
  const sought = outcomesSought(rules, state, reading, offered);
  const answers: Progress[] = [];
  for (const outcome of sought) {
    const answer = answerRequest(rules, state, outcome, reading, offered);
    // Having named a price, he waits for the answer before he ends the call.
    const isWaiting = answers.some(({ acts }) => actsOfType(acts, "counter").length > 0);
    if (isWaiting && isResolved(rules, { ...state, bargain: answer.bargain })) continue;
    state = { ...state, bargain: answer.bargain };
    answers.push(answer);
  }
  const hasStrings = movesOf(reading).includes("trade") || sought.some(({ wants }) => wants.length > 0);
  state = { ...state, bargain: withOffers(rules, state, offered, hasStrings) };
  const acts = worthSaying(answers.flatMap(({ acts }) => acts));
  return {
    bargain: offered.some((id) => kindOf(rules, id)?.refers)
      ? withReferral(rules, state, reading)
      : state.bargain,
    acts,
    movers: [
      ...answers.flatMap(({ movers }) => movers),
      ...(isPressing(state, acts) ? ["pressing" as const] : []),
    ],
  };
}
