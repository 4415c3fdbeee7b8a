// Questions for whoever decides, such as a commander.
import type { Reading } from "../moves.ts";
import type { Rules } from "../rules.ts";
import type { Bargain, State } from "../state.ts";
import { kindOf } from "./deals.ts";

/** Puts to whoever decides the thing that the turn names, or else the latest that was raised and that they have an answer on. */
export function withReferral(rules: Rules, state: State, reading: Reading): Bargain {
  const { bargain } = state;
  const named = reading.promises.flatMap(({ about }) => about ?? []);
  const raised = [
    ...state.turns.flatMap(({ event }) => {
      if (event.type === "world") return [];
      return event.type === "trainee" ? event.reading.limits : (event.seeks ?? []);
    }),
    ...reading.limits,
  ];
  const open = rules.promises.filter(
    ({ id, decision }) => decision && !bargain.referrals.some(({ kind }) => kind === id),
  );
  const latest = [...raised, ...named].findLast((id) => open.some((kind) => kind.id === id));
  // With nothing raised, it is his opening demand that goes up, which the story lists first.
  const isFirst = latest === undefined && named.length === 0 && bargain.referrals.length === 0;
  const kind = isFirst ? open[0] : kindOf(rules, latest ?? null);
  if (!kind?.decision) return bargain;
  const referral = {
    kind: kind.id,
    turn: state.turns.length + 1,
    dueAt: state.at + kind.decision.takes * 1000,
    done: false,
  };
  return { ...bargain, referrals: [...bargain.referrals, referral] };
}
