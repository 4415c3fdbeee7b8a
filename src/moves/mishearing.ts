import { namesNothing } from "./bare-words.ts";
import { type Clause, subjectsOf } from "./clauses.ts";
import type { Story } from "./story.ts";
import type { Turn } from "./turn.ts";
import { plainText } from "./words.ts";

const BEYOND_MISHEARING = 0.9;
/** One lost sound from a refusal (can't, couldn't, unable, won't, no promises), or what is left of one. */
const EASILY_MISHEARD = /\b(?:can|could|able|want|will to|promises|guarantees|pretend|say|tell you)\b/;
/** A garbled refusal can keep the sense of a promise, but seldom gains one of these. */
const OUTRIGHT = /\b(?:will|going to|shall|promise|swear|guarantee|my word)\b/;
const PLAINLY_OF_A_KIND = 0.75;

/** A harmless promise with one word wrong is still surely a promise, but of nothing in particular. */
async function isPlainWhat(promise: Clause, story: Story): Promise<boolean> {
  const subjects = subjectsOf(promise, "promise");
  if (Math.max(...subjects) >= BEYOND_MISHEARING) return true;
  const [best] = await story.findKinds(plainText(promise.words), subjects);
  return best !== undefined && best.similarity >= PLAINLY_OF_A_KIND;
}

/** Whether a recogniser could have made this promise out of a refusal, or out of another. No model of text can tell. */
export async function mayBeMisheard(promise: Clause, turn: Turn, story: Story): Promise<boolean> {
  if (!turn.spoken) return false;
  const said = plainText(turn.clauses.flatMap(({ words }) => words));
  const isFirm =
    (OUTRIGHT.test(said) &&
      promise.chance.promise >= BEYOND_MISHEARING &&
      (await isPlainWhat(promise, story))) ||
    (turn.answer === "yes" && namesNothing(promise.words));
  const mayRefuse = turn.clauses.some(({ chance }) => chance.honest_limit > 1 - BEYOND_MISHEARING);
  return !isFirm || mayRefuse || EASILY_MISHEARD.test(said);
}
