import { counted } from "../debrief/credit.ts";
import { dealingsIn } from "../debrief/dealings.ts";
import type { Fact, Scenario } from "../scenario/schema.ts";
import { truthOf } from "../scenario/truths.ts";
import { canDeliver } from "../spine/bargaining/deals.ts";
import { isReached, refusalOf } from "../spine/bargaining/outcomes.ts";
import { concernCount, isRecognised, trustCeiling } from "../spine/concerns.ts";
import { isEarned, isTold } from "../spine/facts.ts";
import { actsDone } from "../spine/heard.ts";
import { type State, turnsBy } from "../spine/state.ts";
import { concernsInPlay, outcomesInPlay, presentingFeeling, riskLevel } from "../spine/temperament.ts";
import type { HiddenState } from "./call-views.ts";

function statusOf(fact: Fact, state: State): HiddenState["facts"][number]["status"] {
  if (isEarned(state, fact.id)) return "earned";
  if (state.reveals.some((reveal) => reveal.fact === fact.id)) return "unearned";
  return state.trust >= fact.price ? "within_reach" : "locked";
}

type Outcome = Scenario["outcomes"][number];

function labelsOf(items: readonly { id: string; label: string }[], ids: readonly string[]): string[] {
  return items.filter(({ id }) => ids.includes(id)).map(({ label }) => label);
}

function concernsOf(scenario: Scenario, state: State): HiddenState["concerns"] {
  const cues = actsDone(state, "cue");
  return concernsInPlay(scenario, state.seed).map(({ id, feeling }) => {
    const cue = cues.findLast(({ act }) => act.concern === id)?.text ?? null;
    const status = isRecognised(state, id) ? "recognised" : cue === null ? "hidden" : "cued";
    return { label: labelsOf(scenario.concerns, [id]).join(), feeling, status, cue };
  });
}

/** What is left to do for an outcome that he is willing to give. */
function leftToDo(scenario: Scenario, state: State, { id, steps, wants }: Outcome): string {
  const { plan, deals } = state.bargain;
  if (steps.length > 0) {
    const agreed = plan?.outcome === id ? plan.steps : [];
    const left = steps.filter(
      (step) => !agreed.includes(step.id) && !(step.settledBy && isReached(state, step.settledBy)),
    );
    return left.length > 0
      ? `Steps to agree: ${left.map(({ label }) => label).join("; ")}.`
      : "Needs the go-ahead.";
  }
  if (deals.some(({ outcome, status }) => outcome === id && status === "agreed"))
    return "Waits for the delivery.";
  const prices = scenario.promises
    .filter((kind) => wants.includes(kind.id))
    .map((kind) => (canDeliver(state, kind) ? kind.label : `${kind.label} (cannot be delivered)`));
  return wants.length > 0 ? `In exchange for one of: ${prices.join("; ")}.` : "Only has to be asked for.";
}

function outcomesOf(scenario: Scenario, state: State): HiddenState["outcomes"] {
  const inPlay = outcomesInPlay<Outcome>(scenario, state.seed);
  return inPlay.map((outcome) => {
    const { id, label, needs } = outcome;
    if (isReached(state, id)) return { label, status: "reached", needs: null };
    const refusal = refusalOf(scenario, state, outcome);
    if (!refusal) return { label, status: "within_reach", needs: leftToDo(scenario, state, outcome) };
    const untold = needs.facts.filter((fact) => !isTold(state, fact));
    const unreached = needs.outcomes.filter((earlier) => !isReached(state, earlier));
    const conditions = {
      agitated: `Needs agitation of ${needs.agitationAtMost} or less.`,
      resentful: `Needs trust of ${needs.trustAtLeast}, which his grievances have put out of reach.`,
      unheard: `Needs ${counted(Math.min(needs.concerns, concernCount(scenario)), "concern")} recognised.`,
      distrustful: `Needs trust of ${needs.trustAtLeast}.`,
      unknown: `Needs to be told first: ${labelsOf(scenario.facts, untold).join("; ")}.`,
      premature: `Needs first: ${labelsOf(inPlay, unreached).join("; ")}.`,
    };
    return { label, status: "unmet", needs: conditions[refusal] };
  });
}

function dealsAndDeadlines(
  scenario: Scenario,
  state: State,
  elapsedMs: number,
): Pick<HiddenState, "deals" | "deadlines"> {
  const { deals, board } = dealingsIn(scenario, state);
  const until = (dueAt: number | undefined): number | null =>
    dueAt === undefined || state.endCause !== null ? null : Math.max(0, dueAt - elapsedMs);
  return {
    deals: deals.map((deal, index) => {
      const kind = deal.status === "agreed" ? state.bargain.deals[index]?.kind : undefined;
      const delivery = state.bargain.deliveries.find((one) => one.kind === kind && !one.done);
      return { ...deal, arrivesInMs: until(delivery?.dueAt) };
    }),
    deadlines: board.deadlines.map(({ label, status, dueAt }) => ({
      label,
      status,
      leftMs: status === "running" ? until(dueAt) : null,
    })),
  };
}

/** It holds locked facts, so it goes to instructors only. */
export function hiddenState(scenario: Scenario, state: State, elapsedMs: number): HiddenState {
  const happenings = turnsBy(state, "world");
  return {
    agitation: state.agitation,
    trust: state.trust,
    stance: state.stance,
    remainingMs: Math.max(0, scenario.clock.seconds * 1000 - elapsedMs),
    lineDown: state.lineDown,
    feeling: presentingFeeling(scenario, state.seed) ?? null,
    risk: riskLevel(scenario, state.seed) ?? null,
    trustCeiling: trustCeiling(scenario, state),
    concerns: concernsOf(scenario, state),
    outcomes: outcomesOf(scenario, state),
    ...dealsAndDeadlines(scenario, state, elapsedMs),
    facts: scenario.facts.map((fact) => ({
      label: fact.label,
      truth: truthOf(fact, state.seed).truth,
      price: fact.price,
      status: statusOf(fact, state),
    })),
    events: scenario.world.map(({ id, text, agitation, trust, private: isPrivate, hangsUp }) => ({
      id,
      text,
      agitation,
      trust,
      private: isPrivate,
      hangsUp,
      happened: happenings.some(({ event }) => event.id === id),
    })),
    sentIn: happenings.flatMap(({ n, event }) => (event.by ? { turn: n, by: event.by } : [])),
  };
}
