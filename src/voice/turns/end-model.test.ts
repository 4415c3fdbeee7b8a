import { expect, test } from "vitest";
import { NO_ACTIVITY } from "./activity.ts";
import { loadEndModel } from "./end-model.ts";
import { DEFAULT_CAUTION, NO_HABITS, patienceMs, WAIT_MS } from "./patience.ts";

const model = await loadEndModel();

/** With the sound of an ordinary full stop. `hesitation` is near 1 when Whisper has just written an "and". */
function waitAfter(text: string, his = "", hesitation = 0.0001) {
  const ending = { closure: 0.88, finality: 7.2, hesitation };
  return patienceMs(model({ text, his, ending, voice: [] }), DEFAULT_CAUTION, NO_ACTIVITY, NO_HABITS);
}

test.each(["Is anyone hurt?", "Where are you now?"])("'%s' is answered at once", (text) => {
  expect(waitAfter(text)).toBe(WAIT_MS.least);
});

test.each(["and", "but", "because", "um"])("a pause of 1.2 s after '%s' is waited out", (word) => {
  expect(waitAfter(`That must have been hard ${word}.`, "", 0.9)).toBeGreaterThan(1200);
});

test("so is one after an 'and' that was written as another word", () => {
  expect(waitAfter("I can't make that decision end.", "", 0.2)).toBeGreaterThan(1200);
});

test.each(["You can reach me on 555-201.", "The address is 48.", "I was hoping you could."])(
  "'%s' is taken to be half said",
  (text) => expect(waitAfter(text)).toBeGreaterThan(800),
);

test("half a number is waited out even when he has asked for it", () => {
  expect(waitAfter("You can reach me on 555-201.", "What's your number?")).toBeGreaterThan(1000);
});

test.each(["Good evening, my name is Ingrid.", "Thanks for picking up.", "Okay, I can check that."])(
  "'%s' leads into more, so a pause between sentences is waited out, and no longer",
  (text) => {
    expect(waitAfter(text)).toBeGreaterThan(800);
    expect(waitAfter(text)).toBeLessThan(1000);
    expect(waitAfter(`${text} Where are you now?`)).toBe(WAIT_MS.least);
  },
);

test("a bare yes is answered sooner when he has asked a question", () => {
  expect(waitAfter("Yes.", "Will you ring me back?")).toBeLessThan(waitAfter("Yes.", "I am tired."));
});
