import { type Clause, splitClauses } from "../../src/moves/clauses.ts";
import { type TurnWords, turnWords } from "../../src/moves/features.ts";
import { hisLines, namesNothing } from "../../src/moves/his-line.ts";
import { LABELS, type Label } from "../../src/moves/labels.ts";
import type { Example } from "./examples.ts";
import { misspelt } from "./misspelling.ts";
import { Random } from "./random.ts";

/** One example's part of a training turn. Labels belong to the whole example, not to any one clause. */
export interface Part {
  /** The turn's clauses that it reaches into. */
  clauses: number[];
  /** The outputs that it has. */
  present: readonly string[];
  unjudged: readonly Label[];
}

export type Sample = TurnWords & { parts: Part[] };

export interface Syllabus {
  outputs: string[];
  /** The examples, varied afresh each time. */
  draw(random: Random): Sample[];
}

export type EncodedSample = Sample & { vectors: Float32Array[] };

/** The names that occur at least `least` times. */
export function commonNames(names: readonly string[], least: number): string[] {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].flatMap(([name, count]) => (count >= least ? [name] : [])).sort();
}

const OPENERS = [
  "Okay.",
  "Okay,",
  "Right.",
  "Mm-hmm.",
  "Yeah.",
  "Yeah, yeah.",
  "All right, so",
  "So",
  "And",
  "Well,",
  "Look,",
  "Listen,",
  "Now,",
  "Okay, so,",
  "Hey,",
  "I mean,",
  "Uh-huh. Okay.",
];
const ASIDES = ["you know,", "like,", "I mean,", "kind of", "sort of", "just", "actually"];
const ADDRESSES = [
  "mate",
  "sir",
  "man",
  "pal",
  "buddy",
  "my friend",
  "love",
  "brother",
  "ma'am",
  "okay",
  "Tom",
  "Ray",
  "Maria",
  "Danny",
];

function leansOnHisLine(example: Example): boolean {
  const clauses = splitClauses(example.text);
  // "It's on its way" takes its subject from his line.
  if (example.previous && example.subjects.length > 0) return true;
  return namesNothing(clauses) || clauses.flatMap((clause) => clause.words).length < 5;
}

/** People hesitate, start again and add a name. */
function spokenLoosely(text: string, random: Random): string {
  const words = text.split(" ");
  const at = Math.floor(random.next() * words.length);
  if (words.length > 5 && random.chance(0.12)) words.splice(at, 0, random.pick(ASIDES));
  else if (words.length > 5 && random.chance(0.06)) words.splice(at, 0, ...words.slice(at, at + 2));
  const said = words.join(" ");
  return random.chance(0.1) ? said.replace(/[.?!]$/, `, ${random.pick(ADDRESSES)}$&`) : said;
}

/** A reflection is often offered with a rising tone, which may or may not make it a question too. */
function offeredTentatively(piece: Example, random: Random): Example {
  const reflects = piece.labels.length === 1 && /^(?:reflection|emotion_label)$/.test(piece.labels[0] ?? "");
  if (!reflects || !random.chance(0.15)) return piece;
  return { ...piece, text: piece.text.replace(/\.$/, "?"), unjudged: ["closed_question", "ask"] };
}

function overlapping(clauses: readonly Clause[], start: number, end: number): number[] {
  return clauses.flatMap(({ span }, index) => (span.start < end && span.end > start ? [index] : []));
}

function outputsOf({ labels, subjects }: Example): string[] {
  return [...new Set([...labels, ...subjects.map(({ label, subject }) => `${label}:${subject}`)])];
}

function toSample(pieces: readonly Example[], previous: string, bare: boolean): Sample {
  const texts = pieces.map(({ text }) => (bare ? unpunctuated(text) : text));
  const clauses = splitClauses(texts.join(" "));
  let start = 0;
  const parts = pieces.map((piece, index): Part => {
    const end = start + (texts[index] ?? "").length;
    const reached = overlapping(clauses, start, end);
    start = end + 1;
    return { clauses: reached, present: outputsOf(piece), unjudged: piece.unjudged };
  });
  return {
    ...turnWords(clauses, hisLines(previous)),
    parts: parts.filter((part) => part.clauses.length > 0),
  };
}

function unpunctuated(text: string): string {
  return text.replace(/[^\p{L}\p{N}'’ ]/gu, " ");
}

/**
 * Every example once, varied as real turns vary: run together with another, loosely spoken, stripped of its
 * punctuation, and with or without a line before it (or else having one would itself hint at the label).
 */
function drawSamples(examples: readonly Example[], random: Random): Sample[] {
  const standalone = examples.filter((example) => !leansOnHisLine(example));
  const canStandAlone = new Set(standalone);
  const hisSayings = examples.flatMap((example) => example.previous || []);
  const samples = examples.map((example) => {
    const pieces: Example[] = [
      offeredTentatively({ ...example, text: spokenLoosely(example.text, random) }, random),
    ];
    let previous = example.previous;
    if (canStandAlone.has(example) && random.chance(previous ? 0.2 : 0.3)) {
      previous = previous ? "" : random.pick(hisSayings);
    }
    if (previous && random.chance(0.12)) previous = `${random.pick(hisSayings)} ${previous}`;
    if (random.chance(0.18)) {
      const other = random.pick(standalone);
      const answers = example.labels.includes("yes") || example.labels.includes("no");
      pieces.splice(answers || random.chance(0.5) ? 1 : 0, 0, other);
      if (other.labels.includes("reflection")) previous = `${other.previous} ${previous}`;
    }
    if (canStandAlone.has(example) && random.chance(0.15)) {
      pieces.unshift({
        text: random.pick(OPENERS),
        previous: "",
        labels: [],
        subjects: [],
        unjudged: ["yes"],
      });
    }
    const isBare = random.chance(0.4);
    const isMisspelt = isBare && random.chance(0.4);
    const heard = pieces.map((piece) =>
      isMisspelt ? { ...piece, text: misspelt(piece.text, random) } : piece,
    );
    return toSample(heard, isBare && random.chance(0.3) ? unpunctuated(previous) : previous, isBare);
  });
  return samples.filter((sample) => sample.words.length > 0);
}

/** `extras` gives examples that are made or chosen anew for each drawing. */
export function syllabusOf(examples: readonly Example[], extras: (random: Random) => Example[]): Syllabus {
  const joined = [...examples, ...extras(new Random(1))].flatMap(outputsOf).sort();
  return {
    outputs: [...new Set([...LABELS, ...joined])],
    draw: (random) => drawSamples([...examples, ...extras(random)], random),
  };
}
