import { expect, test } from "vitest";
import { OUTPUTS } from "./labels.ts";
import { mayBeMisheard } from "./mishearing.ts";
import { splitWords } from "./words.ts";

test.each([
  ["of a subject that the network is sure of", 0.99, 0.4, false],
  ["close to one of the story's own kinds", 0.2, 0.8, false],
  ["of nothing in particular", 0.4, 0.6, true],
])("a firm spoken promise %s", async (_what, subject, similarity, expected) => {
  const none = Object.fromEntries(OUTPUTS.map((output) => [output, 0]));
  const chance = { ...none, promise: 0.99, "promise:transport": subject };
  const clause = { words: splitWords("I will bring you in half an hour."), chance };
  const story = { findKinds: async () => [{ similarity }] };
  expect(await mayBeMisheard(clause, { spoken: true, clauses: [clause] }, story)).toBe(expected);
});
