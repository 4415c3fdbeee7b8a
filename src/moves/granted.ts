import { sharesPlainly } from "./agreement.ts";
import { onlyAcknowledges, spelledOutAnswer } from "./answers.ts";
import { splitClauses } from "./clauses.ts";
import { hisLines } from "./his-line.ts";
import type { Kind } from "./kinds.ts";
import { isPromise } from "./pledges.ts";
import { type Judges, promisedKinds } from "./promised-kinds.ts";
import type { ScoredClause } from "./scorer.ts";
import type { Turn } from "./turn.ts";
import { plainText } from "./words.ts";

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

/** The models read an answer together with his line, and often see for themselves what it gives him. */
async function plainlyGranted(clause: ScoredClause, turn: Turn, judges: Judges): Promise<Kind | undefined> {
  const isNod = !turn.his.request && onlyAcknowledges(clause);
  if (!turn.previous || isNod || !isPromise(clause)) return undefined;
  const [match] = await promisedKinds({ ...clause, plain: plainText(turn.his.lastWords) }, judges);
  return match && sharesPlainly(match) ? match.group : undefined;
}

/** What "that" or a bare yes or no commits the trainee to, given what he had asked for. */
export async function grantedKind(
  clause: ScoredClause,
  turn: Turn,
  judges: Judges,
): Promise<Kind | undefined> {
  const answer = turn.answer ?? "yes";
  const sought = soughtKind(turn, judges);
  if (sought && answer === "yes") return sought;
  // A no can promise too ("Will I be charged?"), but only as the answer to a question.
  if (sought && turn.his.request?.form !== "closed") return undefined;
  const plain = await plainlyGranted(clause, turn, judges);
  if (plain) return plain;
  const inFull = (await answerInFull(turn, answer, judges)).find(isPromise);
  return inFull && (await promisedKinds(inFull, judges))[0]?.group;
}
