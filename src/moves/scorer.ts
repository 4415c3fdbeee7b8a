import type { Clause } from "./clauses.ts";
import { type TurnWords, turnWords } from "./features.ts";
import type { HisLines } from "./his-line.ts";
import { LABELS, type Label, type SubjectLabel } from "./labels.ts";
import { numbered } from "./network/linear.ts";
import { type Matrix, row, sigmoid } from "./network/matrix.ts";

export interface ScoredClause extends Clause {
  chance: Record<Label, number>;
  /** If the clause has the label: the chance that it is about each subject that the models know. */
  subjects: Record<SubjectLabel, Float32Array>;
}

export type Scorer = (clauses: readonly Clause[], his: HisLines) => Promise<ScoredClause[]>;
/** Gives a model's logits, a row for each clause. */
export type Voter = (turn: TurnWords) => Promise<Matrix>;

/** The ratio of two chances below this is noise. */
const FAINT = 0.2;

/** `outputs` names the voter's columns. */
export function scorer(outputs: readonly string[], vote: Voter): Scorer {
  const subjects = [...new Set(outputs.flatMap((output) => output.split(":").slice(1)))];
  const known = subjects.filter((subject) => subject !== "other");
  const columns = numbered(outputs);
  return async (clauses, his) => {
    const logits = await vote(turnWords(clauses, his));
    return clauses.map((clause, index) => {
      const chances = row(logits, index).map(sigmoid);
      const chanceOf = (output: string): number => chances[columns.get(output) ?? -1] ?? 0;
      function given(label: SubjectLabel): Float32Array {
        const joint = Float32Array.from(known, (subject) => chanceOf(`${label}:${subject}`));
        const whole = Math.max(chanceOf(label), ...joint, FAINT);
        return joint.map((chance) => chance / whole);
      }
      return {
        ...clause,
        chance: Object.fromEntries(LABELS.map((label) => [label, chanceOf(label)])) as Record<Label, number>,
        subjects: { promise: given("promise"), honest_limit: given("honest_limit"), ask: given("ask") },
      };
    });
  };
}
