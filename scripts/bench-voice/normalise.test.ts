import { expect, test } from "vitest";
import { normalise } from "./normalise.ts";

const standard = (text) => normalise(text, new Map([["colour", "color"]]));

test.each([
  ["two hundred and forty six dollars", "$246."],
  ["three thousand five hundred", "3,500"],
  ["five five five two zero one", "555-201"],
  ["at eight forty five", "At 8:45."],
  ["um i'd like uh that colour", "I would like that color."],
  ["MISTER HILL CAN'T COME", "Mr. Hill can not come."],
])("'%s' and '%s' are the same words", (said, written) => expect(standard(said)).toBe(standard(written)));

test.each([
  ["two hundred and forty six", "264"],
  ["fifteen", "50"],
  ["two and three", "2 3"],
  ["I can come", "I can't come"],
])("'%s' and '%s' are not", (said, written) => expect(standard(said)).not.toBe(standard(written)));
