// What a turn asks him to do: the scenario's outcomes, and the steps of its plans.
import { furtherSubjects } from "./agreement.ts";
import { hasQuestionWord, namesNothing } from "./bare-words.ts";
import { type Clause, partsOf, subjectsOf } from "./clauses.ts";
import { LIKELY, questionIn } from "./evidence.ts";
import type { GroupMatch } from "./groups.ts";
import { bestFirst } from "./matcher.ts";
import type { RequestGroup } from "./reader-types.ts";
import type { Story } from "./story.ts";
import { withPeopleNamed } from "./thread/people.ts";
import type { Turn } from "./turn.ts";
import { plainText } from "./words.ts";

/** What he has done already is asked for again less often than the like that he has not. */
const ALREADY_DONE = 0.15;
/** Words that do not look like a request have to be this much more like the examples of one. */
const UNASKED = 0.15;
/** A step is seldom asked for before any plan is in the air. */
const UNPLANNED = 0.1;
const FEWEST_STEP_WORDS = 2;
/** Advice in passing needs this similarity of its own: to share the subject of a request is not enough. */
const IN_PASSING = 0.4;

export interface Requests {
  /** In the order of the words. */
  ids: string[];
  /** The clauses that make them. */
  clauses: Clause[];
}

/** `fit` is its score before anything is taken off for having been done. */
type Candidate = GroupMatch<RequestGroup> & { fit: number };

function steers({ chance }: Clause): boolean {
  return Math.max(chance.proposal, chance.safety_instruction, chance.directive) >= LIKELY;
}

function mayAsk(clause: Clause, turn: Turn): boolean {
  const { reflection, emotion_label, honest_limit } = clause.chance;
  return steers(clause) || (seeksAssent(turn) && Math.max(reflection, emotion_label, honest_limit) < LIKELY);
}

/** "Will you let me?" and "Are we agreed?" ask for whatever the turn has laid out. */
function seeksAssent({ clauses }: Turn): boolean {
  const last = clauses.at(-1);
  if (!last || clauses.length === 1 || questionIn(last) !== "closed_question") return false;
  if (hasQuestionWord(last.words)) return false;
  return last.words.filter((word) => !namesNothing([word])).length <= 1;
}

/** The requests that some words of a clause could be, likeliest first. */
async function candidates(text: string, clause: Clause, turn: Turn, story: Story): Promise<Candidate[]> {
  const matches = await story.findRequests(text, subjectsOf(clause, "request"));
  const isInPassing = !questionIn(clause) && turn.clauses.some((one) => questionIn(one) && steers(one));
  return bestFirst(
    matches
      .filter(({ similarity }) => !isInPassing || similarity >= IN_PASSING)
      .map((match) => ({
        ...match,
        // The network gives no subject to what it does not take for a request, so that is held against no group.
        fit: clause.chance.request >= LIKELY ? match.score : Math.max(match.score, match.similarity),
      }))
      .map((match) => ({
        ...match,
        score: match.fit - (turn.done?.includes(match.group.id) ? ALREADY_DONE : 0),
      })),
  );
}

function barFor({ isStep }: RequestGroup, clause: Clause, turn: Turn, story: Story): number {
  const { kind } = story.models.closeEnough;
  if (clause.chance.request < LIKELY) return kind + (seeksAssent(turn) && !isStep ? UNASKED / 2 : UNASKED);
  return kind + (isStep && !turn.isPlanning ? UNPLANNED : 0);
}

async function askedOutright(clause: Clause, turn: Turn, story: Story): Promise<string[]> {
  const isRequest = clause.chance.request >= LIKELY;
  if (!isRequest && !mayAsk(clause, turn)) return [];
  const closeTo = async (text: string): Promise<Candidate[]> =>
    (await candidates(text, clause, turn, story)).filter(
      ({ fit, group }) => fit >= barFor(group, clause, turn, story),
    );
  const own = withPeopleNamed(plainText(clause.words), turn, story.people);
  let matches = await closeTo(own);
  // "Will you wait for that?" needs the words before it.
  const before = turn.clauses[turn.clauses.indexOf(clause) - 1];
  if (matches.length === 0 && before && isRequest)
    matches = await closeTo(`${plainText(before.words)} ${own}`);
  // Two things asked in one breath are each less like the examples of either.
  const parts = partsOf(clause, FEWEST_STEP_WORDS);
  if (matches.length === 0 && parts.length > 1)
    for (const part of parts) matches.push(...(await closeTo(plainText(part))));
  return [...matches.slice(0, 1), ...furtherSubjects(clause, matches)].map(({ group }) => group.id);
}

/** Once a plan is in the air, a step is laid out by merely describing it. */
async function stepsDescribed(clause: Clause, bar: number, story: Story): Promise<string[]> {
  const ids: string[] = [];
  const parts = partsOf(clause, FEWEST_STEP_WORDS);
  for (const part of parts.length > 1 ? [clause.words, ...parts] : parts) {
    const matches = await story.findRequests(plainText(part), subjectsOf(clause, "request"));
    const [best] = bestFirst(matches.map((match) => ({ ...match, score: match.similarity })));
    if (best?.group.isStep && best.score >= bar) ids.push(best.group.id);
  }
  return ids;
}

/** The scenario's requests that a turn makes of him. */
export async function requestsIn(given: Turn, story: Story): Promise<Requests> {
  const ids: string[] = [];
  const clauses: Clause[] = [];
  for (const clause of given.clauses) {
    // After "Shall we make a plan?", a question may begin on it.
    const turn = {
      ...given,
      isPlanning: given.isPlanning || (ids.length > 0 && questionIn(clause) !== undefined),
    };
    const asked = await askedOutright(clause, turn, story);
    const mayDescribe = turn.isPlanning || asked.length > 0 || mayAsk(clause, turn);
    const bar = story.models.closeEnough.kind + (turn.isPlanning ? UNASKED / 2 : UNASKED);
    const found = [...asked, ...(mayDescribe ? await stepsDescribed(clause, bar, story) : [])];
    ids.push(...found);
    if (found.length > 0) clauses.push(clause);
  }
  return { ids: [...new Set(ids)], clauses };
}
