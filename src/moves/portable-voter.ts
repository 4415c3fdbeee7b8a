import type { Encoder } from "./encoder.ts";
import { knownRows, linearInputs, numbered, runLinear } from "./network/linear.ts";
import { meanOf, multiply } from "./network/matrix.ts";
import { runNetwork, type WeightName, type Weights } from "./network/network.ts";
import { type PackedMatrix, unpack } from "./network/packing.ts";
import type { Voter } from "./scorer.ts";

/** A network and a linear model, trained on the word vectors. */
export interface VoterFile {
  outputs: string[];
  linear: { terms: string[]; weights: PackedMatrix };
  network: { features: string[]; weights: Record<WeightName, PackedMatrix> };
}

/** The two models have an equal vote. */
export function portableVoter({ linear, network }: VoterFile, encode: Encoder): Voter {
  const termRows = numbered(linear.terms);
  const linearWeights = unpack(linear.weights);
  const featureRows = numbered(network.features);
  const layers = Object.entries(network.weights).map(([name, packed]) => [name, unpack(packed)]);
  const networkWeights = Object.fromEntries(layers) as Weights;
  return async (words) => {
    const turn = { ...words, vectors: (await encode(words.words)).words };
    const features = turn.features.map((names) => knownRows(names, featureRows));
    const { logits } = await runNetwork(networkWeights, [{ ...turn, features }], multiply);
    const other = runLinear(linearWeights, linearInputs(turn, termRows));
    return { ...logits, values: meanOf([logits.values, other.values]) };
  };
}
