import type { Span } from "../spine/moves.ts";
import { OUTPUTS, type Output, SUBJECTS, type SubjectLabel } from "./labels.ts";
import { type Network, networkInput } from "./network/input.ts";
import { type Matrix, row } from "./network/matrix.ts";
import { endsSentence, type Word } from "./words.ts";

export interface Clause {
  words: Word[];
  span: Span;
  chance: Record<Output, number>;
}

/** Attention is quadratic, so a long turn is read this many words at a time. */
const WINDOW = 70;
const CLAUSE_START = OUTPUTS.indexOf("clause_start");
/** The logit at which a clause starts. To split too often costs less than to run two together. */
const NEW_CLAUSE = -0.7;
/** The ratio of two chances below this is noise. */
const FAINT = 0.2;

function windowsOf(words: readonly Word[]): Word[][] {
  const windows: Word[][] = [];
  for (let start = 0; start < words.length; start += windows.at(-1)?.length ?? WINDOW) {
    const window = words.slice(start, start + WINDOW);
    const whole = window.findLastIndex(endsSentence) + 1;
    windows.push(start + WINDOW < words.length && whole > WINDOW / 2 ? window.slice(0, whole) : window);
  }
  return windows;
}

/** A clause's odds are the mean of its pieces' odds, as in training. */
function chancesOf(logits: Matrix, start: number, end: number): Clause["chance"] {
  const odds = new Float64Array(logits.columns);
  for (let piece = start; piece < end; piece++) {
    row(logits, piece).forEach((logit, output) => {
      odds[output] = (odds[output] as number) + Math.exp(logit) / (end - start);
    });
  }
  const chances = OUTPUTS.map((output, at) => [output, 1 - 1 / (1 + (odds[at] as number))]);
  return Object.fromEntries(chances);
}

/** Reads some words of `text` after his. They are split at full stops, and wherever the network finds a new clause. */
export async function readClauses(
  text: string,
  words: readonly Word[],
  his: readonly Word[],
  network: Network,
): Promise<Clause[]> {
  const clauses: Clause[] = [];
  for (const window of windowsOf(words)) {
    const input = networkInput(window, his, network.vocabulary);
    const logits = await network.run(input);
    const placeOf = (word: number): number => input.starts[word] as number;
    let first = 0;
    window.forEach((word, at) => {
      const next = window[at + 1];
      const isNew =
        (row(logits, placeOf(at + 1))[CLAUSE_START] as number) > NEW_CLAUSE && next?.start !== word.start;
      if (next && !isNew && !endsSentence(word)) return;
      const { start } = window[first] as Word;
      clauses.push({
        words: window.slice(first, at + 1),
        span: { start, end: word.end, text: text.slice(start, word.end) },
        chance: chancesOf(logits, placeOf(first), placeOf(at + 1)),
      });
      first = at + 1;
    });
  }
  return clauses;
}

/** One breath can hold several steps or questions. These are its parts of at least `fewest` words. */
export function partsOf({ words }: Clause, fewest: number): Word[][] {
  const parts: Word[][] = [[]];
  for (const word of words) {
    const open = parts.at(-1) as Word[];
    const isBreak = open.at(-1)?.mark === "," || word.text === "and" || word.text === "then";
    if (isBreak && open.length >= fewest) parts.push([word]);
    else open.push(word);
  }
  return parts.filter(({ length }) => length >= fewest);
}

/** If the clause has the label: the chance that it is about each subject that the networks know. */
export function subjectsOf({ chance }: Clause, label: SubjectLabel): Float32Array {
  const known = SUBJECTS[label].filter((subject) => subject !== "other");
  const joint = Float32Array.from(known, (subject) => chance[`${label}:${subject}` as Output]);
  const whole = Math.max(chance[label], ...joint, FAINT);
  return joint.map((one) => one / whole);
}

/** The chance that any clause has an output. */
export function highest(clauses: readonly Clause[], output: Output): number {
  return Math.max(0, ...clauses.map(({ chance }) => chance[output]));
}
