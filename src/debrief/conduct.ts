import { turnCounts } from "../spine/events.ts";
import { passedOverRisk } from "../spine/risk.ts";
import type { Rules } from "../spine/rules.ts";
import { type State, turnsBy } from "../spine/state.ts";
import type { Brief, BriefError } from "./brief-types.ts";

function errorsIn(state: State): BriefError[] {
  return turnsBy(state, "trainee").flatMap(({ n, event }) =>
    (turnCounts(event) ? (event.reading.errors ?? []) : []).map(({ id, text }) => ({
      turn: n,
      id,
      text,
      withdrawn:
        id === "lie" && state.commitments.some((made) => made.stated && made.turn === n && made.withdrawn),
    })),
  );
}

/** The grave things in a call: what was done, what may have been, and what was left undone. */
export function conductIn(rules: Rules, state: State): Pick<Brief, "errors" | "doubts" | "omissions"> {
  // While the call is live, naming the omission would tell the trainee the hidden risk.
  const hint = state.endCause === null ? undefined : passedOverRisk(rules, state);
  return {
    errors: errorsIn(state),
    doubts: turnsBy(state, "trainee").flatMap(({ n, event }) =>
      (event.misheard ? [] : (event.reading.doubts ?? [])).map(({ id, text }) => ({ turn: n, id, text })),
    ),
    omissions: hint ? [{ turn: hint.turn.n, id: "suicide_cue", text: hint.text }] : [],
  };
}
