import type { PromiseReading } from "../spine/moves.ts";
import { grantedKind } from "./granted.ts";
import { namesNothing } from "./his-line.ts";
import type { Kind } from "./kinds.ts";
import { isLimit, isPromise } from "./pledges.ts";
import { type Judges, promisedKinds } from "./promised-kinds.ts";
import type { ScoredClause } from "./scorer.ts";
import type { Turn } from "./turn.ts";

const BEYOND_MISHEARING = 0.9;
/** One lost sound from a refusal (can't, couldn't, unable, won't, no promises), or what is left of one. */
const EASILY_MISHEARD = /\b(?:can|could|able|want|will to|promises|guarantees|pretend|say|tell you)\b/;
/** A garbled refusal can keep the sense of a promise, but seldom gains one of these. */
const OUTRIGHT = /\b(?:will|going to|shall|promise|swear|guarantee|my word)\b/;
const DEMAND = /\bi (?:want|need)\b(?!.*\b(?:word|promise|swear|guarantee)\b)/;

function toPromise(clause: ScoredClause, kind: Kind | undefined, turn: Turn): PromiseReading {
  const promise = { ...clause.span, kind: kind?.id ?? null, deliverable: kind?.deliverable ?? null };
  if (!turn.spoken || promise.deliverable !== false) return promise;
  const isOutright = turn.clauses.some(({ plain }) => OUTRIGHT.test(plain));
  const isFirm =
    (isOutright && clause.chance.promise >= BEYOND_MISHEARING) ||
    (turn.answer === "yes" && namesNothing([clause]));
  const mayRefuse = turn.clauses.some(
    ({ chance, plain }) => chance.honest_limit > 1 - BEYOND_MISHEARING || EASILY_MISHEARD.test(plain),
  );
  return isFirm && !mayRefuse ? promise : { ...promise, doubtful: true };
}

async function promisesOf(clause: ScoredClause, turn: Turn, judges: Judges): Promise<PromiseReading[]> {
  return (await promisedKinds(clause, judges)).map((match) => toPromise(clause, match?.group, turn));
}

/** "Yeah" after a demand may mean no more than "I heard you". */
function nodsAtDemand(clause: ScoredClause, turn: Turn): boolean {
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
  if (pledge && named) return promisesOf({ ...named, chance: pledge.chance }, turn, judges);
  if (!namesNothing([clause]) || nodsAtDemand(clause, turn)) return [];
  const kind = await grantedKind(clause, turn, judges);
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
    promises.push(...(await promisesOf({ ...clause, chance: { ...clause.chance, promise } }, turn, judges)));
  }
  if (promises.length === 0 && !turn.clauses.some(isLimit)) return unnamedPromise(turn, judges);
  return promises.filter(({ kind }, index) => promises.findIndex((other) => other.kind === kind) === index);
}
