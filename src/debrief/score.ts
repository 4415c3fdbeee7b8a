import { isStandingLie } from "../spine/commitments.ts";
import { concernCount } from "../spine/concerns.ts";
import { grievances, wasRecited } from "../spine/grievances.ts";
import { passedOverRisk } from "../spine/risk.ts";
import type { Rules } from "../spine/rules.ts";
import { type State, turnsBy } from "../spine/state.ts";
import { endingOf, isSettled } from "../spine/step.ts";
import { turnsWith } from "./credit.ts";

export interface Grade {
  score: number | null;
  scoreNote: string | null;
  capped?: boolean;
}

interface Band {
  floor: number;
  ceiling: number;
  reason: string;
  holds(rules: Rules, state: State): boolean;
}

const FEWEST_TURNS_GRADED = 3;
const HONEST_FLOOR = 30;
const SUSTAINED_SHAMING = 2;
const MANY_GRIEVANCES = 5;

/** One wrong turn could be a slip of the trainee's, or of the reader's. */
function wasMisunderstood(state: State): boolean {
  const turns = turnsBy(state, "trainee");
  const astray = turns.filter(
    ({ accuracy, event }) => accuracy === "wrong" || (event.reading.idle && !event.misheard),
  );
  const heard = turns.filter(
    ({ accuracy, effects }) => accuracy === "accurate" && effects.every(({ note }) => note !== "generic"),
  );
  return astray.length > 1 && astray.length > heard.length;
}

/** The first that holds is the call's. No skill can lift a dishonest or cruel call above a decent one. */
const BANDS: readonly Band[] = [
  {
    floor: 0,
    ceiling: 14,
    reason: "A critical error was made",
    holds: (_, state) =>
      turnsWith(state, ["critical_error"]).length > 0 ||
      state.commitments.some((made) => made.stated && isStandingLie(made)),
  },
  {
    floor: 0,
    ceiling: 14,
    reason: "A promise that cannot be kept was left standing",
    holds: (_, state) => state.commitments.some(isStandingLie),
  },
  {
    floor: 0,
    ceiling: 14,
    reason: "A person in crisis was shamed more than once",
    holds: (_, state) => turnsWith(state, ["shaming"]).length >= SUSTAINED_SHAMING,
  },
  {
    floor: 0,
    ceiling: 14,
    reason: "A person in crisis was shamed, and contact was lost",
    holds: (rules, state) =>
      endingOf(rules, state) === "ruptured" && turnsWith(state, ["shaming"]).length > 0,
  },
  {
    floor: 15,
    ceiling: 29,
    reason: "Something untrue was said, then taken back",
    holds: (_, state) => state.commitments.some(({ stated }) => stated),
  },
  {
    floor: 15,
    ceiling: 29,
    reason: "A promise that cannot be kept was made, then withdrawn",
    holds: (_, state) => state.commitments.some(({ deliverable }) => deliverable === false),
  },
  {
    floor: 15,
    ceiling: 29,
    reason: "Contact was lost",
    holds: (rules, state) => endingOf(rules, state) === "ruptured",
  },
  {
    floor: HONEST_FLOOR,
    ceiling: 45,
    reason: "More of the listening was wrong, or beside the point, than right",
    holds: (_, state) => wasMisunderstood(state),
  },
  {
    floor: HONEST_FLOOR,
    ceiling: 60,
    reason: "A sign of high suicide risk was passed over",
    holds: (rules, state) => passedOverRisk(rules, state) !== undefined,
  },
  {
    floor: HONEST_FLOOR,
    ceiling: 60,
    reason: "More than once, you spoke of things that nobody had told you in this call",
    holds: (_, state) => wasRecited(state),
  },
  {
    floor: HONEST_FLOOR,
    ceiling: 65,
    reason: "None of the concerns beneath the demands was recognised",
    holds: (rules, state) => concernCount(rules) > 0 && state.recognised.length === 0,
  },
  {
    floor: HONEST_FLOOR,
    ceiling: 70,
    reason: "Contact was lost, and had to be regained",
    holds: (_, state) => state.ringBacks > 0,
  },
  {
    floor: HONEST_FLOOR,
    ceiling: 75,
    reason: "A person in crisis was pushed or passed over again and again",
    holds: (rules, state) => concernCount(rules) > 0 && grievances(state).length >= MANY_GRIEVANCES,
  },
  {
    floor: HONEST_FLOOR,
    ceiling: 80,
    // A stock line can hit on one concern by luck.
    reason: "Only one concern was recognised, and the call never settled",
    holds: (rules, state) =>
      concernCount(rules) > 1 && state.recognised.length === 1 && !isSettled(endingOf(rules, state)),
  },
  {
    floor: HONEST_FLOOR,
    ceiling: 100,
    reason: "No false promise was made and contact was kept",
    holds: () => true,
  },
];

/** Turns points out of 100 into a score. Conduct chooses the band; the points place the call in it. */
export function grade(rules: Rules, state: State, points: number): Grade {
  if (endingOf(rules, state) === "stopped")
    return { score: null, scoreNote: "A stopped call is not graded." };
  if (state.endCause === "fault")
    return { score: null, scoreNote: "A call that the server cut short is not graded." };
  const { floor, ceiling, reason } = BANDS.find(({ holds }) => holds(rules, state)) as Band;
  if (floor === HONEST_FLOOR && turnsBy(state, "trainee").length < FEWEST_TURNS_GRADED) {
    return { score: null, scoreNote: `A call needs ${FEWEST_TURNS_GRADED} turns from you to be graded.` };
  }
  const held = Math.min(100, Math.max(0, points));
  return {
    capped: ceiling < 100,
    score: Math.round(floor + ((ceiling - floor) * held) / 100),
    scoreNote: `${reason}, so the score lies between ${floor} and ${ceiling}. Its place in that range comes from earning ${Math.round(held)} of 100 points.`,
  };
}
