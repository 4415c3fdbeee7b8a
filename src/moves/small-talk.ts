import type { Gist } from "../spine/gists.ts";
import { chanceOf, gistChances } from "./gists.ts";
import type { Label } from "./labels.ts";
import type { ScoredClause } from "./scorer.ts";
import type { Senses } from "./senses.ts";

/** Kinds of remark that commit to nothing. */
const IDLE: readonly Gist[] = [
  "hold_on",
  "back_again",
  "missed_it",
  "line_check",
  "own_life",
  "same_here",
  "own_moment",
  "noise_here",
  "care",
  "no_hurry",
  "thanks",
  "kind_word",
  "noticing",
  "guess",
  "chat",
];
/** These bring something new too, where a reflection gives his own words back. */
const NEW_MATTER: readonly Gist[] = [
  ...IDLE,
  "misspoke",
  "procedure",
  "doing_now",
  "dont_know",
  "news",
  "suggestion",
  "offer",
  "perspective",
  "challenge",
];
const ADVICE: readonly Gist[] = [...IDLE, "suggestion"];

/** For each move: the gists that tell against it. */
const DOUBTS: [Label, readonly Gist[]][] = [
  ["promise", ADVICE],
  ["reflection", NEW_MATTER],
  ["emotion_label", NEW_MATTER],
];
/** What certain small talk divides the odds of such a move by. */
const MOST_DOUBT = 60;
/** A move is seldom found on less than this, and finding the gist costs a run of the encoder. */
const FAINT = 0.05;
/** The chance of small talk that is let pass. */
const TOLERATED = 0.3;
const NAMES_A_PARTY = /\b(?:i|we|you|your)\b/;

function doubted(chance: number, smallTalk: number): number {
  const share = Math.max(0, smallTalk - TOLERATED) / (1 - TOLERATED);
  const kept = chance / MOST_DOUBT ** share;
  return kept / (kept + 1 - chance);
}

/**
 * "It'll be dark soon" is worded like a promise, and "you sound like you have a cold" like a reflection. A clause
 * whose gist is small talk has its chances of such moves lowered.
 */
export async function withSmallTalkDoubted(
  clause: ScoredClause,
  turnText: string,
  senses: Senses,
): Promise<ScoredClause> {
  const inDoubt = DOUBTS.filter(([label]) => clause.chance[label] >= FAINT);
  if (inDoubt.length === 0) return clause;
  // A few words that name neither party ("but it'll keep") take their sense from the rest of the turn.
  const leansOnTurn = clause.words.length <= 5 && !NAMES_A_PARTY.test(clause.plain);
  const gists = await gistChances(
    leansOnTurn ? turnText : clause.span.text + (clause.marked ? "?" : ""),
    senses,
  );
  const chance = { ...clause.chance };
  for (const [label, kinds] of inDoubt) chance[label] = doubted(chance[label], chanceOf(kinds, gists));
  return { ...clause, chance };
}
