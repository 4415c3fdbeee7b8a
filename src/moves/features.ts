import type { Clause } from "./clauses.ts";
import { cuesOf } from "./cues.ts";
import { echoes, echoShare, type HisLines } from "./his-line.ts";
import type { Word } from "./words.ts";

/** A turn as the models take it. */
export interface TurnWords {
  words: string[];
  /** For each word, what grammar and his lines say about it. */
  features: string[][];
  clauseLengths: number[];
  hisWords: readonly Word[];
}

/** Below this many content words, his lines say too little to tell whether they are being echoed. */
export const ENOUGH_SAID = 2;

function clauseFeatures(clause: Clause, his: HisLines): string[] {
  const echo = his.stems.size < ENOUGH_SAID ? "unknown" : Math.ceil(echoShare(clause, his) * 3);
  return [
    `form:${clause.form}`,
    `echo:${echo}`,
    ...(clause.marked ? ["marked"] : []),
    ...(his.request ? ["requested"] : []),
    ...cuesOf(clause).map((cue) => `cue:${cue}`),
  ];
}

function wordFeatures(clauses: readonly Clause[], his: HisLines): string[][] {
  return clauses.flatMap((clause) => {
    const shared = clauseFeatures(clause, his);
    return clause.words.map(({ text, mark }, index) => [
      `word:${text}`,
      ...shared,
      ...(index === 0 ? ["first"] : []),
      // A last full stop says nothing, and a recogniser may leave it out.
      ...(mark && (clause !== clauses.at(-1) || index < clause.words.length - 1) ? [`mark:${mark}`] : []),
      ...(echoes(text, his) ? ["echoed"] : []),
    ]);
  });
}

export function turnWords(clauses: readonly Clause[], his: HisLines): TurnWords {
  return {
    words: clauses.flatMap(({ words }) => words.map(({ text }) => text)),
    features: wordFeatures(clauses, his),
    clauseLengths: clauses.map(({ words }) => words.length),
    hisWords: his.lastWords,
  };
}
