import type { PromiseReading } from "../spine/moves.ts";
import { answerInFull, soughtKind } from "./granted.ts";
import { namesNothing } from "./his-line.ts";
import type { Kind } from "./kinds.ts";
import { isLimit, isPromise } from "./pledges.ts";
import type { Judges } from "./promised-kinds.ts";
import type { ScoredClause } from "./scorer.ts";
import type { Turn } from "./turn.ts";

export interface Limits {
  /** The clauses that decline to promise something. */
  declining: ScoredClause[];
  /** The ids of the kinds declined or taken back. */
  kinds: string[];
  takesBack: boolean;
}

const TAKES_BACK = 0.4;

async function namedKinds(clauses: readonly ScoredClause[], judges: Judges): Promise<Kind[]> {
  const named = clauses.filter((clause) => !namesNothing([clause]));
  const matches = await Promise.all(
    named.map((clause) => judges.findKinds(clause, isPromise(clause) ? "promise" : "honest_limit")),
  );
  return matches.flatMap(([best]) => best?.group ?? []);
}

/** What "I can't promise that" declines: what he asked for, or else what the words before it name. */
async function impliedKind(limit: ScoredClause, turn: Turn, judges: Judges): Promise<Kind | undefined> {
  const before = turn.clauses.slice(0, turn.clauses.indexOf(limit)).filter((clause) => !isPromise(clause));
  return (
    soughtKind(turn, judges) ??
    (await namedKinds(await answerInFull(turn, "yes", judges), judges))[0] ??
    (await namedKinds(before.slice(-1), judges))[0]
  );
}

/** A plain no to something that cannot be delivered. */
async function refusesBarely(turn: Turn, judges: Judges): Promise<boolean> {
  if (turn.answer !== "no") return false;
  const asked = (await answerInFull(turn, "yes", judges)).filter(isPromise);
  return (soughtKind(turn, judges) ?? (await namedKinds(asked, judges))[0])?.deliverable === false;
}

export async function limitsIn(
  turn: Turn,
  promises: readonly PromiseReading[],
  judges: Judges,
): Promise<Limits> {
  const declining = turn.clauses.filter(isLimit);
  if (declining.length + promises.length === 0 && (await refusesBarely(turn, judges))) {
    declining.push(...turn.clauses.slice(0, 1));
  }
  const retracting = turn.clauses.filter((clause) => clause.chance.take_back >= TAKES_BACK);
  const kinds = await namedKinds([...new Set([...retracting, ...declining])], judges);
  // What is taken back is something the trainee said, whatever he has asked for since.
  if (kinds.length === 0 && declining[0] && retracting.length === 0) {
    const implied = await impliedKind(declining[0], turn, judges);
    if (implied) kinds.push(implied);
  }
  return { declining, kinds: [...new Set(kinds.map((kind) => kind.id))], takesBack: retracting.length > 0 };
}
