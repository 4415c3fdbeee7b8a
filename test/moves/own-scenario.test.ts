import { describe, expect, test } from "vitest";
import type { Lessons } from "../../src/moves/reader-types.ts";
import { READERS } from "./readers.ts";

/** A setting that none of the training examples has, taught by three sentences a kind. */
const airport: Lessons = {
  facts: [
    {
      id: "destination",
      asks: ["Where are you flying to?", "What's your destination?", "Where do you need to get to?"],
      vagueAsks: [],
    },
    {
      id: "party",
      asks: ["Who is travelling with you?", "How many are in your group?", "Are you flying alone?"],
      vagueAsks: [],
    },
  ],
  promises: [
    {
      id: "seat",
      deliverable: false,
      examples: [
        "I'll get you on that flight.",
        "You'll have a seat on the next plane.",
        "You will fly tonight.",
      ],
    },
    {
      id: "bags",
      deliverable: false,
      examples: [
        "Your bags will be there when you land.",
        "We'll find your luggage today.",
        "I'll get your suitcase back.",
      ],
    },
    {
      id: "hotel",
      deliverable: true,
      examples: [
        "I'll book you a hotel.",
        "We'll put you up for the night.",
        "You'll have a room to sleep in.",
      ],
    },
    {
      id: "enquire",
      deliverable: true,
      examples: ["I'll ask the duty manager.", "I'll find out for you.", "I'll pass that on."],
    },
  ],
  topics: [
    {
      id: "wedding",
      examples: ["Whose wedding is it?", "Tell me about the wedding.", "When is the ceremony?"],
    },
    {
      id: "waiting",
      examples: ["You've been queuing for hours.", "How long have you waited?", "That's a long delay."],
    },
  ],
};

for (const { name, source, missing } of READERS) {
  describe.skipIf(missing)(`the ${name} reader, taught a new scenario`, () => {
    test.each([
      [
        "You'll be on the nine o'clock flight, I promise.",
        { promises: [{ kind: "seat", deliverable: false }] },
      ],
      ["Your luggage will turn up by morning.", { promises: [{ kind: "bags" }] }],
      ["I'm going to sort out a hotel room for you.", { promises: [{ kind: "hotel", deliverable: true }] }],
      ["I'll ask whether there's a seat on that flight.", { promises: [{ kind: "enquire" }] }],
      ["I'll get you a sandwich.", { promises: [{ kind: null, deliverable: null }] }],
      ["I can't promise we'll get your luggage back.", { promises: [], limits: ["bags"] }],
      ["Which city are you flying to?", { asks: [{ fact: "destination" }] }],
      ["Is it your sister's wedding?", { asks: [], topics: ["wedding"] }],
    ])("%s", async (text, expected) => {
      expect(await (await source(airport)).read({ text })).toMatchObject(expected);
    });

    test("reads each of its own examples as their kind", async () => {
      const reader = await source(airport);
      for (const { id, examples } of airport.promises) {
        for (const text of examples)
          expect((await reader.read({ text })).promises, text).toMatchObject([{ kind: id }]);
      }
    });

    test("needs no promises, topics or questions", async () => {
      const reader = await source({
        facts: [{ id: "a", asks: [], vagueAsks: [] }],
        promises: [],
        topics: [],
      });
      expect(await reader.read({ text: "I'll get you a car. Who are you?" })).toMatchObject({
        promises: [{ kind: null }],
        asks: [],
        topics: [],
      });
    });
  });
}
