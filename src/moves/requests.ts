// What a turn asks him to do: the scenario's outcomes, and the steps of its plans.
import { furtherSubjects } from "./agreement.ts";
import { namesNothing } from "./bare-words.ts";
import { type Clause, subjectsOf } from "./clauses.ts";
import { LIKELY, questionIn } from "./evidence.ts";
import type { GroupMatch } from "./groups.ts";
import { bestFirst } from "./matcher.ts";
import type { RequestGroup } from "./reader-types.ts";
import type { Story } from "./story.ts";
import { withPeopleNamed } from "./thread/people.ts";
import type { Turn } from "./turn.ts";
import { plainText, type Word } from "./words.ts";

/** What he has done already is asked for again less often than the like that he has not. */
const ALREADY_DONE = 0.15;
/** Words that do not look like a request have to be this much more like the examples of one. */
const UNASKED = 0.15;
const FEWEST_STEP_WORDS = 2;

function steers({ chance }: Clause): boolean {
  return Math.max(chance.proposal, chance.safety_instruction, chance.directive) >= LIKELY;
}

function mayAsk(clause: Clause, turn: Turn): boolean {
  const { reflection, emotion_label, honest_limit } = clause.chance;
  return steers(clause) || (seeksAssent(turn) && Math.max(reflection, emotion_label, honest_limit) < LIKELY);
}

/** One breath can hold several steps. */
function partsOf({ words }: Clause): Word[][] {
  const parts: Word[][] = [[]];
  for (const word of words) {
    const open = parts.at(-1) as Word[];
    const isBreak = open.at(-1)?.mark === "," || word.text === "and" || word.text === "then";
    if (isBreak && open.length >= FEWEST_STEP_WORDS) parts.push([word]);
    else open.push(word);
  }
  return parts.filter(({ length }) => length >= FEWEST_STEP_WORDS);
}

/** "Will you let me?" and "Are we agreed?" ask for whatever the turn has laid out. */
function seeksAssent({ clauses }: Turn): boolean {
  const last = clauses.at(-1);
  if (!last || clauses.length === 1 || questionIn(last) !== "closed_question") return false;
  return last.words.filter((word) => !namesNothing([word])).length <= 1;
}

async function askedOutright(clause: Clause, turn: Turn, story: Story): Promise<string[]> {
  const isRequest = clause.chance.request >= LIKELY;
  if (!isRequest && !mayAsk(clause, turn)) return [];
  const closeTo = async (text: string): Promise<GroupMatch<RequestGroup>[]> => {
    const matches = await story.findRequests(text, subjectsOf(clause, "request"));
    const close = matches.filter(
      ({ score }) => score >= story.models.closeEnough.kind + (isRequest ? 0 : UNASKED),
    );
    return bestFirst(
      close.map((match) => ({
        ...match,
        score: match.score - (turn.done?.includes(match.group.id) ? ALREADY_DONE : 0),
      })),
    );
  };
  const own = withPeopleNamed(plainText(clause.words), turn, story.people);
  let matches = await closeTo(own);
  // "Will you wait for that?" needs the words before it.
  const before = turn.clauses[turn.clauses.indexOf(clause) - 1];
  if (matches.length === 0 && before && isRequest)
    matches = await closeTo(`${plainText(before.words)} ${own}`);
  // Two things asked in one breath are each less like the examples of either.
  if (matches.length === 0 && partsOf(clause).length > 1)
    for (const part of partsOf(clause)) matches.push(...(await closeTo(plainText(part))));
  return [...matches.slice(0, 1), ...furtherSubjects(clause, matches)].map(({ group }) => group.id);
}

/** Once a plan is in the air, a step is laid out by merely describing it. */
async function stepsDescribed(clause: Clause, bar: number, story: Story): Promise<string[]> {
  const ids: string[] = [];
  const parts = partsOf(clause);
  for (const part of parts.length > 1 ? [clause.words, ...parts] : parts) {
    const matches = await story.findRequests(plainText(part), subjectsOf(clause, "request"));
    const [best] = bestFirst(matches.map((match) => ({ ...match, score: match.similarity })));
    if (best?.group.isStep && best.score >= bar) ids.push(best.group.id);
  }
  return ids;
}

/** The ids of the scenario's requests that a turn makes of him, in the order of its clauses. */
export async function requestsIn(turn: Turn, story: Story): Promise<string[]> {
  const ids: string[] = [];
  for (const clause of turn.clauses) {
    const asked = await askedOutright(clause, turn, story);
    const mayDescribe = turn.isPlanning || asked.length > 0 || mayAsk(clause, turn);
    const bar = story.models.closeEnough.kind + (turn.isPlanning ? UNASKED / 2 : UNASKED);
    ids.push(...asked, ...(mayDescribe ? await stepsDescribed(clause, bar, story) : []));
  }
  return [...new Set(ids)];
}
