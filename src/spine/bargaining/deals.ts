// Something for something: what he takes for an outcome, and what becomes of a deal once it is agreed.
import { type Act, type ActOf, actsOfType } from "../acts.ts";
import { actsDone, traineeTurnsSince, traineeTurnsSinceAct } from "../heard.ts";
import type { OutcomeRule, PromiseRule, Rules } from "../rules.ts";
import { type Bargain, type Deal, type State, turnsBy } from "../state.ts";
import { outcomesInPlay } from "../temperament.ts";
import { hasGoodFaith, isReached, type Progress, performed, refusalOf, tellsFirst } from "./outcomes.ts";

/** How long he waits for something that was falsely promised, before he knows that it is not coming. */
const FALSE_HOPE_MS = 60_000;
const TURNS_A_COUNTER_STANDS = 2;

export function kindOf(rules: Rules, id: string | null): PromiseRule | undefined {
  return rules.promises.find((kind) => kind.id === id);
}

/** Whether it can be kept as things stand: the story says so, or whoever decides has allowed it. */
export function canDeliver({ bargain }: State, { id, deliverable, decision }: PromiseRule): boolean {
  return (
    deliverable ||
    (decision?.approved === true && bargain.referrals.some(({ kind, done }) => kind === id && done))
  );
}

export function withStatus(bargain: Bargain, kind: string, status: Deal["status"]): Bargain {
  const deals = bargain.deals.map((deal) =>
    deal.kind === kind && deal.status === "agreed" ? { ...deal, status } : deal,
  );
  return { ...bargain, deals };
}

/** Sets a thing on its way, unless it has been sent before. */
export function sent(state: State, kind: string, ms: number): Bargain {
  const { bargain } = state;
  if (bargain.deliveries.some((delivery) => delivery.kind === kind)) return bargain;
  const delivery = { kind, turn: state.turns.length + 1, dueAt: state.at + ms, done: false };
  return { ...bargain, deliveries: [...bargain.deliveries, delivery] };
}

/** What he has had already, or has been promised for something else, buys nothing more. */
function isSpent({ bargain }: State, kind: string): boolean {
  return (
    bargain.deliveries.some((delivery) => delivery.kind === kind && delivery.done) ||
    bargain.deals.some((deal) => deal.kind === kind && deal.status !== "broken")
  );
}

/** What he would ask for an outcome: the first of his wants that he has neither had nor been refused. */
function askingPrice(rules: Rules, state: State, outcome: OutcomeRule): string | undefined {
  const refused = turnsBy(state, "trainee").flatMap(({ event }) => event.reading.limits);
  const tried = actsDone(state, "counter").map(({ act }) => act.kind);
  const open = outcome.wants.filter((id) => !isSpent(state, id));
  // He holds to a price that can be met, and tries a hopeless one only once.
  const canBeHad = (id: string): boolean => {
    const { deliverable, decision } = kindOf(rules, id) as PromiseRule;
    return deliverable || decision?.approved === true;
  };
  return (
    open.find((id) => !refused.includes(id) && (canBeHad(id) || !tried.includes(id))) ?? open.find(canBeHad)
  );
}

/** An offer of his own, for an outcome that he is ready to give and has not just named a price for. */
export function ownOffer(rules: Rules, state: State): Act | undefined {
  const countered = actsDone(state, "counter").map(({ act }) => act);
  for (const outcome of outcomesInPlay(rules, state.seed)) {
    const isOpen =
      !isReached(state, outcome.id) && !state.bargain.deals.some((deal) => deal.outcome === outcome.id);
    const kind = isOpen && !refusalOf(rules, state, outcome) ? askingPrice(rules, state, outcome) : undefined;
    if (kind && !countered.some((earlier) => earlier.kind === kind))
      return { type: "counter", outcome: outcome.id, kind };
  }
  return undefined;
}

/** The price that he last named, while the outcome that it is for is still to come. */
export function standingOffer(state: State): ActOf<"counter"> | undefined {
  const latest = actsDone(state, "counter").at(-1)?.act;
  return latest && !isReached(state, latest.outcome) ? latest : undefined;
}

/** That price, if a bare "deal" would be about it: he has just named it, or whoever decides has just allowed it. */
export function freshPrice(state: State): string | undefined {
  const price = standingOffer(state)?.kind;
  const decided = turnsBy(state, "world").findLast(
    ({ event: { consequence } }) => consequence?.of === "decision" && consequence.kind === price,
  );
  const since = Math.min(
    traineeTurnsSinceAct(state, "counter"),
    decided ? traineeTurnsSince(state, decided.n) : Infinity,
  );
  return since <= TURNS_A_COUNTER_STANDS ? price : undefined;
}

function agreed(state: State, outcome: OutcomeRule, kind: PromiseRule): Progress {
  const isHonest = canDeliver(state, kind);
  const ms = isHonest ? kind.delivery && kind.delivery.takes * 1000 : FALSE_HOPE_MS;
  const deal: Deal = {
    turn: state.turns.length + 1,
    kind: kind.id,
    outcome: outcome.id,
    status: ms ? "agreed" : "kept",
  };
  const bargain = {
    ...(ms ? sent(state, kind.id, ms) : state.bargain),
    offer: null,
    deals: [...state.bargain.deals, deal],
  };
  if (isHonest && (!ms || hasGoodFaith(state, outcome))) return performed({ ...state, bargain }, outcome);
  return {
    bargain,
    acts: [...tellsFirst(state, outcome), { type: "accept", outcome: outcome.id }],
    movers: [],
  };
}

/** He is willing to give an outcome that has a price. `offered` holds the kinds that this turn promises. */
export function haggle(
  rules: Rules,
  state: State,
  outcome: OutcomeRule,
  offered: readonly string[],
): Progress {
  const { bargain } = state;
  const unmoved = (act: Act): Progress => ({ bargain, acts: [act], movers: [] });
  const deal = bargain.deals.findLast((one) => one.outcome === outcome.id);
  if (deal?.status === "agreed") return unmoved({ type: "chase", kind: deal.kind });
  if (deal?.status === "kept") return performed(state, outcome);

  const onTheWay = bargain.deliveries.filter(({ done }) => !done).map(({ kind }) => kind);
  // He does not ask for an undertaking that he has already been given.
  const undertaken = state.commitments
    .filter(
      ({ deliverable, withdrawn, kind }) => deliverable && !withdrawn && !kindOf(rules, kind)?.concession,
    )
    .map(({ kind }) => kind);
  const kind = [...offered, bargain.offer, ...onTheWay, ...undertaken]
    .flatMap((id) => kindOf(rules, id) ?? [])
    .find(({ id }) => !isSpent(state, id) && outcome.wants.includes(id));
  if (kind) return agreed(state, outcome, kind);
  const price = askingPrice(rules, state, outcome);
  if (price) return unmoved({ type: "counter", outcome: outcome.id, kind: price });
  // The trainee has given away all that he wanted, and has only his goodwill left.
  return hasGoodFaith(state, outcome)
    ? performed(state, outcome)
    : unmoved({ type: "refuse", outcome: outcome.id, reason: "distrustful" });
}

/** Calls back things that were on their way, and breaks any deal that they were the price of. */
export function takenBack({ bargain }: State, kinds: readonly (string | null)[]): Progress {
  const broken = bargain.deals.filter(({ kind, status }) => status === "agreed" && kinds.includes(kind));
  return {
    bargain: {
      ...broken.reduce((soFar, { kind }) => withStatus(soFar, kind, "broken"), bargain),
      offer: kinds.includes(bargain.offer) ? null : bargain.offer,
      deliveries: bargain.deliveries.filter(({ kind, done }) => done || !kinds.includes(kind)),
    },
    acts: [],
    movers: broken.length > 0 ? ["broken_deal"] : [],
  };
}

export function isAgreeing(acts: readonly Act[]): boolean {
  return actsOfType(acts, "accept", "perform", "agree_step", "raise_step", "say_back", "counter").length > 0;
}
