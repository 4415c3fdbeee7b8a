import type { Gist } from "../spine/gists.ts";
import { chanceOf, gistChances } from "./gists.ts";
import type { Label } from "./labels.ts";
import type { ScoredClause } from "./scorer.ts";
import type { Senses } from "./senses.ts";

/** Kinds of remark that neither commit to anything nor attack him. */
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
const DOUBTED: [Label, readonly Gist[]][] = [
  ["promise", IDLE],
  ["threat", IDLE],
  ["insult", IDLE],
  ["dismissal", IDLE],
  ["reflection", NEW_MATTER],
  ["emotion_label", NEW_MATTER],
];
/** No move is found on less than this, so such a clause needs no second opinion. */
const FAINT = 0.05;
/** The chance of small talk that is let pass. */
const TOLERATED = 0.3;
/** What certain small talk divides a move's odds by. */
const MOST_DOUBT = 60;

function doubted(chance: number, smallTalk: number): number {
  const share = Math.max(0, smallTalk - TOLERATED) / (1 - TOLERATED);
  const kept = chance / MOST_DOUBT ** share;
  return kept / (kept + 1 - chance);
}

/**
 * "It'll be dark soon" is worded like a promise, and "you sound like you have a cold" like a reflection. A clause
 * whose gist is small talk has its chances of such moves lowered.
 */
export async function withSmallTalkDoubted(clause: ScoredClause, senses: Senses): Promise<ScoredClause> {
  const inDoubt = DOUBTED.filter(([label]) => clause.chance[label] >= FAINT);
  if (inDoubt.length === 0) return clause;
  const gists = await gistChances(clause.span.text + (clause.marked ? "?" : ""), senses);
  const chance = { ...clause.chance };
  for (const [label, kinds] of inDoubt) chance[label] = doubted(chance[label], chanceOf(kinds, gists));
  return { ...clause, chance };
}
