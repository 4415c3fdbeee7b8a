import type { Clause } from "./clauses.ts";
import type { Encoder } from "./encoder.ts";
import { wordFeatures } from "./features.ts";
import type { HisLines } from "./his-line.ts";
import { LABELS, type Label } from "./labels.ts";
import { knownRows, linearInputs, runLinear } from "./network/linear.ts";
import { type Matrix, meanOf, multiply, row, sigmoid, softmax } from "./network/matrix.ts";
import { type NetworkRunner, runNetwork, type WeightName, type Weights } from "./network/network.ts";
import { type PackedMatrix, unpack } from "./network/packing.ts";

/** A network and a linear model, trained on one encoder's vectors. */
export interface VoterFile {
  /** The labels, then the subjects of promises, of which the first is "something else". */
  outputs: string[];
  linear: { terms: string[]; weights: PackedMatrix };
  network: { features: string[]; weights: Record<WeightName, PackedMatrix> };
}

export interface ScoredClause extends Clause {
  chance: Record<Label, number>;
  /** If the clause is a promise or a limit: the chance of each common subject. The sum is at most 1. */
  subject: Float32Array;
}

export type Scorer = (clauses: readonly Clause[], his: HisLines) => Promise<ScoredClause[]>;
/** Gives each of its models' logits, a row for each clause. */
export type Voter = (
  clauses: readonly Clause[],
  features: readonly string[][],
  run: NetworkRunner,
) => Promise<Matrix[]>;

/** Averaging models that disagree flattens the subjects; this undoes that. */
const SHARPENING = 1.5;

function numbered(names: readonly string[]): Map<string, number> {
  return new Map(names.map((name, index) => [name, index]));
}

export function voterFrom({ linear, network }: VoterFile, encode: Encoder): Voter {
  const termRows = numbered(linear.terms);
  const linearWeights = unpack(linear.weights);
  const featureRows = numbered(network.features);
  const layers = Object.entries(network.weights).map(([name, packed]) => [name, unpack(packed)]);
  const networkWeights = Object.fromEntries(layers) as Weights;
  return async (clauses, features, run) => {
    const words = clauses.flatMap((clause) => clause.words.map((word) => word.text));
    const turn = {
      vectors: (await encode(words)).words,
      clauseLengths: clauses.map((clause) => clause.words.length),
    };
    const rows = features.map((names) => knownRows(names, featureRows));
    return [
      runLinear(linearWeights, linearInputs({ ...turn, words, features }, termRows)),
      await run(networkWeights, { ...turn, features: rows }),
    ];
  };
}

export const inPlainCode: NetworkRunner = async (weights, turn) =>
  (await runNetwork(weights, [turn], multiply)).logits;

/** Every model has an equal vote. */
export function scorer(voters: readonly Voter[], run: NetworkRunner = inPlainCode): Scorer {
  return async (clauses, his) => {
    const features = wordFeatures(clauses, his);
    const votes = (await Promise.all(voters.map((vote) => vote(clauses, features, run)))).flat();
    return clauses.map((clause, index) => {
      const logits = meanOf(votes.map((vote) => row(vote, index)));
      const chances = LABELS.map((label, at) => [label, sigmoid(logits[at] as number)]);
      return {
        ...clause,
        chance: Object.fromEntries(chances) as Record<Label, number>,
        subject: softmax(logits.subarray(LABELS.length).map((logit) => SHARPENING * logit)).subarray(1),
      };
    });
  };
}
