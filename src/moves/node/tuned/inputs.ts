import type { PlainTensors } from "../../../models/embedded/runtime.ts";
import type { TurnWords } from "../../features.ts";
import { knownRows } from "../../network/linear.ts";
import { wordPieces } from "../../word-pieces.ts";

export interface Piece {
  id: number;
  isHis: boolean;
  /** Its rows of the `features` weights. */
  features: number[];
  /** The clause that it belongs to, or -1. */
  clause: number;
}

export interface Vocabularies {
  pieces: ReadonlyMap<string, number>;
  features: ReadonlyMap<string, number>;
}

/** Bounds the length of a sequence, whatever is typed. */
const MOST_PIECES_A_WORD = 4;
const UNSEEN = -10_000;

/** The trainee's words and then the end of his last line, as one sequence. */
export function piecesOf(turn: TurnWords, { pieces, features }: Vocabularies): Piece[] {
  function mark(name: string, isHis: boolean): Piece {
    return { id: pieces.get(name) as number, isHis, features: [], clause: -1 };
  }
  function spell(word: string, names: readonly string[], clause: number): Piece[] {
    const ids = wordPieces(word, pieces).slice(0, MOST_PIECES_A_WORD);
    const rest = { isHis: clause < 0, features: knownRows(names, features), clause };
    return (ids.length > 0 ? ids : [pieces.get("[UNK]") as number]).map((id) => ({ id, ...rest }));
  }
  const clauses = turn.clauseLengths.flatMap((length, clause) => Array<number>(length).fill(clause));
  const own = turn.words.flatMap((word, at) => spell(word, turn.features[at] ?? [], clauses[at] as number));
  const his = turn.hisWords.flatMap(({ text, mark }) => spell(text, [`mark:${mark}`], -1));
  return [mark("[CLS]", false), ...own, mark("[SEP]", false), ...his];
}

/** Sequences padded to one length. `pooling` averages the pieces of each clause, a row for each. */
export function tunedInputs(sequences: readonly Piece[][], featureCount: number): PlainTensors {
  const length = Math.max(...sequences.map((sequence) => sequence.length));
  const dims = [sequences.length, length];
  const size = sequences.length * length;
  const [pieces, speakers] = [new Int32Array(size), new Int32Array(size)];
  const features = new Float32Array(size * featureCount);
  const padding = new Float32Array(size).fill(UNSEEN);
  const clauses: number[][] = [];
  sequences.forEach((sequence, turn) => {
    const first = clauses.length;
    sequence.forEach((piece, place) => {
      const at = turn * length + place;
      pieces[at] = piece.id;
      speakers[at] = Number(piece.isHis);
      padding[at] = 0;
      for (const feature of piece.features) features[at * featureCount + feature] = 1;
      if (piece.clause >= 0) clauses[first + piece.clause] = [...(clauses[first + piece.clause] ?? []), at];
    });
  });
  const pooling = new Float32Array(clauses.length * size);
  clauses.forEach((members, clause) => {
    for (const at of members) pooling[clause * size + at] = 1 / members.length;
  });
  return {
    pieces: { type: "int32", data: pieces, dims },
    places: { type: "int32", data: Int32Array.from({ length }, (_, place) => place), dims: [length] },
    speakers: { type: "int32", data: speakers, dims },
    flags: { type: "float32", data: features, dims: [...dims, featureCount] },
    padding: { type: "float32", data: padding, dims: [sequences.length, 1, 1, length] },
    pooling: { type: "float32", data: pooling, dims: [clauses.length, size] },
  };
}
