import { numbered } from "../../src/moves/network/linear.ts";
import { type Matrix, zeros } from "../../src/moves/network/matrix.ts";
import { type NetworkInput, runNetwork, type Weights } from "../../src/moves/network/network.ts";
import { pack } from "../../src/moves/network/packing.ts";
import type { VoterFile } from "../../src/moves/portable-voter.ts";
import { adam } from "./adam.ts";
import { batches } from "./batches.ts";
import { gradients } from "./gradients.ts";
import { logitErrors, targetsOf } from "./loss.ts";
import { nativeProducts } from "./native-multiply.ts";
import { noise, type Random } from "./random.ts";
import { commonNames, type EncodedSample } from "./samples.ts";

export interface Shape {
  vector: number;
  features: number;
  embedding: number;
  state: number;
  outputs: number;
}

const EPOCHS = 12;
const BATCHING = { size: 48, slack: 12, lengthOf: ({ words }: EncodedSample): number => words.length };
const RATE = 0.012;
const DROPOUT = 0.15;
/** Words and cues are often hidden, so that the network can also read what it has no entry for. */
const HIDDEN = 0.25;
const BLANKED = 0.03;
/** A word has weights of its own if a drawing has it this often. */
const COMMON = 8;

export function initialWeights(shape: Shape, random: Random): Weights {
  const gates = 4 * shape.state;
  const weights: Weights = {
    project: noise(shape.vector, shape.embedding, random, 0.6),
    features: noise(shape.features, shape.embedding, random, 0.02),
    forwardInput: noise(shape.embedding, gates, random),
    forwardCarry: noise(shape.state, gates, random, 0.1),
    forwardBias: zeros(1, gates),
    backwardInput: noise(shape.embedding, gates, random),
    backwardCarry: noise(shape.state, gates, random, 0.1),
    backwardBias: zeros(1, gates),
    output: noise(2 * shape.state, shape.outputs, random),
    outputBias: zeros(1, shape.outputs),
  };
  weights.outputBias.values.fill(-3);
  return weights;
}

function partlyHidden(sample: EncodedSample, rows: Map<string, number>, random: Random): NetworkInput {
  const hideCues = random.chance(HIDDEN);
  const input: NetworkInput = { vectors: [], features: [], clauseLengths: sample.clauseLengths };
  sample.vectors.forEach((vector, word) => {
    // Losing a "not" would reverse the meaning and keep the label.
    const blank = sample.words[word] !== "not" && sample.words.length > 5 && random.chance(BLANKED);
    const hideWord = blank || random.chance(HIDDEN);
    const shown = (sample.features[word] ?? []).filter(
      (name) => !(hideWord && name.startsWith("word:")) && !(hideCues && name.startsWith("cue:")),
    );
    input.vectors.push(blank ? new Float32Array(vector.length) : vector);
    input.features.push(shown.flatMap((name) => rows.get(name) ?? []));
  });
  return input;
}

export async function trainNetwork(
  drawings: readonly EncodedSample[][],
  outputs: string[],
  random: Random,
): Promise<VoterFile["network"]> {
  const features = commonNames(
    (drawings[0] ?? []).flatMap((sample) => sample.features.flat()),
    COMMON,
  );
  const products = await nativeProducts();
  const rows = numbered(features);
  const vector = drawings[0]?.[0]?.vectors[0]?.length ?? 0;
  const shape = { vector, features: rows.size, embedding: 96, state: 64, outputs: outputs.length };
  const weights = initialWeights(shape, random);
  const update = adam(weights);
  function dropOut({ values }: Matrix): void {
    for (let i = 0; i < values.length; i++) {
      values[i] = random.chance(DROPOUT) ? 0 : (values[i] as number) / (1 - DROPOUT);
    }
  }
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    const all = batches(drawings[epoch % drawings.length] ?? [], BATCHING, random);
    for (const [index, samples] of all.entries()) {
      const turns = samples.map((sample) => partlyHidden(sample, rows, random));
      const pass = await runNetwork(weights, turns, products.plain, dropOut);
      const errors = logitErrors(targetsOf(samples, outputs), pass.logits);
      const progress = (epoch + index / all.length) / EPOCHS;
      const rate = RATE * Math.min(progress * 30 + 0.05, 1 - progress);
      const slopes = await gradients(weights, { turns, pass, errors, dropout: DROPOUT }, products);
      update((name) => slopes[name].values, rate);
    }
    process.stderr.write(".");
  }
  const packed = Object.entries(weights).map(([name, matrix]) => [name, pack(matrix, 8)]);
  return { features, weights: Object.fromEntries(packed) };
}
