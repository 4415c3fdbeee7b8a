import { numbered } from "../../src/moves/network/linear.ts";
import {
  addScaled,
  dot,
  gather,
  type Matrix,
  row,
  stack,
  unit,
  zeros,
} from "../../src/moves/network/matrix.ts";
import { pack } from "../../src/moves/network/packing.ts";
import { MINILM_WIDTH, type MiniLm, miniLmEncoder } from "../../src/moves/node/minilm.ts";
import { wordPieces } from "../../src/moves/word-pieces.ts";
import type { WordVectorFile } from "../../src/moves/word-vectors.ts";
import { splitWords } from "../../src/moves/words.ts";
import { nativeProducts, type Products } from "./native-multiply.ts";
import { Random } from "./random.ts";

const WIDTH = 128;
const FITTING_EPOCHS = 6;
const FITTING_RATE = 0.3;

function centre(matrix: Matrix): void {
  const mean = new Float32Array(matrix.columns);
  for (let index = 0; index < matrix.rows; index++) addScaled(mean, row(matrix, index), 1 / matrix.rows);
  for (let index = 0; index < matrix.rows; index++) addScaled(row(matrix, index), mean, -1);
}

/** The directions in which the rows vary most, one a row, by orthogonal iteration. */
async function principalAxes(data: Matrix, products: Products, random: Random): Promise<Matrix> {
  const covariance = await products.leftTurned(data, data);
  let axes = zeros(WIDTH, data.columns);
  axes.values = axes.values.map(() => random.next() - 0.5);
  for (let round = 0; round < 30; round++) {
    axes = await products.plain(axes, covariance);
    for (let index = 0; index < WIDTH; index++) {
      const axis = row(axes, index);
      for (let earlier = 0; earlier < index; earlier++) {
        addScaled(axis, row(axes, earlier), -dot(axis, row(axes, earlier)));
      }
      axis.set(unit(axis));
    }
  }
  return axes;
}

/** Nudges the pieces of a sentence so that their sum points where the model puts the whole sentence. */
function fitSentence(table: Matrix, words: number[][], target: Float32Array, rate: number): void {
  const shares = words.flatMap((pieces) => pieces.map((piece) => ({ piece, share: pieces.length ** -0.5 })));
  const sum = new Float32Array(WIDTH);
  for (const { piece, share } of shares) addScaled(sum, row(table, piece), share);
  const direction = unit(sum);
  const correction = unit(target);
  addScaled(correction, direction, -dot(correction, direction));
  const length = Math.max(1, dot(sum, direction));
  for (const { piece, share } of shares) {
    // Steps in proportion to a piece's weight keep the commonest words from drifting.
    const weight = Math.sqrt(dot(row(table, piece), row(table, piece)));
    addScaled(row(table, piece), correction, (rate * share * Math.min(1, weight)) / length);
  }
}

/** Starts from what MiniLM makes of each piece alone, narrows that, and fits it to MiniLM's view of sentences. */
export async function distilVectors(model: MiniLm, texts: readonly string[]): Promise<WordVectorFile> {
  const products = await nativeProducts();
  const random = new Random(1);
  const pieces = [...model.vocabulary.keys()].filter((piece) => /^(##)?([a-z]+|\d{1,2})$/.test(piece));
  const vocabulary = numbered(pieces);
  const alone = zeros(pieces.length, MINILM_WIDTH);
  for (const [index, piece] of pieces.entries()) {
    const states = await model.run([model.vocabulary.get(piece) as number]);
    for (let at = 0; at < states.rows; at++) addScaled(row(alone, index), row(states, at), 1);
    row(alone, index).set(unit(row(alone, index)));
  }
  const sentences = [...new Set(texts)].map((text) => splitWords(text).map((word) => word.text));
  const encode = miniLmEncoder(model);
  const wholes: Float32Array[] = [];
  for (const words of sentences) wholes.push((await encode(words)).whole);
  const together = stack(wholes, MINILM_WIDTH);
  centre(alone);
  centre(together);

  const spelled = sentences.map((words) => words.map((word) => wordPieces(word, vocabulary)));
  const used = spelled.flat(2);
  const axes = await principalAxes(gather(alone, [...new Set(used)]), products, random);
  const table = await products.rightTurned(alone, axes);
  const targets = await products.rightTurned(together, axes);
  const counts = new Map<number, number>();
  for (const piece of used) counts.set(piece, (counts.get(piece) ?? 0) + 1);
  for (let piece = 0; piece < table.rows; piece++) {
    const weight = 1 / Math.sqrt(1 + (1000 * (counts.get(piece) ?? 0)) / used.length);
    row(table, piece).set(unit(row(table, piece)).map((value) => value * weight));
  }
  for (let epoch = 0; epoch < FITTING_EPOCHS; epoch++) {
    for (const [index, words] of random.shuffled([...spelled.entries()])) {
      fitSentence(table, words, row(targets, index), FITTING_RATE * (1 - epoch / FITTING_EPOCHS));
    }
  }
  return { pieces: pieces.join(" "), vectors: pack(table, 4) };
}
