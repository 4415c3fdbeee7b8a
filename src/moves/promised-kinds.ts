import { furtherSubjects, sharesPlainly } from "./agreement.ts";
import { isBadNews } from "./bad-news.ts";
import type { Kind, KindFinder, KindMatch } from "./kinds.ts";
import type { ScoredClause } from "./scorer.ts";
import type { Senses } from "./senses.ts";

export interface Judges {
  kinds: readonly Kind[];
  findKinds: KindFinder;
  senses: Senses;
}

/** A false accusation costs more than a missed one, so it takes more. Short of this a promise is unclear. */
const ACCUSING = 0.65;
const THREATENING = 0.55;
/** How far an undeliverable kind must lead every deliverable one. */
const CLEAR_LEAD = 0.05;
/** The models have seen bad news on the subjects that they know, so there this chance outweighs `isBadNews`. */
const NO_BAD_NEWS = 0.9;
const ONLY_ASKS =
  /^(?:i|we) (?:will|can|am going to) (?:\w+ly )?(?:ask|try|find out|check|see (?:if|whether|what|about)|look into|pass|relay|raise|let (?:\w+ ){1,3}know|make sure (?:(?!no|every|you\b)\w+ ){1,4}(?:hears?|knows?) (?:that|what) you|tell (?:\w+ ){1,3}(?:that )?you (?:want|asked|have asked|are asking))\b(?!.* (?:and|so) )/;

function isDenied(clause: ScoredClause, match: KindMatch): boolean {
  if (match.group.deliverable || (sharesPlainly(match) && clause.chance.promise >= NO_BAD_NEWS)) return false;
  return isBadNews(clause, match.group.examples);
}

/**
 * What a clause that is worded as a promise commits to. It is null where the scenario does not say or the words
 * leave doubt, and there is nothing at all where the clause turns out to be bad news.
 */
export async function promisedKinds(clause: ScoredClause, judges: Judges): Promise<(KindMatch | null)[]> {
  const matches = await judges.findKinds(clause, "promise");
  const [best] = matches;
  const deliverable = matches.find(({ group }) => group.deliverable);
  if (!best || ONLY_ASKS.test(clause.core)) return [deliverable ?? null];
  const isSure = clause.chance.promise >= ACCUSING && clause.chance.threat < THREATENING;
  const further = furtherSubjects(clause, matches).filter(({ group }) => isSure || group.deliverable);
  const leads = best.score - (deliverable?.score ?? 0) >= CLEAR_LEAD || further.length > 0;
  if (best !== deliverable && !(isSure && leads)) return isDenied(clause, best) ? [] : [null];
  return [best, ...further].filter((match) => !isDenied(clause, match));
}
