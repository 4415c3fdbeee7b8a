import { splitClauses } from "./clauses.ts";
import type { Kind } from "./kinds.ts";
import type { ScoredClause } from "./scorer.ts";

/** A turn that is, word for word, one of a scenario's examples of a promise is one, whatever the models say. */
export function verbatimPromises(kinds: readonly Kind[]): (clauses: ScoredClause[]) => ScoredClause[] {
  const examples = kinds.flatMap((kind) => kind.examples).map((example) => splitClauses(example));
  const known = new Set(examples.flatMap(([only, more]) => (only && !more ? [only.core] : [])));
  return (clauses) => {
    const [only, more] = clauses;
    if (!only || more || only.marked || only.core === "" || !known.has(only.core)) return clauses;
    return [{ ...only, chance: { ...only.chance, promise: 1, threat: 0 } }];
  };
}
