import { type Clause, readClauses, subjectsOf } from "./clauses.ts";
import type { SubjectLabel } from "./labels.ts";
import type { ReaderModels } from "./models.ts";
import { dot, meanOf } from "./network/matrix.ts";
import { splitWords } from "./words.ts";

export interface Agreement {
  /** The place, among a clause's `subjects`, of the one that the group is mostly about. */
  subject: number;
  /** From 0 to 1: how far the models put the clause under the group's subjects. */
  shared: number;
  /** What that adds to, or takes from, the group's similarity to the clause. */
  lift: number;
}

/** Takes one of a clause's `subjects`, and its similarity to the group's `nearest` example. */
export type AgreementFinder<Group> = (
  match: { group: Group; nearest: number },
  subjects: Float32Array,
) => Agreement;

/** A group's first examples are enough to show its subject, and each costs a pass of the models. */
const EXAMPLES_SCORED = 10;
/** What full agreement adds to a similarity. Idle questions are common, and now and then pass for a known one. */
const WEIGHTS = { promise: 0.8, claim: 0.6, request: 0.8, ask: 0.5 };
/** Where the models know a group's subject, this much agreement is expected. A new subject rests on similarity. */
const EXPECTED = 0.25;
/** Above this similarity to one of its examples, a group gains too: its author knows better than the models. */
const RESTATED = 0.8;
const PLAINLY_SHARED = 0.6;
/** An "and" that only opens the clause joins nothing in it. */
const JOINS = /,| (?:and|or|with|plus|also|too|as well)\b/i;

async function usualSubjects(
  examples: readonly string[],
  label: SubjectLabel,
  models: ReaderModels,
): Promise<Float32Array> {
  const each = await models.keep(["subjects", label, examples], async () => {
    const subjects: Float32Array[] = [];
    for (const example of examples) {
      const clauses = await readClauses(example, splitWords(example), [], models.network);
      const [likeliest] = clauses.toSorted((one, other) => other.chance[label] - one.chance[label]);
      if (likeliest) subjects.push(subjectsOf(likeliest, label));
    }
    return subjects;
  });
  return meanOf(each);
}

/**
 * The models know some common subjects of promises and questions, in far more wordings than a scenario can list.
 * They read each group's examples to learn which of those it is about, if any.
 */
export async function agreementFinder<Group extends { examples: readonly string[] }>(
  groups: readonly Group[],
  label: keyof typeof WEIGHTS,
  models: ReaderModels,
): Promise<AgreementFinder<Group>> {
  const usuals = new Map<Group, Float32Array>();
  for (const group of groups)
    usuals.set(group, await usualSubjects(group.examples.slice(0, EXAMPLES_SCORED), label, models));
  return ({ group, nearest }, subjects) => {
    const usual = usuals.get(group) as Float32Array;
    const known = Math.max(0, ...usual);
    const shared = Math.min(1, dot(usual, subjects));
    const restated = Math.max(0, nearest - RESTATED) / (1 - RESTATED);
    return {
      subject: usual.indexOf(known),
      shared,
      lift: WEIGHTS[label] * (shared - EXPECTED * known + restated),
    };
  };
}

export function isRestated({ nearest }: { nearest: number }): boolean {
  return nearest >= (1 + RESTATED) / 2;
}

export function sharesPlainly({ shared }: Agreement): boolean {
  return shared >= PLAINLY_SHARED;
}

/** "A car and the money" names two things. These are the matches after the first that plainly bring a new subject. */
export function furtherSubjects<Match extends Agreement>(clause: Clause, matches: readonly Match[]): Match[] {
  if (!JOINS.test(clause.span.text)) return [];
  return matches.filter(
    (match, at) =>
      at > 0 && sharesPlainly(match) && matches.findIndex(({ subject }) => subject === match.subject) === at,
  );
}
