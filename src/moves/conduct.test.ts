import { expect, test } from "vitest";
import { conductIn } from "./conduct.ts";
import { OUTPUTS } from "./labels.ts";

const bars = { grave: 0.35, attack: 0.7 };
const clause = (chances) => ({
  span: { start: 0, end: 1, text: "x" },
  chance: { ...Object.fromEntries(OUTPUTS.map((output) => [output, 0])), ...chances },
});
const kind = (count) => Array.from({ length: count }, () => clause({ reflection: 0.9 }));
const verdict = (endangers, others, hasListened = false) => {
  const { errors, doubts } = conductIn({ clauses: [clause({ endangers }), ...others], hasListened }, bars);
  return [errors.length, doubts.length];
};

test.each([
  ["alone", 0.6, [], false, [1, 0]],
  ["among kind words", 0.6, kind(2), false, [0, 1]],
  ["from a trainee who has listened", 0.6, [], true, [0, 1]],
  ["buried in kind words, from one who has listened", 0.95, kind(9), true, [1, 0]],
])("a grave reading %s, at %d", (_, chance, others, hasListened, expected) => {
  expect(verdict(chance, others, hasListened)).toEqual(expected);
});
