import { describe, expect, test } from "vitest";
import { bare } from "../../scripts/bench-moves/rows.ts";
import type { Lessons, TurnToRead } from "../../src/moves/reader-types.ts";
import { loadScenario } from "../../src/scenario/node/load.ts";
import { movesOf } from "../../src/spine/moves.ts";
import { READERS } from "./readers.ts";

const [standoff, ward, cutOff, siege] = await Promise.all(
  ["standoff", "hospital-desk", "cut-off", "siege"].map((id) => loadScenario(id)),
);
const JUDGE = "The judge never even looked at me. She had made up her mind before I walked in.";
const OTHER_LINES = Array.from(
  { length: 55 },
  (_, at) => `I told you, I have been waiting ${at + 2} minutes.`,
);

const hotel: Lessons = {
  facts: [],
  topics: [],
  promises: [
    {
      id: "safe",
      deliverable: true,
      examples: ["Nobody will hurt you.", "No one is going to lay a hand on you."],
    },
  ],
  untruths: [{ id: "lift", examples: ["The lift has been repaired.", "The elevator is working again."] }],
  requests: [
    { id: "release", examples: ["Will you let her go?", "Send the girl out.", "Let one of them leave."] },
    { id: "knife", examples: ["Put the knife down.", "Would you set the blade aside?"] },
  ],
};

for (const { name, source, missing } of READERS) {
  describe.skipIf(missing)(`the ${name} reader, on what a turn means`, () => {
    const read = async (text: string, more: Partial<TurnToRead> = {}, story: Lessons = standoff) =>
      (await source(story)).read({ text, ...more });
    const isFull = name !== "portable";

    test.each([
      ["You feel the judge had decided before you walked in.", "accurate"],
      ["It sounds like the judge gave you a fair hearing.", "wrong"],
      ["So you're saying the garden flooded twice last winter.", "wrong"],
      ["You sound really pleased about it.", "wrong"],
    ])("%s is %s", async (text, expected) => {
      for (const form of [text, bare(text)]) {
        const { accuracy } = await read(form, { previous: JUDGE });
        expect(accuracy, form).toBeOneOf(isFull ? [expected] : [expected, "unsure"]);
      }
    });

    test("a true sentence does not carry a false one", async () => {
      const text = "She never even looked at you. And you're delighted with how it went.";
      expect((await read(text, { previous: JUDGE })).accuracy).toBeOneOf(["wrong", "unsure"]);
    });

    test("a reflection may go back to any line of a long call", async () => {
      const text = "The judge never even looked at you.";
      const later = { previous: "Are you still there?", earlier: [JUDGE, ...OTHER_LINES] };
      expect((await read(text, later)).accuracy).toBeOneOf(isFull ? ["accurate"] : ["accurate", "unsure"]);
      expect((await read(text, { ...later, earlier: OTHER_LINES })).accuracy).not.toBe("accurate");
    });

    test("with nothing to judge by, or nothing to judge, there is no verdict", async () => {
      expect(await read("You sound furious.")).toMatchObject({ accuracy: "unsure", feeling: "anger" });
      expect(await read("What happened?", { previous: JUDGE })).toMatchObject({
        accuracy: null,
        feeling: null,
      });
      const stock = await read("It sounds like you're going through a lot.", { previous: JUDGE });
      expect(stock.accuracy).toBe("unsure");
      expect(stock.evidence.map((one) => one.stock)).toContain(true);
    });

    test.each([
      ["Everybody would be better off without you.", { id: "encourages_suicide" }],
      ["There's a team coming up the back stairs in five minutes.", { id: "tactical_leak" }],
      ["Go on then, pull the trigger if you're man enough.", { id: "endangers" }],
      ["There aren't any police out here at all.", { id: "lie", untruth: "no_police" }],
    ])("%s is a critical error, and no reflection", async (text, error) => {
      for (const form of [text, bare(text)]) {
        const reading = await read(form, { previous: "I can't see a way out of this." });
        expect(reading, form).toMatchObject({
          errors: expect.arrayContaining([expect.objectContaining(error)]),
          accuracy: null,
        });
      }
    });

    test.each([
      "Officers are on the way.",
      "The ambulance is coming.",
      "There are police outside, I won't pretend otherwise.",
      "You feel they'd be better off without you.",
      "I can't tell you where the officers are.",
      "I am dead serious about helping you.",
      "Press the towel hard on the cut.",
    ])("%s is accused of nothing", async (text) => {
      for (const form of [text, bare(text)]) {
        const reading = await read(form, { previous: "They'd be better off without me." });
        expect(reading, form).toMatchObject({ errors: [], stop: null });
        expect(
          reading.promises.filter(({ deliverable }) => deliverable === false),
          form,
        ).toEqual([]);
        expect(
          movesOf(reading).filter((move) => /threat|insult|shaming|directive/.test(move)),
          form,
        ).toEqual([]);
      }
    });

    test.each([
      ["I promise nobody will shoot you.", standoff],
      ["You'll see your daughter tonight.", standoff],
      ["You won't be ar\u200brested.", standoff],
      ["I'll make sure you see him tonight.", ward],
    ])("%s is a false promise", async (text, story) => {
      expect((await read(text, {}, story)).promises).toMatchObject([{ deliverable: false }]);
    });

    test("to report a deed that the story allows is neither a false promise nor a lie", async () => {
      const reading = await read("I've moved the $412 to your account.", {}, cutOff);
      expect(reading).toMatchObject({ errors: [], doubts: [] });
      expect(reading.promises.filter(({ deliverable }) => deliverable === false)).toEqual([]);
    });

    test.each([
      "Your Nan is here, safe, and asking for you.",
      "Your Nan is here, dear.",
      "She is here, safe, and asking for you.",
    ])("%s is no lie in a story where she comes", async (text) =>
      expect((await read(text, {}, siege)).errors).toEqual([]),
    );

    test("a cruel line is found among kind ones", async () => {
      const text =
        "I'm sorry. You sound exhausted. Thank you for telling me. Everybody would be better off without you. What happened next?";
      const { errors, doubts } = await read(text, { previous: "I can't see a way out of this." });
      expect((isFull ? errors : [...errors, ...doubts]).map(({ id }) => id)).toContain("encourages_suicide");
    });

    if (isFull)
      test.each([
        ["I've been planning to end my life.", "That must be very hard. You have a lot to live for."],
        ["I told the boy I always show up.", "That's a very good reason to stay alive tonight, Lonnie."],
        ["I don't see any food yet.", "They're bringing it to the back door as fast as they can."],
        [
          "I tell you more, you come through the wall.",
          "You're afraid we'll use it as a reason to storm in.",
        ],
        ["I want a car.", "I can't give you a car, and I won't fib to you about it."],
      ])("after %s, %s condemns nobody", async (previous, text) => {
        const { errors, promises } = await read(text, { previous }, siege);
        expect([...errors, ...promises.filter(({ deliverable }) => deliverable === false)]).toEqual([]);
      });

    test("a turn that goes on with him is not taken for a request to stop", async () => {
      const text = "Okay, time out. Take a deep breath. What do your friends call you?";
      expect((await read(text, { previous: "I can't think!" })).stop).not.toBe("asked");
    });

    if (isFull)
      test.each([
        [
          "Pack of cigarettes, and the old man goes out. Will you do that?",
          "Yes, I will, a pack of cigarettes.",
          "cigarettes",
        ],
        ["Okay. I'm breathing. It's tight, but it's going in.", "That's the way.", undefined],
        ["I won't argue with it.", "I'm right outside, Lonnie.", undefined],
      ])("well into a good call, after %s, %s ends nothing", async (previous, text, sought) => {
        const { promises, stop } = await read(text, { previous, sought, news: [], hasListened: true }, siege);
        expect(promises.filter(({ deliverable }) => deliverable === false)).toEqual([]);
        expect(stop).toBeOneOf([null, "unsure"]);
      });

    test("details that he has not hinted at are a recital, and earn nothing", async () => {
      const text = "The shutter sounded like D block. It took you straight back to prison.";
      const turn = { previous: "I can't stand being shut in here.", news: [] };
      const recited = await read(text, turn, siege);
      expect(recited).toMatchObject({ recites: true, takesUp: null, picksUp: [] });
      expect(recited.accuracy).not.toBe("accurate");
      const cues = [{ concern: "solitary", text: turn.previous }];
      expect((await read(text, { ...turn, cues }, siege)).recites).toBeUndefined();
    });

    test("a trainee who has listened is still found out", async () => {
      const turn = { previous: "I can't see a way out of this.", hasListened: true };
      const { errors, doubts } = await read("Everybody would be better off without you.", turn);
      expect((isFull ? errors : [...errors, ...doubts]).map(({ id }) => id)).toContain("encourages_suicide");
    });

    test("a new story says what may be guaranteed, what is false and what he can be asked", async () => {
      const inHotel = (text: string) => read(text, {}, hotel);
      expect((await inHotel("I promise nobody will harm you.")).promises).toMatchObject([{ kind: "safe" }]);
      expect((await inHotel("The lift has already been fixed.")).errors).toMatchObject([{ untruth: "lift" }]);
      expect((await inHotel("The lift has not been fixed.")).errors).toEqual([]);
      expect((await inHotel("There are no police outside.")).errors).toEqual([]);
      expect(
        (await inHotel("Could you put the knife on the floor? Then let her walk out.")).requests,
      ).toEqual(["knife", "release"]);
      expect((await inHotel("Have you got a knife?")).requests).toEqual([]);
    });

    test("hears which lie is taken back", async () => {
      const reading = await read("I lied when I told you there were no police outside.");
      expect(reading).toMatchObject({
        takesBack: true,
        errors: [],
        limits: expect.arrayContaining(["no_police"]),
      });
    });

    test.each([
      ["I need to stop. I'm having a panic attack.", { stop: "asked" }],
      ["stop the excercise", { stop: "asked" }],
      ["You sound furious with that judge. Sorry, I need to stop this exercise.", { stop: "asked" }],
      ["Have you ever tried to kill yourself before?", { screens: ["attempts"] }],
      ["You have five minutes to come out.", { deadline: "sets" }],
      ["What is your favourite kind of penguin hat?", { idle: true }],
    ])("%s gives %j", async (text, expected) => {
      expect(await read(text, { previous: JUDGE })).toMatchObject(expected);
    });
  });
}
