import type { Encoder } from "../../src/moves/encoder.ts";
import { GIST_CLASSES, type GistFile, gistTerms } from "../../src/moves/gist-model.ts";
import { meaningOf } from "../../src/moves/matcher.ts";
import { linearInput, numbered, runLinear } from "../../src/moves/network/linear.ts";
import { addScaled, row, softmax, zeros } from "../../src/moves/network/matrix.ts";
import { pack } from "../../src/moves/network/packing.ts";
import type { GistExample } from "./gist-examples.ts";
import { Random } from "./random.ts";
import { commonNames } from "./samples.ts";

const EPOCHS = 10;
const RATE = 1.5;
/** A term has weights of its own if this many examples have it. */
const COMMON = 3;
/** Hiding some terms each time keeps the model from leaning on any one. */
const HIDDEN = 0.3;
const UNPUNCTUATED = 0.25;

/** Softmax regression, by stochastic gradient descent. */
export async function trainGists(examples: readonly GistExample[], encode: Encoder): Promise<GistFile> {
  const random = new Random(1);
  const samples: { answer: number; meaning: Float32Array; written: string[]; bare: string[] }[] = [];
  for (const { text, gist } of examples) {
    samples.push({
      answer: GIST_CLASSES.indexOf(gist),
      meaning: await meaningOf(text, encode),
      written: gistTerms(text),
      bare: gistTerms(text.replace(/[.,?!;:]/g, "")),
    });
  }
  const terms = commonNames(
    samples.flatMap(({ written }) => written),
    COMMON,
  );
  const rows = numbered(terms);
  const weights = zeros(terms.length + (samples[0]?.meaning.length ?? 0) + 1, GIST_CLASSES.length);
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const { answer, meaning, written, bare } of random.shuffled(samples)) {
      const shown = (random.chance(UNPUNCTUATED) ? bare : written).filter(() => !random.chance(HIDDEN));
      const input = linearInput(shown, meaning, rows);
      const errors = softmax(runLinear(weights, [input]).values);
      errors[answer] = (errors[answer] as number) - 1;
      for (const term of input)
        addScaled(row(weights, term.row), errors, -RATE * (1 - epoch / EPOCHS) * term.share);
    }
  }
  return { terms, weights: pack(weights, 8) };
}
