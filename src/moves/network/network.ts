import { type LstmPass, runLstm, schedule } from "./lstm.ts";
import { addRow, addScaled, type Matrix, type Multiply, row, stack, zeros } from "./matrix.ts";

export const DIRECTIONS = ["forward", "backward"] as const;
type Layer = "project" | "features" | "output" | "outputBias";
export type WeightName = Layer | `${(typeof DIRECTIONS)[number]}${"Input" | "Carry" | "Bias"}`;
export type Weights = Record<WeightName, Matrix>;

/** One turn, as numbers. */
export interface NetworkInput {
  /** A vector for each word. */
  vectors: Float32Array[];
  /** For each word, its rows of the `features` weights. */
  features: number[][];
  clauseLengths: number[];
}

export interface NetworkPass {
  vectors: Matrix;
  embedded: Matrix;
  passes: LstmPass[];
  pooled: Matrix;
  /** For each value of `pooled`, the word that gave it. */
  winners: Int32Array;
  /** A row for each clause, a column for each output. */
  logits: Matrix;
}

/** Adds to each word's row the rows of its features. */
function addFeatures(embedded: Matrix, weights: Weights, features: readonly number[][]): void {
  features.forEach((own, word) => {
    const sum = row(embedded, word);
    for (const feature of own) addRow(sum, weights.features, feature, 1);
  });
}

/** `states` has a matrix for each direction. */
function poolClauses(states: Matrix[], lengths: number[]): Pick<NetworkPass, "pooled" | "winners"> {
  const size = states[0]?.columns ?? 0;
  const pooled = zeros(lengths.length, states.length * size);
  const winners = new Int32Array(pooled.values.length);
  let first = 0;
  lengths.forEach((length, clause) => {
    states.forEach(({ values }, direction) => {
      for (let i = 0; i < size; i++) {
        let best = first;
        for (let word = first + 1; word < first + length; word++) {
          if ((values[word * size + i] as number) > (values[best * size + i] as number)) best = word;
        }
        const at = clause * pooled.columns + direction * size + i;
        pooled.values[at] = values[best * size + i] as number;
        winners[at] = best;
      }
    });
    first += length;
  });
  return { pooled, winners };
}

async function logitsOf(pooled: Matrix, weights: Weights, multiply: Multiply): Promise<Matrix> {
  const logits = await multiply(pooled, weights.output);
  for (let clause = 0; clause < logits.rows; clause++) {
    addScaled(row(logits, clause), weights.outputBias.values, 1);
  }
  return logits;
}

/**
 * Reads each turn's words in both directions, so that a "not" or a "he said" reaches what it governs, then
 * scores each clause by the strongest signs among its words. `dropOut` is for training, and works in place.
 */
export async function runNetwork(
  weights: Weights,
  turns: readonly NetworkInput[],
  multiply: Multiply,
  dropOut?: (layer: Matrix) => void,
): Promise<NetworkPass> {
  const vectors = stack(
    turns.flatMap((turn) => turn.vectors),
    weights.project.rows,
  );
  const embedded = await multiply(vectors, weights.project);
  addFeatures(
    embedded,
    weights,
    turns.flatMap((turn) => turn.features),
  );
  dropOut?.(embedded);
  const lengths = turns.map((turn) => turn.vectors.length);
  const passes: LstmPass[] = [];
  for (const direction of DIRECTIONS) {
    const gates = await multiply(embedded, weights[`${direction}Input`]);
    const recurrent = { carry: weights[`${direction}Carry`], bias: weights[`${direction}Bias`] };
    passes.push(await runLstm(gates, schedule(lengths, direction === "backward"), recurrent, multiply));
  }
  const { pooled, winners } = poolClauses(
    passes.map((pass) => pass.states),
    turns.flatMap((turn) => turn.clauseLengths),
  );
  dropOut?.(pooled);
  return { vectors, embedded, passes, pooled, winners, logits: await logitsOf(pooled, weights, multiply) };
}
