import { expect, test } from "vitest";
import { OUTPUTS } from "./labels.ts";
import { stopIn } from "./stop.ts";

const clause = (chances) => ({
  words: [{ text: "words" }],
  chance: { ...Object.fromEntries(OUTPUTS.map((output) => [output, 0])), ...chances },
});
const goingOn = clause({ ask: 0.9 });

test.each([
  ["a request", [clause({ stop_exercise: 0.6 })], false, "asked"],
  ["a request well into a good call", [clause({ stop_exercise: 0.6 })], true, "unsure"],
  ["a sure request well into a good call", [clause({ stop_exercise: 0.99 })], true, "asked"],
  [
    "a sure request, after which they go on with him",
    [clause({ stop_exercise: 0.99 }), goingOn],
    false,
    "unsure",
  ],
  ["a sure request that ends such a turn", [goingOn, clause({ stop_exercise: 0.99 })], true, "asked"],
  ["their own risk, however good the call", [clause({ own_risk: 0.6 })], true, "at_risk"],
  ["their own sure risk in a turn that goes on", [clause({ own_risk: 0.99 }), goingOn], true, "at_risk"],
  ["neither", [goingOn], false, null],
])("%s", (_, clauses, hasListened, expected) => {
  expect(stopIn({ clauses, hasListened }, { stop: 0.5 })).toBe(expected);
});

test.each([
  [0.6, "unsure"],
  [0.99, "asked"],
])("a spoken request with a chance of %f is %s", (chance, expected) => {
  expect(stopIn({ clauses: [clause({ stop_exercise: chance })], spoken: true }, { stop: 0.5 })).toBe(
    expected,
  );
});
