// What he holds against the trainee. Without it, a long call could be won by persistence alone.
import { turnCounts } from "./events.ts";
import { actsDone } from "./heard.ts";
import { type MoverId, movesOf } from "./moves.ts";
import { type State, type TurnOf, turnsBy } from "./state.ts";

/** A wrong reflection is not among these, since it is at least a try at understanding him. */
const RESENTED: readonly MoverId[] = [
  "directive",
  "dismissal",
  "threat",
  "insult",
  "shaming",
  "time_pressure",
  "pressing",
  "brushed_past",
  "passed_over",
  "talked_past",
  "broken_deal",
];
const TURNS_TO_MAKE_AMENDS = 2;
/** One could be a slip of the trainee's, or of the reader's. */
const OVERLOOKED = 1;
const TRUST_EACH = 5;

/** Whether the turn spoke of things that nobody had told the trainee. */
function isRecital({ event }: TurnOf<"trainee">): boolean {
  return turnCounts(event) && event.reading.recites === true;
}

/** One recital could be a lucky guess. */
export function wasRecited(state: State): boolean {
  return turnsBy(state, "trainee").filter(isRecital).length > 1;
}

function isResented(turn: TurnOf<"trainee">): boolean {
  return (
    isRecital(turn) ||
    turn.effects.some(({ mover, note }) => note === "backfired" || RESENTED.some((one) => one === mover))
  );
}

function makesAmends({ event, accuracy }: TurnOf<"trainee">): boolean {
  return accuracy === "accurate" && movesOf(event.reading).includes("apology");
}

/**
 * The turns that he resents, less those that were soon followed by an apology that showed him to be heard. When he says
 * that he is still sore, such an apology also settles the oldest.
 */
export function grievances(state: State): TurnOf<"trainee">[] {
  const turns = turnsBy(state, "trainee");
  const amendsAfter = (turn: number): TurnOf<"trainee"> | undefined =>
    turns
      .filter(({ n }) => n > turn)
      .slice(0, TURNS_TO_MAKE_AMENDS)
      .find(makesAmends);
  const lateAmends = actsDone(state, "refuse").flatMap(({ act, turn }) =>
    act.reason === "resentful" ? (amendsAfter(turn.n) ?? []) : [],
  );
  return turns.filter((turn) => isResented(turn) && !amendsAfter(turn.n)).slice(new Set(lateAmends).size);
}

/** The trust that he will not give again on this call. */
export function trustWithheld(state: State): number {
  return TRUST_EACH * Math.max(0, grievances(state).length - OVERLOOKED);
}
