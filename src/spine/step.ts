import { isResolved } from "./bargaining/outcomes.ts";
import { isStandingLie } from "./commitments.ts";
import { hasRecognised, recognisedAtStart } from "./concerns.ts";
import { lineAfterPrompt } from "./conducting/line.ts";
import { weigh } from "./effects.ts";
import { type AsideEvent, type CharacterEvent, type Logged, standingEvents } from "./events.ts";
import { revealsIn } from "./facts.ts";
import { wasRecited } from "./grievances.ts";
import { withEffects, withinCeiling, withTurn } from "./mood.ts";
import type { Rules } from "./rules.ts";
import { stanceAt } from "./stance.ts";
import type { State } from "./state.ts";
import { traineeTurn } from "./trainee-turn.ts";
import { worldTurn } from "./world.ts";

export type Ending = "resolved" | "stabilised" | "held" | "ruptured" | "stopped";

export function initialState(rules: Rules, seed: number): State {
  return {
    ...rules.start,
    seed,
    at: 0,
    stance: stanceAt(rules, rules.start.agitation),
    turns: [],
    uses: {},
    said: { turns: [], phrases: [] },
    reveals: [],
    requested: [],
    commitments: [],
    doubt: null,
    recognised: recognisedAtStart(rules, seed),
    slip: null,
    mirrors: 0,
    bargain: { offer: null, deals: [], deliveries: [], referrals: [], outcomes: [], plan: null },
    lineDown: false,
    ringBacks: 0,
    acts: [{ type: "open" }],
    fork: null,
    gaps: [],
    windingDown: false,
    endCause: null,
  };
}

function characterTurn(rules: Rules, state: State, event: Logged<CharacterEvent>): State {
  const reveals = [...state.reveals, ...revealsIn(rules, state, event.reveals, state.turns.length + 1)];
  return withTurn({ ...state, reveals, acts: [] }, event, []);
}

/** An aside is no turn, so its effect is booked on the turn during or after which it came. */
function aside(rules: Rules, state: State, event: AsideEvent): State {
  const turn = state.turns.at(-1);
  if (!turn || state.agitation > rules.ruptureAbove) return state;
  const repeated = turn.effects.some(({ mover }) => mover === event.move);
  const weighed = weigh(rules, state, [{ mover: event.move, repeated }]);
  const effects = withinCeiling(rules, state, weighed.effects);
  const moved = withEffects(rules, state, effects);
  const { agitation, trust, stance } = moved;
  const booked = { ...turn, agitation, trust, stance, effects: [...turn.effects, ...effects] };
  return { ...moved, uses: weighed.uses, turns: state.turns.with(-1, booked) };
}

/** The state after one more event. Pure: it changes none of its arguments. */
export function step(rules: Rules, before: State, event: Logged): State {
  if (before.endCause !== null) return before;
  const state = { ...before, at: Math.max(before.at, event.at) };
  switch (event.type) {
    case "trainee":
      return traineeTurn(rules, state, event);
    case "character":
      return characterTurn(rules, state, event);
    case "world":
      return worldTurn(rules, state, event);
    case "aside":
      return aside(rules, state, event);
    case "prompt": {
      const windingDown = state.windingDown || event.cause === "wind_down";
      return { ...state, windingDown, acts: lineAfterPrompt(rules, state, event.cause) };
    }
    case "hold": {
      const { cause, text, at } = event;
      return {
        ...state,
        gaps: [...state.gaps, { cause, text, at, afterTurn: state.turns.length, ms: null }],
      };
    }
    case "release":
      return { ...state, gaps: state.gaps.map((gap) => ({ ...gap, ms: gap.ms ?? event.ms })) };
    case "retraction":
      return state;
    case "fork":
      return { ...state, fork: event };
    case "end":
      return { ...state, endCause: event.cause };
  }
}

/** The state that a whole log leads to, with its revisions, cut-offs and corrections applied. */
export function stateOf(rules: Rules, seed: number, log: readonly Logged[]): State {
  return standingEvents(log).reduce((state, event) => step(rules, state, event), initialState(rules, seed));
}

/** Why the call ends once his next line has been said; null if it goes on. */
export function closingOf(rules: Rules, state: State): "rupture" | "resolved" | null {
  if (isResolved(rules, state)) return "resolved";
  return state.agitation > rules.ruptureAbove && !state.lineDown ? "rupture" : null;
}

/** How the call ended; for a live call, how it would end if the trainee hung up now. */
export function endingOf(rules: Rules, state: State): Ending {
  if (state.endCause === "stop" || state.endCause === "at_risk") return "stopped";
  // A correction can reach the last outcome in a call that went on to be lost.
  if (isResolved(rules, state) && state.endCause !== "rupture") return "resolved";
  if (state.endCause === "rupture" || state.agitation > rules.ruptureAbove) return "ruptured";
  const { agitationAtMost, trustAtLeast, concerns } = rules.stabilised;
  const calm =
    state.agitation <= agitationAtMost &&
    state.trust >= trustAtLeast &&
    hasRecognised(rules, state, concerns);
  // Calm that rests on a false promise, or on what he never told them, lasts only until he finds out.
  return calm && !state.commitments.some(isStandingLie) && !wasRecited(state) ? "stabilised" : "held";
}

export function isSettled(ending: Ending): boolean {
  return ending === "stabilised" || ending === "resolved";
}
