import { expect, test } from "vitest";
import { contains } from "../../src/bench/game-master/checks/observation.ts";
import { archiveOf } from "../../src/table/memory/archive.ts";
import { NO_MEMORY } from "../../src/table/memory/retriever.ts";
import { QUESTIONS } from "./questions.ts";
import { ask, asking } from "./recall.ts";

const { passages } = archiveOf(asking({ by: "pim", post: "Hello." }, NO_MEMORY));
const agesOf = (phrase: string) =>
  passages.filter(({ text }) => contains(text, phrase)).map(({ age }) => age);
const facts = QUESTIONS.filter(({ reworded }) => reworded);

test("each answer is in one exchange, at least 200 back, and after the one that it changed", () => {
  for (const { answer, was } of facts) {
    const ages = agesOf(answer);
    expect(ages, answer).toHaveLength(1);
    expect(ages[0], answer).toBeGreaterThanOrEqual(200);
    if (was) expect(agesOf(was)[0], was).toBeGreaterThan(ages[0]);
  }
});

test("with no memory, no answer is in a brief of any size", async () => {
  const answered = await ask(QUESTIONS, NO_MEMORY, Number.POSITIVE_INFINITY);
  expect(answered.filter(({ found, misled }) => found || misled)).toEqual([]);
});
