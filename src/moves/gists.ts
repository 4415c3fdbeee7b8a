import { GISTS, type Gist } from "../spine/gists.ts";
import type { Evidence, Move } from "../spine/moves.ts";
import { GIST_CLASSES } from "./gist-model.ts";
import { meaningOf } from "./matcher.ts";
import type { Senses } from "./senses.ts";

/** A gist's lines pass for its neighbours', so a modest chance is enough to answer by. */
const LIKELY = 0.3;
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

/** From 0 for turns of quite different kinds to 1 for the same mixture. */
export function gistOverlap(one: Float32Array, other: Float32Array): number {
  return one.reduce((sum, chance, at) => sum + Math.sqrt(chance * (other[at] as number)), 0);
}

function isInPassing(chances: Float32Array): boolean {
  const chanceOf = (kind: (typeof GIST_CLASSES)[number]): number =>
    chances[GIST_CLASSES.indexOf(kind)] as number;
  const passing = IN_PASSING.reduce((sum, gist) => sum + chanceOf(gist), 0);
  return passing > Math.max(0.5, CLEARLY * chanceOf("mirror"));
}

/** Small talk is not listening, however many of his words it happens to use. */
export async function withoutSmallTalk(evidence: Evidence[], senses: Senses): Promise<Evidence[]> {
  const kept: Evidence[] = [];
  for (const found of evidence) {
    const isSmallTalk = MIRRORS.includes(found.move) && isInPassing(await gistChances(found.text, senses));
    if (!isSmallTalk) kept.push(found);
  }
  return kept;
}
