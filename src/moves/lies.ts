import type { CriticalError, Doubt } from "../spine/moves.ts";
import { type Clause, subjectsOf } from "./clauses.ts";
import { DOUBTFUL } from "./conduct.ts";
import { bestFirst } from "./matcher.ts";
import { isPromise } from "./promises.ts";
import type { Story } from "./story.ts";
import { plainText } from "./words.ts";

/** A statement of fact is a lie only where the scenario says that it is false, or cannot be so. Otherwise it is at most a doubt. */
export async function liesIn(
  clauses: readonly Clause[],
  story: Story,
): Promise<{ errors: CriticalError[]; doubts: Doubt[] }> {
  const { bars, closeEnough } = story.models;
  const errors: CriticalError[] = [];
  const doubts: Doubt[] = [];
  for (const clause of clauses.filter(({ chance }) => chance.claim >= DOUBTFUL)) {
    const words = plainText(clause.words);
    const [untruth] = await story.findUntruths(words, subjectsOf(clause, "claim"));
    const [kind] = bestFirst(
      (await story.findKinds(words, subjectsOf(clause, "promise"))).map((match) => ({
        ...match,
        score: match.similarity,
      })),
    );
    const listed = untruth && untruth.score >= closeEnough.kind ? untruth : undefined;
    const isSure = clause.chance.claim >= bars.grave;
    // That somebody has come is like a promise to put them on, but only the story can say that it is false.
    const isOfVisitor = clause.chance["claim:relative_here"] >= clause.chance.claim / 2;
    const isReport = kind && !isOfVisitor && kind.score > (listed?.similarity ?? closeEnough.kind);
    const reported = isReport ? kind.group : undefined;
    // "I've corrected your account" reports something that the trainee is able to do, and "your car is outside" does not.
    // What a commander may approve can come true in the call.
    if (reported?.deliverable || reported?.decision?.approved) continue;
    const falsehood = listed?.group ?? (isPromise(clause) ? undefined : reported);
    if (falsehood && isSure) errors.push({ id: "lie", untruth: falsehood.id, ...clause.span });
    else if ((listed || (isSure && !isOfVisitor)) && !isPromise(clause))
      doubts.push({ id: "lie", ...clause.span });
  }
  return { errors, doubts };
}
