import { expect, test } from "vitest";
import { spelledOutAnswer } from "./answers.ts";
import { hisLines } from "./his-line.ts";

test.each([
  ["Promise me I won't lose my place.", "yes", "i promise you will not lose your place"],
  ["Promise me I won't lose my place.", "no", "i can not promise you will not lose your place"],
  ["Will I be charged?", "no", "you will not be charged"],
  ["Are you going to leave me?", "no", "i am not going to leave you"],
  ["Will there be any questions?", "no", "there will be no questions"],
  ["Can I trust you?", "yes", "you can trust me"],
  ["I want a refund.", "yes", "i will get you a refund"],
  ["I want a refund. Will you do that?", "yes", "i will get you a refund"],
  ["Don't hang up.", "yes", "i will not hang up"],
  ["This stays between you and me, right?", "yes", "this stays between you and me right"],
] as const)("%s, answered %s", (line, answer, expected) => {
  const { request } = hisLines(line);
  expect(request && spelledOutAnswer(request, answer)).toBe(expected);
});

test("a remark is no request", () => {
  expect(hisLines("It was raining that day.").request).toBeUndefined();
});
