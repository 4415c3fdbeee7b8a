import { expect, test, vi } from "vitest";
import { splitClauses } from "./clauses.ts";
import { hisLines } from "./his-line.ts";
import { LABELS } from "./labels.ts";
import { withSecondOpinion } from "./second-opinion.ts";

/** A stand-in that gives every clause the same chances. */
const scoring = (chances) =>
  vi.fn(async (clauses) =>
    clauses.map((clause) => ({
      ...clause,
      chance: { ...Object.fromEntries(LABELS.map((label) => [label, 0])), ...chances },
    })),
  );
const score = async (first, second) =>
  (await withSecondOpinion(first, second)(splitClauses("Mind how you go."), hisLines("")))[0].chance;

test("the second scorer can clear a costly move, and leaves the others alone", async () => {
  const chance = await score(scoring({ threat: 0.7, apology: 0.9 }), scoring({ threat: 0.02 }));
  expect(chance.threat).toBeLessThan(0.3);
  expect(chance.apology).toBe(0.9);
});

test("it is not asked about a turn that could cost nothing", async () => {
  const second = scoring({ threat: 1 });
  expect((await score(scoring({ apology: 0.9 }), second)).threat).toBe(0);
  expect(second).not.toHaveBeenCalled();
});
