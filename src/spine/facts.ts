import { type Act, factsToTell } from "./acts.ts";
import { isStandingLie } from "./commitments.ts";
import type { Ask } from "./moves.ts";
import type { FactRule, Rules } from "./rules.ts";
import type { Reveal, State } from "./state.ts";

/** Whether he has meant to tell the fact. One that only slipped out is still his to give. */
export function isTold(state: State, fact: string): boolean {
  return state.reveals.some(
    (reveal) => reveal.fact === fact && (reveal.unearned ?? "false_promise") === "false_promise",
  );
}

export function isEarned(state: State, fact: string): boolean {
  return state.reveals.some((reveal) => reveal.fact === fact && reveal.unearned === null);
}

/** A fact that comes out as he agrees to something was earned with the agreement. */
function isAgreement({ type }: Act): boolean {
  return type === "accept" || type === "say_back" || type === "perform";
}

function whyUnearned(state: State, fact: FactRule): Reveal["unearned"] {
  const isMeant = factsToTell(state.acts).includes(fact.id) && state.acts.some(isAgreement);
  if (!isMeant && state.trust < fact.price) return "below_price";
  if (!isMeant && fact.vagueAsks.length > 0 && !state.requested.includes(fact.id)) return "not_asked";
  return fact.price > 0 && state.commitments.some(isStandingLie) ? "false_promise" : null;
}

export function revealsIn(rules: Rules, state: State, told: readonly string[], turn: number): Reveal[] {
  return rules.facts
    .filter((fact) => told.includes(fact.id) && !isTold(state, fact.id))
    .map((fact) => ({ fact: fact.id, turn, trust: state.trust, unearned: whyUnearned(state, fact) }));
}

/** What he does about a turn's questions: he answers one if he can, and else deals with the likeliest. */
export function answerAsks(rules: Rules, state: State, asks: readonly Ask[]): Act | undefined {
  const options = asks.flatMap((ask): Act[] => {
    const fact = rules.facts.find(({ id }) => id === ask.fact);
    if (!fact) return [];
    if (isTold(state, fact.id)) return [{ type: "retell", fact: fact.id }];
    if (!ask.precise && fact.vagueAsks.length > 0) return [{ type: "evade", fact: fact.id }];
    return [{ type: state.trust >= fact.price ? "tell" : "deflect", fact: fact.id }];
  });
  return options.find(({ type }) => type === "tell") ?? options[0];
}

/** The facts that he could bring up himself: a free one, one that he turned down earlier, and one that is ripe. */
export function factsToOffer(rules: Rules, state: State): Partial<Record<"free" | "owed" | "ripe", Act>> {
  const affordable = rules.facts.filter((fact) => !isTold(state, fact.id) && state.trust >= fact.price);
  const free = affordable.find((fact) => fact.volunteers === 0);
  const owed = state.requested.find((id) => affordable.some((fact) => fact.id === id));
  const ripe = affordable.find(
    (fact) => fact.vagueAsks.length === 0 && state.trust >= (fact.volunteers ?? Infinity),
  );
  return {
    free: free && { type: "tell", fact: free.id },
    owed: owed === undefined ? undefined : { type: "tell", fact: owed, late: true },
    ripe: ripe && { type: "tell", fact: ripe.id },
  };
}
