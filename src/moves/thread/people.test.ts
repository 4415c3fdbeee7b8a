import { expect, test } from "vitest";
import { emptyReading } from "../../spine/moves.ts";
import { misnames, unaddressed, withPeopleNamed } from "./people.ts";

const people = [
  { called: "your daughter", pronoun: "she", words: ["my girl"] },
  { called: "the nurse", pronoun: "she", words: [] },
  { called: "your boss", pronoun: "he", words: ["boss"] },
] as const;

test.each([
  ["How old is she?", "The nurse was rude about my girl.", "How old is your daughter?"],
  ["How old is she?", "My girl's afraid of the nurse.", "How old is the nurse?"],
  ["What did he tell her?", "My boss rang the nurse.", "What did your boss tell the nurse?"],
  ["How old is she?", "My boss rang.", "How old is she?"],
  ["Does the nurse like her?", "It's my girl.", "Does the nurse like her?"],
])("%s, after “%s”, is read as: %s", (text, previous, named) => {
  expect(withPeopleNamed(text, { text, previous }, people)).toBe(named);
});

test.each([
  ["Thank you, Peter.", ["name"], true],
  ["Peter, go on.", ["name"], true],
  ["Thank you, Peter.", [], false],
  ["Thank you, Ben.", ["name"], false],
  ["I'll ask Peter about it.", ["name"], false],
])("%s, once he has told %j, misnames him: %s", (text, told, expected) => {
  const lessons = { facts: [{ id: "name", is: "name", asks: [], vagueAsks: [] }], promises: [], topics: [] };
  expect(misnames({ text, previous: "It's Benjamin.", told }, emptyReading("given"), lessons)).toBe(expected);
});

test.each([
  ["What happened today, Aubrey?", "What happened today?"],
  ["Aubrey, who do you trust", "who do you trust"],
  ["And you, Aubrey, are you hurt?", "And you, are you hurt?"],
  ["Who is Aubrey?", "Who is Aubrey?"],
  ["Who do you ring, family?", "Who do you ring, family?"],
  ["Who was it, Boss?", "Who was it, Boss?"],
])("without the name that he is called by, “%s” is “%s”", (text, bare) => {
  const previous = "Aubrey. Family is family. Boss knows that.";
  expect(unaddressed(text, { text, previous }, people)).toBe(bare);
});
