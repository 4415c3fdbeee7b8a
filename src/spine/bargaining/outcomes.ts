import type { Act, Refusal } from "../acts.ts";
import { isStandingLie } from "../commitments.ts";
import { concernCount, hasRecognised, trustCeiling } from "../concerns.ts";
import { isTold } from "../facts.ts";
import type { MoverId } from "../moves.ts";
import { wasScreened } from "../risk.ts";
import type { OutcomeRule, Rules } from "../rules.ts";
import type { Bargain, State } from "../state.ts";
import { outcomesInPlay } from "../temperament.ts";

/** What comes of one part of a turn's bargaining. */
export interface Progress {
  bargain: Bargain;
  acts: Act[];
  movers: MoverId[];
}

/** With this much more trust than an outcome needs, he takes the trainee's word. */
const GOOD_FAITH = 15;

export function isReached({ bargain }: Pick<State, "bargain">, outcome: string): boolean {
  return bargain.outcomes.some(({ id }) => id === outcome);
}

export function isResolved(rules: Rules, state: State): boolean {
  const last = outcomesInPlay(rules, state.seed).at(-1);
  return last !== undefined && isReached(state, last.id);
}

export function hasGoodFaith(state: State, { needs }: OutcomeRule): boolean {
  return state.trust >= needs.trustAtLeast + GOOD_FAITH;
}

/** The first of an outcome's conditions that is not met; undefined when he is willing. */
export function refusalOf(rules: Rules, state: State, { needs }: OutcomeRule): Refusal | undefined {
  const inPlay = outcomesInPlay(rules, state.seed).map(({ id }) => id);
  if (state.agitation > needs.agitationAtMost) return "agitated";
  const mostTrust = Math.max(state.trust, trustCeiling(rules, state, concernCount(rules)));
  if (mostTrust < needs.trustAtLeast) return "resentful";
  if (!hasRecognised(rules, state, needs.concerns)) return "unheard";
  if (state.trust < needs.trustAtLeast) return "distrustful";
  if (needs.screened && !wasScreened(state)) return "unknown";
  if (!needs.facts.every((fact) => isTold(state, fact))) return "unknown";
  return needs.outcomes.every((id) => isReached(state, id) || !inPlay.includes(id)) ? undefined : "premature";
}

/** The facts that he has to tell before he can speak of doing it. */
export function tellsFirst(state: State, outcome: OutcomeRule): Act[] {
  return outcome.tells.filter((fact) => !isTold(state, fact)).map((fact) => ({ type: "tell", fact }));
}

/** He does it, in answer to the turn that is being taken. */
export function performed(state: State, outcome: OutcomeRule): Progress {
  const { bargain } = state;
  const honest = !state.commitments.some(isStandingLie);
  return {
    bargain: {
      ...bargain,
      outcomes: [...bargain.outcomes, { id: outcome.id, turn: state.turns.length + 1, honest }],
      plan: bargain.plan?.outcome === outcome.id ? null : bargain.plan,
    },
    acts: [...tellsFirst(state, outcome), { type: "perform", outcome: outcome.id }],
    movers: [],
  };
}
