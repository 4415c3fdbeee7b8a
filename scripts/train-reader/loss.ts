import { type Matrix, row, sigmoid, zeros } from "../../src/moves/network/matrix.ts";
import type { Sample } from "./samples.ts";

/** A missed move counts this much more than a false one, since each label is rare among the examples. */
export const MISS_WEIGHT = 1.5;

/** What a batch's logits should be. Clauses are numbered through the whole batch. */
export interface Targets {
  /** A label says only that some clause of its example has the move. */
  parts: { clauses: number[]; present: number[] }[];
  /** 1 where a clause is known not to have an output. */
  absent: Matrix;
}

export function targetsOf(samples: readonly Sample[], outputs: readonly string[]): Targets {
  const count = samples.reduce((sum, { clauseLengths }) => sum + clauseLengths.length, 0);
  const targets: Targets = { parts: [], absent: zeros(count, outputs.length) };
  targets.absent.values.fill(1);
  let first = 0;
  for (const { parts, clauseLengths } of samples) {
    for (const { clauses, present, unjudged } of parts) {
      const places = (names: readonly string[]): number[] => names.map((name) => outputs.indexOf(name));
      const part = { clauses: clauses.map((clause) => first + clause), present: places(present) };
      // To leave a label unjudged leaves its subjects unjudged too.
      const open = outputs.filter((output) => unjudged.some((label) => output.split(":")[0] === label));
      for (const output of [...part.present, ...places(open)]) {
        for (const clause of part.clauses) row(targets.absent, clause)[output] = 0;
      }
      targets.parts.push(part);
    }
    first += clauseLengths.length;
  }
  return targets;
}

/** The slope of the cross-entropy with respect to each logit. Only a part's likeliest clause is pushed up. */
export function logitErrors({ parts, absent }: Targets, logits: Matrix): Matrix {
  const { columns, values } = logits;
  const errors = values.map((logit, at) => (absent.values[at] as number) * sigmoid(logit));
  for (const { clauses, present } of parts) {
    for (const output of present) {
      const likeliest = clauses
        .map((clause) => clause * columns + output)
        .reduce((best, at) => ((values[at] as number) > (values[best] as number) ? at : best));
      errors[likeliest] = MISS_WEIGHT * (sigmoid(values[likeliest] as number) - 1);
    }
  }
  return { ...logits, values: errors };
}
