// An outcome with steps, such as coming out, is agreed piece by piece and said back before it happens.
import type { Act, ActOf } from "../acts.ts";
import { actsDone, lastActs, traineeTurnsSinceAct } from "../heard.ts";
import { type Move, movesOf, questionsOf, type Reading } from "../moves.ts";
import type { OutcomeRule } from "../rules.ts";
import { chance, pick } from "../seed.ts";
import type { State } from "../state.ts";
import { hasGoodFaith, isReached, type Progress, performed, tellsFirst } from "./outcomes.ts";

/** More new steps than this in one breath are too many for a man who is not sure of the trainee. */
const MOST_STEPS_AT_ONCE = 3;
const STALLS_TOLERATED = 1;
const URGING: readonly Move[] = ["proposal", "safety_instruction", "directive"];
/** How many steps he may think of himself, by seed, once he takes the trainee's word. */
const OWN_STEPS: readonly number[] = [0, 1, 1, 2];

/** He backs off, and the latest step has to be agreed again. */
export function retreated({ bargain }: State, outcome: string): Progress {
  const steps = bargain.plan?.steps.slice(0, -1) ?? [];
  return {
    bargain: { ...bargain, plan: { outcome, steps, stalls: 0 } },
    acts: [{ type: "retreat", outcome }],
    movers: ["rushing"],
  };
}

/** Where the plan stands: the step that he has raised, or the whole said back. Other talk in between changes neither. */
function latestPlanAct(state: State): Act | undefined {
  return state.bargain.plan ? actsDone(state, "raise_step", "say_back", "retreat").at(-1)?.act : undefined;
}

/** A step that he has raised is settled by a yes, or by a suggestion or a statement that takes up his words. */
function meetsRaisedStep(state: State, reading: Reading): boolean {
  // Something may have happened between his question and the answer.
  const turnsSince = traineeTurnsSinceAct(state, "raise_step");
  if (reading.answer !== null) return reading.answer === "yes" && turnsSince === 0;
  const moves = movesOf(reading);
  const suggests = URGING.some((move) => moves.includes(move)) || questionsOf(reading).length === 0;
  const namesNoOther = (reading.requests ?? []).every(
    (id) => id === state.bargain.plan?.outcome || state.bargain.plan?.steps.includes(id),
  );
  return (
    suggests && (reading.takesUp === "last" || (Boolean(reading.takesUp) && namesNoOther)) && turnsSince <= 1
  );
}

/** Whether a turn that names no step still answers what he last said of the plan. */
export function answersPlan(state: State, reading: Reading): boolean {
  const latest = latestPlanAct(state)?.type;
  const moves = movesOf(reading);
  const urges =
    reading.answer === "yes" || reading.gist === "ask_agreed" || URGING.some((move) => moves.includes(move));
  // "Yes, do that. And who could come over?" answers him before it asks.
  const saysYes = latest === "raise_step" && reading.answer === "yes" && meetsRaisedStep(state, reading);
  const isElsewhere =
    (reading.asks.length > 0 && !saysYes) ||
    reading.asksAboutSuicide ||
    reading.asksToRepeat ||
    reading.answer === "no";
  const isJustSaid = lastActs(state).some(({ type }) => type === "say_back");
  return latest !== undefined && !isElsewhere && (urges || isJustSaid || meetsRaisedStep(state, reading));
}

/** Every step that he has said yes to, in a plan or ahead of one. */
export function stepsEverAgreed(state: State): string[] {
  return actsDone(state, "agree_step").map(({ act }) => act.step);
}

/** His answer to a turn that asks nothing of an outcome but steps that he takes at any time. Empty for any other. */
export function adviceTaken(
  { id: outcome, steps }: OutcomeRule,
  { requests = [] }: Reading,
): ActOf<"agree_step">[] {
  const named = steps.filter(({ id }) => requests.includes(id));
  const isOnlyAdvice = !requests.includes(outcome) && named.every(({ anyTime }) => anyTime);
  return isOnlyAdvice ? named.map(({ id }) => ({ type: "agree_step", outcome, step: id })) : [];
}

/** Takes the plan of an outcome that he is willing to agree to one turn further. */
export function advancePlan(state: State, outcome: OutcomeRule, reading: Reading): Progress {
  const { bargain, seed } = state;
  const plan = bargain.plan?.outcome === outcome.id ? bargain.plan : null;
  const latest = latestPlanAct(state);
  if (latest?.type === "say_back" && reading.answer !== "no") return performed(state, outcome);

  const confirmed = latest?.type === "raise_step" && meetsRaisedStep(state, reading) ? [latest.step] : [];
  const named = [...(reading.requests ?? []), ...confirmed];
  const advised = stepsEverAgreed(state).filter((step) =>
    outcome.steps.some(({ id, anyTime }) => id === step && anyTime),
  );
  const agreedBefore = plan?.steps ?? [...new Set(advised)];
  const open = outcome.steps.filter(
    ({ id, settledBy }) => !agreedBefore.includes(id) && !(settledBy && isReached(state, settledBy)),
  );
  const fresh = open.filter(({ id }) => named.includes(id)).map(({ id }) => id);
  const missing = open.filter(({ id }) => !fresh.includes(id));
  const steps = [...agreedBefore, ...fresh];
  const isSure = hasGoodFaith(state, outcome);
  const ownSteps = isSure && steps.length > 1 ? (pick(OWN_STEPS, seed, "own steps") ?? 0) : 0;
  const [next] = missing.length > ownSteps ? missing : [];

  const isVague = fresh.length === 0 && next !== undefined;
  const stalls = isVague && plan ? plan.stalls + 1 : 0;
  const isRushed =
    (fresh.length > MOST_STEPS_AT_ONCE && !isSure) || (isVague && movesOf(reading).includes("directive"));
  if (isRushed || stalls > STALLS_TOLERATED) return retreated(state, outcome.id);

  const planned = { ...bargain, plan: { outcome: outcome.id, steps, stalls } };
  if (next) {
    const agreed = fresh.map((step): Act => ({ type: "agree_step", outcome: outcome.id, step }));
    const raised: Act = { type: "raise_step", outcome: outcome.id, step: next.id };
    return { bargain: planned, acts: [...agreed, raised], movers: [] };
  }
  // The plan may name somebody whom he has not yet mentioned.
  const saidBack: Act[] = [...tellsFirst(state, outcome), { type: "say_back", outcome: outcome.id }];
  // A man who is sure may not wait to be told to go ahead.
  if (!isSure || chance(seed, "goes at once") < 0.5) return { bargain: planned, acts: saidBack, movers: [] };
  const done = performed({ ...state, bargain: planned }, outcome);
  return { ...done, acts: [...saidBack, ...done.acts.slice(-1)] };
}
