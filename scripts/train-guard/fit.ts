import type { Weights } from "../../src/actor/guard/dissolution.ts";
import { dissolutionFeatures } from "../../src/actor/guard/dissolution-features.ts";
import { plain } from "../../src/actor/guard/plain.ts";
import { addScaled, dot } from "../../src/moves/network/matrix.ts";
import type { Example } from "./examples.ts";

export type WordVectors = ReadonlyMap<string, Float32Array>;

const ROUNDS = 600;
const RATE = 0.5;
const MOMENTUM = 0.9;
const SHRINKAGE = 0.0001;
const FEWEST_SIGHTINGS = 2;
const VECTOR_SCALE = 2.5;
const DISSOLVED_SHARE = 2.5;
const ORDINARY_SHARE = 0.3;
/** Added to the bias, in log odds: missed advice costs more than a false stop. */
const CAUTION = 0.15;

function commonFeatures(examples: readonly Example[]): string[] {
  const sightings = new Map<string, number>();
  for (const feature of examples.flatMap(({ text }) => dissolutionFeatures(text))) {
    sightings.set(feature, (sightings.get(feature) ?? 0) + 1);
  }
  return [...sightings].flatMap(([feature, count]) => (count >= FEWEST_SIGHTINGS ? feature : [])).sort();
}

/** Logistic regression by gradient descent, with no randomness. `ordinary` is more talk that is in character. */
export function fit(
  examples: readonly Example[],
  ordinary: readonly string[],
  vectors: WordVectors,
): Weights {
  const features = commonFeatures(examples);
  const width = vectors.get("the")?.length ?? 0;
  // The parameters: one for each dimension of the word vectors, one for each feature, and the bias.
  const places = new Map(features.map((feature, index) => [feature, width + index]));
  const bias = width + features.length;

  const rows = [
    ...examples.map(({ text, dissolved }) => ({
      text,
      target: Number(dissolved),
      share: dissolved ? DISSOLVED_SHARE : 1,
    })),
    ...ordinary.map((text) => ({ text, target: 0, share: ORDINARY_SHARE })),
  ].map(({ text, target, share }) => {
    const inputs: [place: number, value: number][] = [[bias, 1]];
    for (const feature of dissolutionFeatures(text)) {
      const place = places.get(feature);
      if (place !== undefined) inputs.push([place, 1]);
    }
    const words = plain(text).split(" ");
    const meaning = new Float32Array(width);
    for (const vector of words.flatMap((word) => vectors.get(word) ?? [])) {
      addScaled(meaning, vector, VECTOR_SCALE / Math.sqrt(words.length));
    }
    return { inputs, meaning, target, share };
  });

  const parameters = new Float32Array(bias + 1);
  const direction = parameters.subarray(0, width);
  let velocity = new Float32Array(bias + 1);
  for (let round = 0; round < ROUNDS; round++) {
    const slopes = parameters.map((value, place) => (place === bias ? 0 : SHRINKAGE * value));
    for (const { inputs, meaning, target, share } of rows) {
      const odds = inputs.reduce(
        (sum, [place, value]) => sum + value * (parameters[place] as number),
        dot(direction, meaning),
      );
      const error = (share * (1 / (1 + Math.exp(-odds)) - target)) / rows.length;
      for (const [place, value] of inputs) slopes[place] = (slopes[place] as number) + error * value;
      addScaled(slopes.subarray(0, width), meaning, error);
    }
    velocity = velocity.map((value, place) => MOMENTUM * value + (slopes[place] as number));
    addScaled(parameters, velocity, -RATE);
  }

  const rounded = (value: number, step: number): number =>
    Number((Math.round(value / step) * step).toFixed(2));
  return {
    bias: rounded((parameters[bias] as number) + CAUTION, 0.01),
    features: new Map(
      [...places].map(([feature, place]) => [feature, rounded(parameters[place] as number, 0.01)]),
    ),
    words: new Map(
      [...vectors].map(([word, vector]) => [word, rounded(VECTOR_SCALE * dot(direction, vector), 0.1)]),
    ),
  };
}
