// What he holds against the trainee. Without it, a long call could be won by persistence alone.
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

function makesAmends({ event, accuracy }: TurnOf<"trainee">): boolean {
  return accuracy === "accurate" && movesOf(event.reading).includes("apology");
}

/** The turns that he resents, less those that were soon followed by an apology that showed him to be heard. */
export function grievances(state: State): TurnOf<"trainee">[] {
  const turns = turnsBy(state, "trainee");
  return turns.filter(
    ({ effects }, at) =>
      effects.some(({ mover, note }) => note === "backfired" || RESENTED.some((one) => one === mover)) &&
      !turns.slice(at + 1, at + 1 + TURNS_TO_MAKE_AMENDS).some(makesAmends),
  );
}

/** The trust that he will not give again on this call. */
export function trustWithheld(state: State): number {
  return TRUST_EACH * Math.max(0, grievances(state).length - OVERLOOKED);
}
