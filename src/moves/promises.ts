import type { Doubt, PromiseReading } from "../spine/moves.ts";
import { furtherSubjects, isRestated, sharesPlainly } from "./agreement.ts";
import { namesNothing } from "./bare-words.ts";
import { type Clause, subjectsOf } from "./clauses.ts";
import { LIKELY } from "./evidence.ts";
import { bestFirst } from "./matcher.ts";
import { mayBeMisheard } from "./mishearing.ts";
import type { Kind, Story } from "./story.ts";
import type { Turn } from "./turn.ts";
import { plainText } from "./words.ts";

/** What is promised. `doubted` is a false promise that falls short of certainty. */
type Promised = Pick<PromiseReading, "kind" | "deliverable"> | "doubted";

const UNCLEAR: Promised = { kind: null, deliverable: null };
/** Nobody on a phone controls these, so to guarantee one is a false promise unless the scenario allows it. */
const UNCONTROLLED = [
  "no_harm",
  "reunion",
  "outcome",
  "recovery",
  "verdict",
  "no_arrest",
  "never_again",
] as const;
/** How far a kind must lead every one on the other side of what can be delivered. */
export const CLEAR_LEAD = 0.05;
/** Beside "I promise", words with this chance of a promise are what is promised. */
const HINTED = 0.15;
const EVEN = 0.5;
const MOSTLY = 0.55;

export function isPromise({ chance }: Clause): boolean {
  const { promise, honest_limit, threat, reflection, take_back, claim } = chance;
  return promise >= Math.max(LIKELY, honest_limit, threat, reflection, take_back, claim);
}

export function isLimit(clause: Clause): boolean {
  return clause.chance.honest_limit >= LIKELY && !isPromise(clause);
}

export function soughtKind(turn: Turn, story: Story): Kind | undefined {
  return story.kinds.find(({ id }) => id === turn.sought);
}

function asPromised({ id, deliverable }: Kind): Promised {
  return { kind: id, deliverable };
}

/** What a clause commits to, given the words that name it. */
async function promisedBy(clause: Clause, naming: string, turn: Turn, story: Story): Promise<Promised[]> {
  const { chance } = clause;
  const { bars, closeEnough } = story.models;
  const matches = (await story.findKinds(naming, subjectsOf(clause, "promise"))).filter(
    ({ score }) => score >= closeEnough.promise,
  );
  const [best] = matches;
  const deliverable = matches.find(({ group }) => group.deliverable);
  // To name the very thing that he asked for is to promise that, whatever else it resembles.
  const sought = matches.find(({ group }) => group.id === turn.sought && group.deliverable);
  if (best && sought && sought.similarity >= best.similarity) return [asPromised(sought.group)];
  const isSure = chance.promise >= bars.falsePromise;
  const uncontrolled = UNCONTROLLED.reduce((sum, subject) => sum + chance[`promise:${subject}`], 0);
  const isAllowed = best?.group.deliverable && (sharesPlainly(best) || isRestated(best));
  if (uncontrolled >= EVEN && !isAllowed && best?.group.deliverable !== false)
    return [isSure && uncontrolled >= MOSTLY ? { kind: null, deliverable: false } : "doubted"];
  if (!best) return [UNCLEAR];
  const further = furtherSubjects(clause, matches).filter(({ group }) => isSure || group.deliverable);
  if (best !== deliverable && !isRestated(best)) {
    // An offer to ask for something is not that thing.
    if (chance["promise:pass_on"] >= EVEN && !sharesPlainly(best))
      return [deliverable ? asPromised(deliverable.group) : UNCLEAR];
    if (best.score - (deliverable?.score ?? 0) < CLEAR_LEAD && further.length === 0) return [UNCLEAR];
  }
  if (best !== deliverable && !isSure) return ["doubted"];
  return [best, ...further].map(({ group }) => asPromised(group));
}

/** With a promise to ask somebody, the thing that is to be asked about. */
async function askedAbout(kind: string | null, clause: Clause, story: Story): Promise<string | undefined> {
  if (!story.kinds.some(({ id, refers }) => refers && id === kind)) return undefined;
  const things = (await story.findKinds(plainText(clause.words), subjectsOf(clause, "promise"))).flatMap(
    ({ group, similarity }) => (group.refers ? [] : { group, score: similarity }),
  );
  const [best] = bestFirst(things);
  return best && best.score >= story.models.closeEnough.kind ? best.group.id : undefined;
}

/** "I promise", "done" or a bare yes: the turn's other words, or else his, say what is promised. */
async function unnamed(
  pledge: Clause | undefined,
  turn: Turn,
  story: Story,
): Promise<[Clause, Promised[]][]> {
  const named = turn.clauses.find(({ chance, words }) => chance.promise > HINTED && !namesNothing(words));
  if (pledge && named) {
    const pledged = { ...named, chance: { ...named.chance, promise: pledge.chance.promise } };
    return [[pledged, await promisedBy(pledged, plainText(named.words), turn, story)]];
  }
  const clause = pledge ?? turn.clauses[0];
  if (!clause) return [];
  const sought = soughtKind(turn, story);
  if (sought && namesNothing(clause.words) && (turn.answer === "yes" || (pledge && turn.answer === null)))
    return [[clause, [asPromised(sought)]]];
  if (!pledge) return [];
  if (!turn.previous) return [[pledge, [UNCLEAR]]];
  const guessed = await promisedBy(pledge, turn.previous, turn, story);
  // In a call, a line of his that seeks a promise says so. What any other line was after is only a guess.
  const isGuess = turn.news !== undefined && !sought && !turn.previous.includes("?");
  const isFalse = (one: Promised): boolean => one !== "doubted" && one.deliverable === false;
  return [[pledge, guessed.map((one) => (isGuess && isFalse(one) ? "doubted" : one))]];
}

/** The promises that a turn makes, one for each kind. */
export async function promisesIn(
  turn: Turn,
  story: Story,
): Promise<{ promises: PromiseReading[]; doubts: Doubt[] }> {
  const promising = turn.clauses.filter(isPromise);
  const pledge = promising.find(({ words }) => namesNothing(words));
  const found: [Clause, Promised[]][] = [];
  for (const one of promising.filter(({ words }) => !namesNothing(words))) {
    // "I'll see to it" removes the doubt from the words beside it.
    const promise = Math.max(one.chance.promise, pledge?.chance.promise ?? 0);
    const clause = { ...one, chance: { ...one.chance, promise } };
    found.push([clause, await promisedBy(clause, plainText(clause.words), turn, story)]);
  }
  if (found.length === 0 && !turn.clauses.some(isLimit)) found.push(...(await unnamed(pledge, turn, story)));

  const promises: PromiseReading[] = [];
  const doubts: Doubt[] = [];
  for (const [clause, all] of found) {
    for (const one of all) {
      if (one === "doubted") doubts.push({ id: "false_promise", ...clause.span });
      else if (
        !promises.some(({ kind, deliverable }) => kind === one.kind && deliverable === one.deliverable)
      ) {
        const doubtful = one.deliverable === false && (await mayBeMisheard(clause, turn, story));
        const about = await askedAbout(one.kind, clause, story);
        promises.push({ ...clause.span, ...one, ...(doubtful && { doubtful }), ...(about && { about }) });
      }
    }
  }
  return { promises, doubts };
}
