import type { Gist } from "./gists.ts";

export const MOVES = [
  "open_question",
  "closed_question",
  "reflection",
  "emotion_label",
  "affirmation",
  "encourager",
  "i_message",
  "pause",
  "introduction",
  "apology",
  "honest_limit",
  "proposal",
  "directive",
  "dismissal",
  "threat",
  "insult",
  "promise",
  "fourth_wall",
] as const;
export type Move = (typeof MOVES)[number];

/** Things a trainee does that move the character, but that are not moves of their own. */
export const CONDUCT = [
  "false_promise",
  "withdrawal",
  "suicide_question",
  "repetition",
  "interruption",
] as const;
export type MoverId = Move | (typeof CONDUCT)[number];

/** The words that showed something. `text` is the turn's text from `start` up to `end`. */
export interface Span {
  start: number;
  end: number;
  text: string;
}

export interface Evidence extends Span {
  move: Move;
  /** A formula that would fit any call ("I hear you"). It pays half. */
  stock?: boolean;
}

export interface PromiseReading extends Span {
  /** The scenario's kind of promise, or null where the scenario does not cover it. */
  kind: string | null;
  deliverable: boolean | null;
  /** Spoken, and may have been misheard: it counts only if the next turn confirms it. */
  doubtful?: boolean;
}

export interface Ask {
  fact: string;
  /** False when the fact needs a precise question and this one only comes near it. */
  precise: boolean;
}

/** What one trainee turn was read to do. The log keeps it, so a call replays the same under a later reader. */
export interface Reading {
  /** The name of the reader, for the brief. */
  reader: string;
  evidence: Evidence[];
  promises: PromiseReading[];
  /** Likeliest first. */
  asks: Ask[];
  /** The kinds of promise that the trainee said they cannot make. */
  limits: string[];
  /** The trainee took back something that they said earlier. */
  takesBack: boolean;
  /** A plain yes or no to the character's last line. */
  answer: "yes" | "no" | null;
  /** The scenario's topics that the turn is about, likeliest first; empty when none is close. */
  topics: string[];
  /** The kind of thing that was said: `unsure` when it could be several, and null when the moves say it all. */
  gist: Gist | "unsure" | null;
  asksAboutSuicide: boolean;
  asksToRepeat: boolean;
  /** The trainee asked to end the exercise, or disclosed that they themselves are at risk. */
  stop: "asked" | "at_risk" | null;
}

/** Each move that was found, once, in the order of the words. */
export function movesOf(reading: Reading): Move[] {
  return [...new Set(reading.evidence.map((evidence) => evidence.move))];
}

export function emptyReading(reader: string): Reading {
  return {
    reader,
    evidence: [],
    promises: [],
    asks: [],
    limits: [],
    takesBack: false,
    answer: null,
    topics: [],
    gist: null,
    asksAboutSuicide: false,
    asksToRepeat: false,
    stop: null,
  };
}
