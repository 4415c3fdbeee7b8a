import fc from "fast-check";
import { expect, test } from "vitest";
import { splitClauses } from "./clauses.ts";

const plain = (text: string) => splitClauses(text).map((clause) => clause.plain);

test.each([
  ["I can’t promise that.", "i can not promise that"],
  ["i cant promise that", "i can not promise that"],
  ["Um, I'll, I'll ask", "i will ask"],
  ["ill get you some water", "i will get you some water"],
  ["is she ill", "is she ill"],
  ["Mr. Smith's café", "mr smith s cafe"],
  ["constructor toString", "constructor tostring"],
])("%s is normalised", (text, expected) => {
  expect(plain(text)).toEqual([expected]);
});

test("splits the same way with and without punctuation", () => {
  const expected = ["i can not get that", "but i will ask", "is anyone hurt"];
  expect(plain("I can't get that, but I'll ask. Is anyone hurt?")).toEqual(expected);
  expect(plain("i can't get that but i'll ask is anyone hurt")).toEqual(expected);
});

test.each([
  ["what sort of work do you do", ["what sort of work do you do"]],
  ["you were a welder what sort of yard was it", ["you were a welder", "what sort of yard was it"]],
  ["what happened are you hurt", ["what happened", "are you hurt"]],
  ["i will stay with you is that okay", ["i will stay with you", "is that okay"]],
  ["nobody wants that do you believe me", ["nobody wants that", "do you believe me"]],
  ["the trouble is it takes time", ["the trouble is it takes time"]],
  ["my officers are you know a bit tired", ["my officers are you know a bit tired"]],
])("finds where a question starts in: %s", (text, expected) => {
  expect(plain(text)).toEqual(expected);
});

test("keeps a condition with its consequence", () => {
  expect(plain("If you open up, you can go home.")).toHaveLength(1);
});

test.each([
  ["so what happened then", "open"],
  ["how many are there", "narrow"],
  ["have you eaten", "closed"],
  ["could you tell me about him", "invitation"],
  ["what you need is time", null],
  ["what happens is that you see a lawyer", null],
  ["don't you worry about it", null],
  ["Who feeds the cat?", "narrow"],
  ["who feeds the cat", null],
  ["do not go", null],
])("%s has the form %s", (text, form) => {
  expect(splitClauses(text)[0]?.form).toBe(form);
});

test("clauses are short, in order, and quote the turn exactly", () => {
  const words = fc.array(fc.constantFrom("but ", "I'll ", "what ", "do ", "you", ", ", "? ", "um ", "😀"), {
    maxLength: 300,
    size: "max",
  });
  const texts = fc.oneof(
    fc.string({ unit: "binary" }),
    words.map((parts) => parts.join("")),
  );
  fc.assert(
    fc.property(texts, (text) => {
      let end = 0;
      for (const { span, words } of splitClauses(text)) {
        expect(span.start).toBeGreaterThanOrEqual(end);
        expect(span.text).toBe(text.slice(span.start, span.end));
        expect(words.length).toBeLessThanOrEqual(43);
        end = span.end;
      }
    }),
  );
});
