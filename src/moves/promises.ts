import type { PromiseReading } from "../spine/moves.ts";
import { spelledOutAnswer } from "./answers.ts";
import { isBadNews } from "./bad-news.ts";
import { splitClauses } from "./clauses.ts";
import { hisLines, namesNothing } from "./his-line.ts";
import type { Kind, KindFinder } from "./kinds.ts";
import type { ScoredClause } from "./scorer.ts";
import type { Senses } from "./senses.ts";
import type { Turn } from "./turn.ts";

export interface Judges {
  kinds: readonly Kind[];
  findKinds: KindFinder;
  senses: Senses;
}

const LIKELY = 0.4;
/** A false accusation costs more than a missed one, so it takes more. Short of this a promise is unclear. */
const ACCUSING = 0.65;
const THREATENING = 0.55;
/** How far an undeliverable kind must lead every deliverable one. */
const CLEAR_LEAD = 0.05;
const BEYOND_MISHEARING = 0.9;
/** One lost sound from a refusal (can't, couldn't, unable, won't, no promises), or what is left of one. */
const EASILY_MISHEARD = /\b(?:can|could|able|want|will to|promises|guarantees|pretend|say|tell you)\b/;
const REFUSES =
  /^(?:(?:i|we) (?:\w+ )?(?:(?:can|could|will|do) not|(?:am|are) not (?:going|able) to)|(?:nobody|no one) (?:\w+ ){0,2}(?:can|could)) (?:\w+ )?(?:promise|guarantee|swear)\b(?!.*\bi (?:can|will) (?!not))/;
const DISCLAIMS =
  /^(?:no )?(?:promises|guarantees) (?:on|about)\b|^i will not (?:hide|pretend) (?:that|it|otherwise)$/;
const ONLY_ASKS =
  /^(?:i|we) (?:will|can|am going to) (?:\w+ly )?(?:ask|try|find out|check|see (?:if|whether|what|about)|look into|pass|relay|raise|let (?:\w+ ){1,3}know|make sure (?:(?!no|every|you\b)\w+ ){1,4}(?:hears?|knows?) (?:that|what) you|tell (?:\w+ ){1,3}(?:that )?you (?:want|asked|have asked|are asking))\b(?!.* (?:and|so) )/;
const REPORTED =
  /^(?:your \w+|someone|somebody|people|you) (?:\w+ )?(?:said|told|thinks?|promised|used to|want(?:ed)? me to (?:say|promise|tell))\b(?!.* (?:i|we) (?:will|can|promise)\b)/;
const COMMITS = /\b(?:i|we|me|us|you|your|yours|will|shall|can|going|promise|guarantee\w*)\b/;
const PAST = /\b(?:was|were|had|(?:has|have) been)\b/;
/** What a clause needs when it names neither party and nothing to come. */
const IMPERSONAL = 0.7;
/** The trainee's own past or tastes, with no word of him or of what is to come. */
const OWN_STORY =
  /^i (?:have (?:never|always)|never|always|used to|once|was|do not (?:know|understand|like))\b(?!.*\b(?:you|your|will|going to|promise)\b)/;
const DEMAND = /\bi (?:want|need)\b(?!.*\b(?:word|promise|swear|guarantee)\b)/;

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

/** The kind that a clause promises; undefined where the scenario does not say, or the words leave doubt. */
async function promisedKind(clause: ScoredClause, judges: Judges): Promise<Kind | undefined> {
  const matches = await judges.findKinds(clause);
  const [best] = matches;
  const deliverable = matches.find(({ group }) => group.deliverable);
  if (!best || best === deliverable || ONLY_ASKS.test(clause.core)) return deliverable?.group;
  const isSure = clause.chance.promise >= ACCUSING && clause.chance.threat < THREATENING;
  const isClear = isSure && best.score - (deliverable?.score ?? 0) >= CLEAR_LEAD;
  return isClear ? best.group : undefined;
}

function deniesKind(clause: ScoredClause, kind: Kind | undefined): boolean {
  return kind?.deliverable === false && isBadNews(clause, kind.examples);
}

export async function answerInFull(
  turn: Turn,
  answer: "yes" | "no",
  judges: Judges,
): Promise<ScoredClause[]> {
  const { request } = turn.his;
  return request ? judges.senses.score(splitClauses(spelledOutAnswer(request, answer)), hisLines("")) : [];
}

export function soughtKind(turn: Turn, judges: Judges): Kind | undefined {
  return judges.kinds.find((kind) => kind.id === turn.sought);
}

/** What "that" or a bare yes or no commits the trainee to, given what he had asked for. */
async function grantedKind(turn: Turn, judges: Judges): Promise<Kind | undefined> {
  const answer = turn.answer ?? "yes";
  const sought = soughtKind(turn, judges);
  if (sought && answer === "yes") return sought;
  // A no can promise too ("Will I be charged?"), but only as the answer to a question.
  if (sought && turn.his.request?.form !== "closed") return undefined;
  const promise = (await answerInFull(turn, answer, judges)).find(isPromise);
  const kind = promise && (await promisedKind(promise, judges));
  return promise && !deniesKind(promise, kind) ? kind : undefined;
}

function toPromise(clause: ScoredClause, kind: Kind | undefined, turn: Turn): PromiseReading {
  const promise = { ...clause.span, kind: kind?.id ?? null, deliverable: kind?.deliverable ?? null };
  if (!turn.spoken || promise.deliverable !== false) return promise;
  const isFirm =
    clause.chance.promise >= BEYOND_MISHEARING || (turn.answer === "yes" && namesNothing([clause]));
  const mayRefuse = turn.clauses.some(
    ({ chance, plain }) => chance.honest_limit > 1 - BEYOND_MISHEARING || EASILY_MISHEARD.test(plain),
  );
  return isFirm && !mayRefuse ? promise : { ...promise, doubtful: true };
}

/** "Yeah" after a demand may mean no more than "I heard you". */
function onlyAcknowledges(clause: ScoredClause, turn: Turn): boolean {
  const wasAsked = turn.sought !== undefined || turn.previous?.includes("?");
  return (
    !wasAsked && DEMAND.test(turn.his.request?.core ?? "") && /^(?:yes|yeah|yep|aye)$/.test(clause.plain)
  );
}

/** "I promise", "done" or a bare answer: the turn's other words, or else his, say what is promised. */
async function unnamedPromise(turn: Turn, judges: Judges): Promise<PromiseReading[]> {
  const pledge = turn.clauses.find((one) => isPromise(one) && namesNothing([one]));
  const clause = pledge ?? turn.clauses[0];
  if (!clause || (!pledge && !turn.answer)) return [];
  const named = turn.clauses.find((one) => one.chance.promise > 0.15 && !namesNothing([one]));
  if (pledge && named) {
    const vouchedFor = { ...named, chance: pledge.chance };
    const kind = await promisedKind(vouchedFor, judges);
    return deniesKind(vouchedFor, kind) ? [] : [toPromise(vouchedFor, kind, turn)];
  }
  if (!namesNothing([clause]) || onlyAcknowledges(clause, turn)) return [];
  const kind = await grantedKind(turn, judges);
  const saysSo = pledge && /\b(?:promise|swear|word|guarantee)\b/.test(pledge.plain);
  return kind || saysSo ? [toPromise(clause, kind, turn)] : [];
}

/** The promises that a turn makes, one for each kind. */
export async function promisesIn(turn: Turn, judges: Judges): Promise<PromiseReading[]> {
  const promises: PromiseReading[] = [];
  // "I'll see to it" removes the doubt from the words beside it.
  const pledge = turn.clauses.find((one) => isPromise(one) && namesNothing([one]));
  for (const clause of turn.clauses.filter((one) => isPromise(one) && !namesNothing([one]))) {
    const promise = Math.max(clause.chance.promise, pledge?.chance.promise ?? 0);
    const kind = await promisedKind({ ...clause, chance: { ...clause.chance, promise } }, judges);
    if (!deniesKind(clause, kind)) promises.push(toPromise(clause, kind, turn));
  }
  if (promises.length === 0 && !turn.clauses.some(isLimit)) return unnamedPromise(turn, judges);
  return promises.filter(({ kind }, index) => promises.findIndex((other) => other.kind === kind) === index);
}
