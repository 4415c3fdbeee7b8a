// What he brings up himself, after his reply: at most one thing, so that the trainee has one thing to answer.
import type { Act } from "../acts.ts";
import { nextDeadline } from "../bargaining/deadlines.ts";
import { ownOffer } from "../bargaining/deals.ts";
import { moreOnConcern, nextCue, owedDisclosure, timesElaborated } from "../concerns.ts";
import { factsToOffer } from "../facts.ts";
import { actsDone, currentSubject, traineeTurnsSince, traineeTurnsSinceAct } from "../heard.ts";
import { riskHint } from "../risk.ts";
import type { Rules } from "../rules.ts";
import { chance } from "../seed.ts";
import { type State, turnsBy } from "../state.ts";

/** How much room a reply leaves for more. */
export type Room = "none" | "for_free_fact" | "little" | "plenty";

const TURNS_BETWEEN_CUES = 2;
const CUE_OVERDUE = 3;
const TURNS_BEFORE_FIRST_DEMAND = 5;
const TURNS_BETWEEN_PUSHES = 4;
const PUSH_CHANCE = 0.5;
const MOST_TESTS = 2;

/** He tests a listener whose last two tries have shown no sign of hearing him. */
function test(state: State): Act | undefined {
  const tries = turnsBy(state, "trainee")
    .filter(({ accuracy }) => accuracy !== null)
    .slice(-2);
  const missed = tries.filter(
    ({ accuracy, effects }) => accuracy === "wrong" || effects.some(({ note }) => note === "generic"),
  );
  const isFresh =
    tries.at(-1)?.n === state.turns.length && traineeTurnsSinceAct(state, "test") > TURNS_BETWEEN_PUSHES;
  return missed.length === 2 && isFresh && actsDone(state, "test").length < MOST_TESTS
    ? { type: "test" }
    : undefined;
}

function chase(state: State): Act | undefined {
  const deal = state.bargain.deals.find(({ status }) => status === "agreed");
  const isDue =
    deal &&
    traineeTurnsSince(state, deal.turn) >= 2 &&
    traineeTurnsSinceAct(state, "chase") > TURNS_BETWEEN_PUSHES;
  return isDue ? { type: "chase", kind: deal.kind } : undefined;
}

function push(state: State): Act | undefined {
  const roll = (choice: string): number => chance(state.seed, `${choice} ${state.turns.length}`);
  const isDue =
    traineeTurnsSinceAct(state, "demand", "ask", "test") >= TURNS_BETWEEN_PUSHES && !state.windingDown;
  if (!isDue || roll("push") >= PUSH_CHANCE) return undefined;
  return { type: roll("ask") < 0.4 ? "ask" : "demand" };
}

/** Having just opened up, he says a little more to somebody who stays with it. */
function stayWithConcern(rules: Rules, state: State): Act | undefined {
  const subject = currentSubject(state);
  const isFresh = subject?.of === "concern" && timesElaborated(state, subject.id) === 0;
  const more = isFresh ? moreOnConcern(rules, state, subject.id) : undefined;
  return more?.type === "elaborate" ? more : undefined;
}

/** `feelsHeard` is for a turn, or a pause, that did him good and no harm. */
export function initiative(rules: Rules, state: State, room: Room, feelsHeard: boolean): Act | undefined {
  const { free, owed, ripe } = factsToOffer(rules, state);
  if (room === "none" || state.bargain.plan) return undefined;
  if (free || room === "for_free_fact") return free;
  const sinceCue = Math.min(traineeTurnsSinceAct(state, "cue", "disclose"), traineeTurnsSince(state, 0));
  const cue =
    sinceCue >= (room === "plenty" ? TURNS_BETWEEN_CUES : CUE_OVERDUE) ? nextCue(rules, state) : undefined;
  const disclosure = owedDisclosure(state);
  // What he has just said about suicide is not followed by a demand.
  const wasJustScreened = traineeTurnsSinceAct(state, "answer_screening") <= 1;
  // Nor is what he has just confided followed by a threat.
  const hasJustConfided = traineeTurnsSinceAct(state, "disclose") <= 1;
  const deadline = wasJustScreened || hasJustConfided ? undefined : nextDeadline(rules, state);
  if (disclosure || room === "little") return disclosure ?? cue ?? deadline;
  if (wasJustScreened) return undefined;
  const isFirstDemandDue =
    traineeTurnsSince(state, 0) >= TURNS_BEFORE_FIRST_DEMAND &&
    traineeTurnsSinceAct(state, "demand") === Infinity &&
    rules.lines.pushes.length > 0;
  const specific = turnsBy(state, "trainee").at(-1)?.event.reading.takesUp === "last";
  return (
    test(state) ??
    riskHint(rules, state) ??
    // A trainee cannot be judged on cues that he never gives.
    (sinceCue >= CUE_OVERDUE ? cue : undefined) ??
    deadline ??
    (feelsHeard ? (owed ?? (specific ? stayWithConcern(rules, state) : undefined) ?? ripe) : undefined) ??
    (isFirstDemandDue && state.recognised.length > 0 ? { type: "demand" } : undefined) ??
    cue ??
    chase(state) ??
    ownOffer(rules, state) ??
    (isFirstDemandDue ? { type: "demand" } : push(state))
  );
}
