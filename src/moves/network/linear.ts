import { addRow, type Matrix, meanOf, normalise, row, zeros } from "./matrix.ts";

/** A clause as rows of a weight matrix, each with the share that it counts for. */
export type LinearInput = { row: number; share: number }[];

export interface WordsToWeigh {
  words: readonly string[];
  vectors: readonly Float32Array[];
  features: readonly string[][];
  clauseLengths: readonly number[];
}

function clauseRanges(lengths: readonly number[]): [number, number][] {
  let end = 0;
  return lengths.map((length) => {
    end += length;
    return [end - length, end];
  });
}

export function numbered(names: readonly string[]): Map<string, number> {
  return new Map(names.map((name, index) => [name, index]));
}

export function knownRows(names: readonly string[], rows: ReadonlyMap<string, number>): number[] {
  return names.map((name) => rows.get(name)).filter((index) => index !== undefined);
}

/** Each clause's features and pairs of neighbouring words. */
export function clauseTerms({ words, features, clauseLengths }: Omit<WordsToWeigh, "vectors">): string[][] {
  return clauseRanges(clauseLengths).map(([start, end]) => {
    const pairs = words
      .slice(start, end)
      .map((word, at) => `${at === 0 ? "^" : words[start + at - 1]} ${word}`);
    return [...new Set([...features.slice(start, end).flat(), ...pairs])];
  });
}

/** The weights have a row for each term, then one for each dimension of a meaning, then the bias. */
export function linearInput(
  terms: readonly string[],
  meaning: Float32Array,
  rows: ReadonlyMap<string, number>,
): LinearInput {
  const share = 1 / Math.sqrt(terms.length);
  const input = knownRows(terms, rows).map((index) => ({ row: index, share }));
  for (let at = 0; at <= meaning.length; at++) input.push({ row: rows.size + at, share: meaning[at] ?? 1 });
  return input;
}

export function linearInputs(turn: WordsToWeigh, rows: ReadonlyMap<string, number>): LinearInput[] {
  const terms = clauseTerms(turn);
  return clauseRanges(turn.clauseLengths).map(([start, end], clause) =>
    linearInput(terms[clause] ?? [], normalise(meanOf(turn.vectors.slice(start, end))), rows),
  );
}

/** Blind to context, but quick to learn a rare word, so its mistakes differ from the network's. */
export function runLinear(weights: Matrix, inputs: readonly LinearInput[]): Matrix {
  const logits = zeros(inputs.length, weights.columns);
  inputs.forEach((input, clause) => {
    const sum = row(logits, clause);
    for (const term of input) addRow(sum, weights, term.row, term.share);
  });
  return logits;
}
