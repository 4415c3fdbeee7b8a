import type { Encoder } from "./encoder.ts";
import { numbered } from "./network/linear.ts";
import { addScaled, normalise, zeroVectors } from "./network/matrix.ts";
import { type PackedMatrix, rowAdder } from "./network/packing.ts";
import { wordPieces } from "./word-pieces.ts";

export interface WordVectorFile {
  /** Separated by spaces. */
  pieces: string;
  /** A row for each piece. Its length says how much the piece counts in a sentence. */
  vectors: PackedMatrix;
}

/** The portable encoder: one fixed vector a word, whatever stands around it. */
export function wordVectorEncoder(file: WordVectorFile): Encoder {
  const vocabulary = numbered(file.pieces.split(" "));
  const { columns } = file.vectors;
  const addRow = rowAdder(file.vectors);
  return async (words) => {
    const whole = new Float32Array(columns);
    const vectors = zeroVectors(words.length, columns);
    words.forEach((word, at) => {
      const vector = vectors[at] as Float32Array;
      const pieces = wordPieces(word, vocabulary);
      for (const piece of pieces) addRow(vector, piece, 1 / Math.sqrt(pieces.length));
      addScaled(whole, vector, 1);
    });
    return { words: vectors.map(normalise), whole: normalise(whole) };
  };
}
