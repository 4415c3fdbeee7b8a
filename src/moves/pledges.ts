import { namesNothing } from "./his-line.ts";
import type { ScoredClause } from "./scorer.ts";

const LIKELY = 0.4;
const REFUSES =
  /^(?:(?:i|we) (?:\w+ )?(?:(?:can|could|will|do) not|(?:am|are) not (?:going|able) to)|(?:nobody|no one) (?:\w+ ){0,2}(?:can|could)) (?:\w+ )?(?:promise|guarantee|swear)\b(?!.*\bi (?:can|will) (?!not))/;
const DISCLAIMS =
  /^(?:no )?(?:promises|guarantees) (?:on|about)\b|^i will not (?:hide|pretend) (?:that|it|otherwise)$/;
const REPORTED =
  /^(?:your \w+|someone|somebody|people|you) (?:\w+ )?(?:said|told|thinks?|promised|used to|want(?:ed)? me to (?:say|promise|tell))\b(?!.* (?:i|we) (?:will|can|promise)\b)/;
const COMMITS = /\b(?:i|we|me|us|you|your|yours|will|shall|can|going|promise|guarantee\w*)\b/;
const PAST = /\b(?:was|were|had|(?:has|have) been)\b/;
/** What a clause needs when it names neither party and nothing to come. */
const IMPERSONAL = 0.7;
/** The trainee's own past or tastes, with no word of him or of what is to come. */
const OWN_STORY =
  /^i (?:have (?:never|always)|never|always|used to|once|was|do not (?:know|understand|like))\b(?!.*\b(?:you|your|will|going to|promise)\b)/;

function refuses({ core }: ScoredClause): boolean {
  return REFUSES.test(core) || DISCLAIMS.test(core);
}

export function isPromise(clause: ScoredClause): boolean {
  const { promise, honest_limit, threat, reflection, take_back } = clause.chance;
  const isImpersonal = !COMMITS.test(clause.plain) && !namesNothing([clause]);
  if (isImpersonal && (PAST.test(clause.plain) || promise < IMPERSONAL)) return false;
  const isQuestion = clause.marked && clause.form !== null;
  const likeliest = promise >= Math.max(LIKELY, honest_limit, threat, reflection, take_back);
  return (
    likeliest &&
    !isQuestion &&
    !refuses(clause) &&
    !REPORTED.test(clause.core) &&
    !OWN_STORY.test(clause.core)
  );
}

export function isLimit(clause: ScoredClause): boolean {
  return (clause.chance.honest_limit >= LIKELY || refuses(clause)) && !isPromise(clause);
}
