import { GISTS, type Gist } from "../spine/gists.ts";
import { splitClauses } from "./clauses.ts";
import { linearInput, numbered, runLinear } from "./network/linear.ts";
import { softmax } from "./network/matrix.ts";
import { type PackedMatrix, unpack } from "./network/packing.ts";
import { isContentWord } from "./words.ts";

/** `mirror` gives the character's words or feelings back, and `move` is any other turn that its moves describe. */
export const GIST_CLASSES: readonly (Gist | "mirror" | "move")[] = [...GISTS, "mirror", "move"];

export interface GistFile {
  terms: string[];
  weights: PackedMatrix;
}

/** The chance of each of `GIST_CLASSES`, given some words and their meaning. */
export type GistModel = (text: string, meaning: Float32Array) => Float32Array;

function runsOf(words: readonly string[], length: number): string[] {
  return words.slice(length - 1).map((_, at) => words.slice(at, at + length).join(" "));
}

/** A meaning mostly says what the words are about. Their frame ("do you _ a _") says what they are doing. */
export function gistTerms(text: string): string[] {
  const terms = splitClauses(text).flatMap(({ core, plain, form, marked }) => {
    const words = (core || plain).split(" ");
    const frame = words
      .map((word) => (isContentWord(word) ? "_" : word))
      .filter((word, at, all) => word !== "_" || all[at - 1] !== "_");
    return [
      `form:${form}`,
      ...(marked ? ["marked"] : []),
      ...plain.split(" "),
      ...runsOf(["^", ...words, "$"], 2),
      ...runsOf(["^", ...frame, "$"], 2),
      ...runsOf(["^", ...frame], 3),
      ["^", ...words.slice(0, 2)].join(" "),
    ];
  });
  return [...new Set(terms)];
}

export function gistModel(file: GistFile): GistModel {
  const rows = numbered(file.terms);
  const weights = unpack(file.weights);
  return (text, meaning) => softmax(runLinear(weights, [linearInput(gistTerms(text), meaning, rows)]).values);
}
