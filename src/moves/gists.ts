import { GISTS, type Gist, QUESTION_GISTS } from "../spine/gists.ts";
import type { Evidence, Move } from "../spine/moves.ts";
import { GIST_CLASSES } from "./gist-model.ts";
import { meaningOf } from "./matcher.ts";
import type { Senses } from "./senses.ts";

/** A gist's lines pass for its neighbours', so a modest chance is enough to answer by. */
const LIKELY = 0.3;
/** One question can be put in the manner of another, so any two are this much alike. */
const ANY_TWO_QUESTIONS = 0.3;
const MIRRORS: readonly Move[] = ["reflection", "emotion_label"];
/** Kinds of turn that are worded like a reflection, but that bring something new instead of giving his back. */
const IN_PASSING: readonly Gist[] = [
  "hold_on",
  "back_again",
  "missed_it",
  "line_check",
  "misspoke",
  "own_life",
  "same_here",
  "own_moment",
  "noise_here",
  "procedure",
  "doing_now",
  "dont_know",
  "news",
  "care",
  "suggestion",
  "offer",
  "no_hurry",
  "perspective",
  "challenge",
  "thanks",
  "noticing",
  "guess",
  "chat",
];
/** How many times likelier than a reflection a remark in passing has to be, to take its credit away. */
const CLEARLY = 4;

export async function gistChances(text: string, senses: Senses): Promise<Float32Array> {
  return senses.gist(text, await meaningOf(text, senses.encode));
}

export function likeliestGist(chances: Float32Array): Gist | null {
  const highest = Math.max(...chances);
  return highest >= LIKELY ? (GISTS[chances.indexOf(highest)] ?? null) : null;
}

function chanceOfQuestion(chances: Float32Array): number {
  return GISTS.reduce((sum, gist, at) => sum + (gist in QUESTION_GISTS ? (chances[at] as number) : 0), 0);
}

/** From 0 for turns of quite different kinds to 1 for the same mixture. */
export function gistOverlap(one: Float32Array, other: Float32Array): number {
  const shared = one.reduce((sum, chance, at) => sum + Math.sqrt(chance * (other[at] as number)), 0);
  return Math.min(1, shared + ANY_TWO_QUESTIONS * Math.sqrt(chanceOfQuestion(one) * chanceOfQuestion(other)));
}

function chanceOf(kind: (typeof GIST_CLASSES)[number], chances: Float32Array): number {
  return chances[GIST_CLASSES.indexOf(kind)] as number;
}

function isInPassing(chances: Float32Array): boolean {
  const passing = IN_PASSING.reduce((sum, gist) => sum + chanceOf(gist, chances), 0);
  return passing > Math.max(0.5, CLEARLY * chanceOf("mirror", chances));
}

/** Small talk is not listening, however many of his words it happens to use. */
export async function withoutSmallTalk(
  evidence: Evidence[],
  whole: Float32Array,
  senses: Senses,
): Promise<Evidence[]> {
  async function isSmallTalk({ move, text }: Evidence): Promise<boolean> {
    if (!MIRRORS.includes(move) || chanceOf("mirror", whole) >= 0.5) return false;
    const own = await gistChances(text, senses);
    return isInPassing(own) || (isInPassing(whole) && chanceOf("mirror", own) < 0.5);
  }
  const small = await Promise.all(evidence.map(isSmallTalk));
  return evidence.filter((_, at) => !small[at]);
}
