import { clauseTerms, linearInputs, numbered, runLinear } from "../../src/moves/network/linear.ts";
import { row, zeros } from "../../src/moves/network/matrix.ts";
import { pack } from "../../src/moves/network/packing.ts";
import type { VoterFile } from "../../src/moves/portable-voter.ts";
import { logitErrors, targetsOf } from "./loss.ts";
import type { Random } from "./random.ts";
import { commonNames, type EncodedSample } from "./samples.ts";

const EPOCHS = 5;
const RATE = 1;
/** A term has weights of its own if a drawing has it this often. */
const COMMON = 5;
/** Errors below this change nothing worth the time. */
const NEGLIGIBLE = 0.003;

/** Logistic regression, by AdaGrad. */
export function trainLinear(
  drawings: readonly EncodedSample[][],
  outputs: string[],
  random: Random,
): VoterFile["linear"] {
  const [first = []] = drawings;
  const terms = commonNames(first.flatMap(clauseTerms).flat(), COMMON);
  const rows = numbered(terms);
  const weights = zeros(terms.length + (first[0]?.vectors[0]?.length ?? 0) + 1, outputs.length);
  const squares = new Float32Array(weights.values.length).fill(0.1);
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const sample of random.shuffled(drawings[epoch % drawings.length] ?? [])) {
      const inputs = linearInputs(sample, rows);
      const errors = logitErrors(targetsOf([sample], outputs), runLinear(weights, inputs));
      inputs.forEach((input, clause) => {
        row(errors, clause).forEach((error, output) => {
          for (const term of Math.abs(error) < NEGLIGIBLE ? [] : input) {
            const at = term.row * outputs.length + output;
            const slope = error * term.share;
            const square = (squares[at] as number) + slope * slope;
            squares[at] = square;
            weights.values[at] =
              (weights.values[at] as number) - (RATE * (1 - epoch / EPOCHS) * slope) / Math.sqrt(square);
          }
        });
      });
    }
  }
  return { terms, weights: pack(weights, 8) };
}
