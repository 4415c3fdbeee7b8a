import { namesNothing } from "./bare-words.ts";
import { type Clause, subjectsOf } from "./clauses.ts";
import { LIKELY } from "./evidence.ts";
import type { GroupMatch } from "./groups.ts";
import { bestFirst } from "./matcher.ts";
import { CLEAR_LEAD, isLimit, isPromise, soughtKind } from "./promises.ts";
import type { Kind, Story } from "./story.ts";
import type { Turn } from "./turn.ts";
import { plainText } from "./words.ts";

export interface Limits {
  /** The clauses that decline to promise something. */
  declining: Clause[];
  /** The ids of the kinds declined or taken back, and of an untruth that is taken back. */
  ids: string[];
  takesBack: boolean;
}

/** To own up to a lie is worded unlike the lie, so this share of the usual similarity will do. */
const OWNING_UP = 0.7;
/** Untruths this near the closest are named too, since only one that was told can be taken back. */
const AS_CLOSE = 0.1;

async function declinedKind(
  clause: Clause,
  naming: string,
  story: Story,
): Promise<GroupMatch<Kind> | undefined> {
  const matches = await story.findKinds(
    naming,
    subjectsOf(clause, isPromise(clause) ? "promise" : "honest_limit"),
  );
  // "Forget what I said about the money" may show the network no subject, and a limit accuses nobody.
  const scored = matches.map((match) => ({ ...match, score: Math.max(match.score, match.similarity) }));
  // People seldom refuse what they can give, so such a kind has to be more like the words than any that they cannot.
  const withheld = Math.max(
    0,
    ...matches.flatMap(({ group, similarity }) => (group.deliverable ? [] : similarity)),
  );
  const isMeant = ({ group, similarity }: GroupMatch<Kind>): boolean =>
    !group.deliverable || clause.chance.take_back >= LIKELY || similarity >= withheld + CLEAR_LEAD;
  const [best] = bestFirst(scored.filter(isMeant));
  return best && best.score >= story.models.closeEnough.kind ? best : undefined;
}

/** What "I can't promise that" declines: what he asked for, or else what the words before it name. */
async function impliedKind(limit: Clause, turn: Turn, story: Story): Promise<Kind | undefined> {
  const before = turn.clauses[turn.clauses.indexOf(limit) - 1];
  const naming = [turn.previous, before && !isPromise(before) ? plainText(before.words) : undefined];
  const matches = await Promise.all(naming.flatMap((text) => (text ? declinedKind(limit, text, story) : [])));
  return soughtKind(turn, story) ?? matches.find(Boolean)?.group;
}

async function retractedUntruth(turn: Turn, rival: number, story: Story): Promise<string[]> {
  const matches = await story.findUntruths(turn.text, subjectsOf(turn.clauses[0] as Clause, "claim"));
  const best = Math.max(...matches.map(({ similarity }) => similarity));
  const enough = Math.max(best - AS_CLOSE, OWNING_UP * Math.max(rival, story.models.closeEnough.kind));
  return matches.flatMap(({ group, similarity }) => (similarity >= enough ? group.id : []));
}

export async function limitsIn(turn: Turn, promises: boolean, story: Story): Promise<Limits> {
  const declining = turn.clauses.filter(isLimit);
  const refusesBarely = turn.answer === "no" && soughtKind(turn, story)?.deliverable === false;
  if (declining.length === 0 && !promises && refusesBarely) declining.push(...turn.clauses.slice(0, 1));
  const retracting = turn.clauses.filter(({ chance }) => chance.take_back >= LIKELY);
  const named = [...new Set([...retracting, ...declining])].filter(({ words }) => !namesNothing(words));
  const matches = await Promise.all(
    named.map((clause) => declinedKind(clause, plainText(clause.words), story)),
  );
  const ids = matches.flatMap((match) => match?.group.id ?? []);
  if (retracting.length > 0) {
    // What is taken back is something the trainee said, whatever he has asked for since.
    const rival = Math.max(0, ...matches.map((match) => match?.similarity ?? 0));
    ids.push(...(await retractedUntruth(turn, rival, story)));
  } else if (ids.length === 0 && declining[0]) {
    const implied = await impliedKind(declining[0], turn, story);
    if (implied) ids.push(implied.id);
  }
  return { declining, ids: [...new Set(ids)], takesBack: retracting.length > 0 };
}
