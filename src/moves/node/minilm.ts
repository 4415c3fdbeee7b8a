import { MINILM_WIDTH, type MiniLm } from "../../models/embedded/minilm.ts";
import type { Encoder } from "../encoder.ts";
import { addRow, normalise, zeroVectors } from "../network/matrix.ts";
import { wordPieces } from "../word-pieces.ts";

/** Attention is quadratic, so a long turn goes through in windows of this many pieces. */
const WINDOW = 96;

/** Gives each word a vector that depends on the words around it. */
export function miniLmEncoder(model: MiniLm): Encoder {
  return async (words) => {
    const pieces = words.flatMap((word, owner) =>
      wordPieces(word, model.vocabulary).map((id) => ({ id, owner })),
    );
    const vectors = zeroVectors(words.length, MINILM_WIDTH);
    const whole = new Float32Array(MINILM_WIDTH);
    for (let start = 0; start < pieces.length; start += WINDOW) {
      const window = pieces.slice(start, start + WINDOW);
      const states = await model.run(window.map((piece) => piece.id));
      for (let index = 0; index < states.rows; index++) addRow(whole, states, index, 1);
      window.forEach(({ owner }, index) => {
        addRow(vectors[owner] as Float32Array, states, index + 1, 1);
      });
    }
    return { words: vectors.map(normalise), whole: normalise(whole) };
  };
}
