import { expect, test } from "vitest";
import { turnedAround } from "./echo.ts";

test.each([
  ["Who cuts your hair?", "Who cuts my hair?"],
  ["So, are you a good swimmer?", "Am I a good swimmer?"],
  ["were you living abroad when you were small?", "Was I living abroad when I was small?"],
  ["Did the bus drop you at the gate?", "Did the bus drop me at the gate?"],
  ["Have you ever used our website?", "Have I ever used your website?"],
  ["Where was he born?", "Where was he born?"],
])("%s", (question, echo) => {
  expect(turnedAround(question)).toBe(echo);
});

test.each([
  "Can you tell me about the garden?",
  "Does anybody know you came?",
  "How did you two meet?",
  "That's odd. Where was he born?",
  "You like it there?",
  "Is <b>this</b> yours?",
  "Why?",
])("is not turned around: %s", (question) => {
  expect(turnedAround(question)).toBeUndefined();
});
