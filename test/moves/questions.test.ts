// What the parts of a turn are after, in shipped stories, through the reader that `serve` uses.
import { expect, test } from "vitest";
import { bestAvailableReaders } from "../../src/moves/node/readers.ts";
import type { TurnToRead } from "../../src/moves/reader-types.ts";
import { loadScenario } from "../../src/scenario/node/load.ts";
import type { Reading } from "../../src/spine/moves.ts";

const readers = await bestAvailableReaders(console.error);
const teach = async (id: string) => readers(await loadScenario(id));
const parent = await teach("school-parent");
const prisoner = await teach("work-release");
const caller = await teach("night-line");
const asksFor = (fact: string) => ({ asks: [{ fact, precise: true }] });

type Case = [name: string, reader: typeof parent, turn: TurnToRead, expected: Partial<Reading>];

test.each<Case>([
  [
    "his name does not hide a question",
    prisoner,
    { text: "What do you stand to lose, Wade?", previous: "It's Wade." },
    asksFor("stakes"),
  ],
  [
    "somebody's name does not draw a question to the topics that have it",
    parent,
    { text: "What have you seen Eli doing to himself?" },
    asksFor("self_harm"),
  ],
  [
    "the topic of a question of bare pronouns is not passed over for a fact",
    parent,
    { text: "Tell me about Eli, what's he like?" },
    { asks: [], topics: ["comics"] },
  ],
  [
    "each of two questions has its topic",
    parent,
    { text: "Is he sleeping at night? Has he been eating?" },
    { askedTopics: expect.arrayContaining(["sleeping", "eating"]) },
  ],
  ["an open door is known", parent, { text: "What have I skipped over?" }, { opensDoor: true }],
  [
    "a question with a subject is no open door",
    parent,
    { text: "What else did he take?" },
    { opensDoor: false },
  ],
  [
    "a closing “Will you?” asks for what was laid out, and has no topic",
    prisoner,
    { text: "One ask from me: uncover the window so we can see you're okay. Will you?" },
    { requests: ["window"], askedTopics: [] },
  ],
  [
    "a closing question about something else asks for nothing",
    caller,
    { text: "Take all the time you need. While you work up to it, what can I call you?" },
    { requests: [], ...asksFor("name") },
  ],
  [
    "a question begins on the plan that the turn has just proposed",
    caller,
    { text: "Can we do a safety plan? What signs tell you it's getting bad?" },
    { requests: ["safety_plan", "warning_signs"], askedTopics: [] },
  ],
  [
    "words that are a little like a step are none while no plan is in the air",
    parent,
    { text: "Leave the phone, and keep the messages for me." },
    { requests: [] },
  ],
])("%s", async (_name, reader, turn, expected) => {
  expect(await reader.read(turn)).toMatchObject(expected);
});

test("advice on the way to a request is not another", async () => {
  const text = "Please do speak to your GP about it. Would you open those letters now?";
  expect((await (await teach("eviction")).read({ text })).requests).toEqual(["open_letters"]);
});

test("a limit is not taken to refuse something on offer that it mentions", async () => {
  const text = "I can't get the lieutenant down here, and floodin' it won't help your appeal.";
  expect((await prisoner.read({ text })).limits).not.toContain("appeal_form");
});

test("a question after a cue is not about the cue if it asks for a fact by name", async () => {
  const cue = "I sleep on a pullout couch for this zip code, just so you know.";
  const reading = await parent.read({
    text: "You gave up your own bedroom so he could have a good school. Where's Eli right now?",
    previous: cue,
    cues: [{ concern: "moved_for_school", text: cue }],
  });
  expect(reading).toMatchObject({
    picksUp: ["moved_for_school"],
    followsUp: false,
    ...asksFor("whereabouts"),
  });
});
