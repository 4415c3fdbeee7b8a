import type { Act } from "../acts.ts";
import { moreOnConcern } from "../concerns.ts";
import { currentSubject, lastActs } from "../heard.ts";
import type { Rules } from "../rules.ts";
import type { State } from "../state.ts";

/** More on whatever he was talking about. */
export function goOn(rules: Rules, state: State): Act | undefined {
  if (lastActs(state).at(-1)?.type === "hint_at_risk") return { type: "hint_at_risk" };
  const subject = currentSubject(state);
  if (subject?.of === "concern") return moreOnConcern(rules, state, subject.id);
  // There is no more to say of a name.
  const isName =
    subject?.of === "fact" && rules.facts.some(({ id, is }) => id === subject.id && is === "name");
  return subject && !isName ? { type: "elaborate", subject } : undefined;
}
