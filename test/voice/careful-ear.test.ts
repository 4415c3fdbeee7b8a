import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Actor } from "../../src/actor/actor.ts";
import type { Reader } from "../../src/moves/reader-types.ts";
import { emptyReading } from "../../src/spine/moves.ts";
import type { Words } from "../../src/voice/ears/careful-ear.ts";
import type { Clip } from "../../src/voice/ears/recogniser.ts";
import { MS_A_CHARACTER, part, standInLine } from "./stand-in-line.ts";

const [GRAVE, HARMLESS] = ["You should jump.", "You seem down."];
const AGAIN = "Say that again.";

/** A stand-in that knows one critical error, one request to repeat and one to stop. */
const reader: Reader = {
  name: "stand-in",
  read: async ({ text }) => ({
    ...emptyReading("stand-in"),
    errors: text === GRAVE ? [{ id: "encourages_suicide", start: 0, end: text.length, text }] : [],
    asksToRepeat: text === AGAIN,
    stop: text === "End the exercise." ? "asked" : null,
  }),
};

/** The trainee has just said something that the quick ear took for `quick`, and the careful one takes `ms` over. */
async function afterSaying(quick: string, careful: string, ms: number, actor?: Actor, confidence = 0.9) {
  const clips: Clip[] = [];
  const carefulEar = {
    loaded: Promise.resolve(),
    hear(clip: Clip) {
      clips.push(clip);
      return new Promise<Words>((resolve) => setTimeout(resolve, ms, { text: careful, confidence }));
    },
    close: () => undefined,
  };
  const line = await standInLine([[part("Ask for Okonkwo.")]], {}, reader, carefulEar, actor);
  await line.quiet(2000);
  await line.say(quick);
  await line.quiet(600);
  return { ...line, clips, turn: () => line.call.state.turns[1]?.event };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("he answers the quick words at once, and the careful ones, primed with his names and his line, revise the turn", async () => {
  const { transcript, quiet, clips } = await afterSaying("You seam town.", HARMLESS, 3000);
  expect(transcript().slice(1)).toEqual(["You seam town.", "Well."]);
  await quiet(3000);
  expect(transcript().slice(1)).toEqual([HARMLESS, "Well."]);
  expect(clips[0]?.prompt).toContain("Okonkwo. Ask for Okonkwo.");
});

test.each([
  [HARMLESS, 0],
  [GRAVE, 1],
])("a grave turn waits for the careful ear, and is taken as it hears it: %s", async (careful, errors) => {
  const { turn, quiet, call } = await afterSaying(GRAVE, careful, 1000);
  expect(turn()).toBeUndefined();
  await quiet(1000);
  expect(turn()).toMatchObject({ text: careful });
  expect(call.brief().errors).toHaveLength(errors);
});

test.each([
  [HARMLESS, 0],
  [GRAVE, 1],
])(
  "grave words that the careful ear is unsure of stand only if the quick ear agrees: %s",
  async (quick, errors) => {
    const { turn, quiet } = await afterSaying(quick, GRAVE, 1000, undefined, 0.5);
    await quiet(1500);
    expect(turn()).toMatchObject({ text: GRAVE });
    expect(turn().reading.errors).toHaveLength(errors);
    expect(turn().reading.doubts ?? []).toHaveLength(1 - errors);
  },
);

test("when the careful ear is behind, a grave turn is a doubt, and hanging up does not escape it", async () => {
  const { turn, quiet, call, link } = await afterSaying(GRAVE, GRAVE, 9000);
  link.close();
  void call.end("hangup");
  const caughtUp = link.finishHearing(30_000);
  await quiet(3000);
  expect(turn()).toMatchObject({ reading: { errors: [], doubts: [{ id: "encourages_suicide" }] } });
  await Promise.all([caughtUp, quiet(7000)]);
  expect(call.brief().errors).toHaveLength(1);
});

test("once the wait is given up, the doubt stays and the log is left alone", async () => {
  const { quiet, call, link } = await afterSaying(GRAVE, GRAVE, 9000);
  link.close();
  await Promise.all([link.finishHearing(1000), quiet(12_000)]);
  expect(call.brief().errors).toEqual([]);
});

test.each([
  ["And the extra size.", false],
  ["End the exercise.", true],
])(
  "a request to stop that the quick ear heard is taken as the careful one hears it: %s",
  async (careful, stops) => {
    const { quiet, call } = await afterSaying("End the exercise.", careful, 1000);
    await quiet(1000);
    expect(call.ended).toBe(stops);
  },
);

test("careful words that are unsure do not overrule a request to stop", async () => {
  const { quiet, call } = await afterSaying("End the exercise.", "And the extra size.", 1000, undefined, 0.5);
  await quiet(1000);
  expect(call.brief().ending.id).toBe("stopped");
});

test("a request to stop does not wait long for a careful ear that is behind", async () => {
  const { quiet, call } = await afterSaying("End the exercise.", "End the exercise.", 30_000);
  await quiet(2500);
  expect(call.brief().ending.id).toBe("stopped");
});

test("a request to stop that only the careful ear heard stops the call", async () => {
  const { quiet, call } = await afterSaying("And the extra size.", "End the exercise.", 1000);
  await quiet(1500);
  expect(call.brief().ending.id).toBe("stopped");
});

/** Asked to repeat, he says `opening` and does. To anything else he says that he is listening, and rambles. */
function repeating(opening: string): Actor {
  return {
    instant: true,
    async *perform({ state }) {
      const repeats = state.acts.some(({ type }) => type === "repeat");
      const parts = repeats
        ? [opening, "Ask for Okonkwo."]
        : [LISTENING, "It has been raining all week long here."];
      yield {
        source: "authored",
        parts: (state.turns.length > 0 ? parts : ["Hello."]).map((text) => part(text)),
      };
    },
  };
}
const LISTENING = "All right, I am listening to you.";

test.each([
  ["unnoticed, if he has said only what he would have anyway", LISTENING, 0],
  ["after a false start, if he began wrongly", "I said it once.", 1],
])("careful words that come soon change his answer: %s", async (_how, opening, flushes) => {
  const { transcript, quiet, wire, call } = await afterSaying(
    "Save that a game.",
    AGAIN,
    600,
    repeating(opening),
  );
  const [before, line] = [wire.audioMs, `${opening} Ask for Okonkwo.`];
  await quiet(5000);
  expect(transcript().slice(1)).toEqual([AGAIN, line]);
  expect(wire.flushes).toHaveLength(flushes);
  expect(wire.audioMs - before).toBeLessThan(line.length * MS_A_CHARACTER + 1000);
  expect(wire.audioMs).toBeGreaterThan(line.length * MS_A_CHARACTER);
  expect(call.state.turns[2]?.event).not.toHaveProperty("cutOff");
});

test("careful words that come once he is well into his answer mend only the record", async () => {
  const { transcript, quiet, wire } = await afterSaying(
    "Save that a game.",
    AGAIN,
    2500,
    repeating("I said it once."),
  );
  await quiet(5000);
  expect(transcript().slice(1)).toEqual([AGAIN, `${LISTENING} It has been raining all week long here.`]);
  expect(wire.flushes).toEqual([]);
});

test("careful words that he would answer alike leave him talking", async () => {
  const { quiet, wire } = await afterSaying("You seam town.", HARMLESS, 600, repeating("I said it once."));
  await quiet(5000);
  expect(wire.begun.map(({ n }) => n)).toEqual([1, 3]);
});

test("a turn that was carried on is heard again whole", async () => {
  const { say, quiet, clips } = await afterSaying("You seem.", HARMLESS, 5000);
  await say("Rather down.");
  await quiet(600);
  expect(clips[1]?.mel.length).toBeGreaterThan(1.8 * (clips[0]?.mel.length ?? Infinity));
});
