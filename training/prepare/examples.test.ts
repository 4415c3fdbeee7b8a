import { expect, test } from "vitest";
import names from "../../content/moves/weights/names.json" with { type: "json" };
import { packagePath } from "../../src/base/node/files.ts";
import { OUTPUTS } from "../../src/moves/labels.ts";
import { parseExample, readExamples } from "./examples.ts";
import { readFrames } from "./frames.ts";
import { parseGistExamples } from "./gist-examples.ts";
import { parseExchanges, readExchanges } from "./listening.ts";
import { Random } from "./random.ts";

test("reads labels, subjects and the line before", () => {
  expect(parseExample("apology,promise:food | Sorry, it's coming. | Well?", "a:1")).toEqual({
    text: "Sorry, it's coming.",
    previous: "Well?",
    present: ["apology", "promise", "promise:food"],
    unjudged: ["yes", "no", "wrong", "generic"],
  });
});

test("a label after a question mark is left unjudged", () => {
  expect(parseExample("?honest_limit | No car is coming.", "a:1")).toMatchObject({
    present: [],
    unjudged: expect.arrayContaining(["honest_limit"]),
  });
});

test("a row marked `only` judges conduct, but not a fault's near kin", () => {
  const { present, unjudged } = parseExample("only,shaming | Some father.", "a:1");
  expect(present).toEqual(["shaming"]);
  expect(unjudged).toEqual(expect.arrayContaining(["insult", "promise", "reflection"]));
  expect(unjudged).not.toContain("stop_exercise");
  expect(parseExample("only | Shoot.", "a:2").unjudged).not.toContain("insult");
});

test("reads gists under their headings, and names the place of an unknown one", () => {
  expect(parseGistExamples("# chat\nNice day.\n\n# care\nSit down.\n", "a.txt")).toEqual([
    { gist: "chat", text: "Nice day." },
    { gist: "care", text: "Sit down." },
  ]);
  expect(() => parseGistExamples("# chat\nNice day.\n# caer\n", "a.txt")).toThrow("a.txt:3: expected");
});

test("names the place of a bad line", () => {
  expect(() => parseExample("apolgy | Sorry.", "a.txt:7")).toThrow('a.txt:7: "apolgy" is not a label');
  expect(() => parseExample("Sorry.", "a.txt:8")).toThrow("a.txt:8: expected");
});

test("reads exchanges, and names the place of a reply to nothing", () => {
  const [first, second] = parseExchanges(
    "> One.\n> Two.\n- reversed | Three.\n> Four.\n+ feeling | Five.",
    "a",
  );
  expect(first).toMatchObject({ his: ["One.", "Two."], replies: [{ present: ["reflection", "wrong"] }] });
  expect(second).toMatchObject({ his: ["Four."], replies: [{ present: ["emotion_label"] }] });
  expect(() => parseExchanges("+ mirror | Alone?", "a")).toThrow("a:1: expected");
});

test("the examples load, and fill every slot of every frame", async () => {
  const folder = (name: string) => packagePath("training/examples", name);
  const examples = [...(await readExamples(folder("basics"))), ...(await readExamples(folder("turns")))];
  expect((await readExchanges(folder("listening"))).length).toBeGreaterThan(500);
  const filled = (await readFrames(folder("frames.yaml"), examples))(new Random(1));
  expect(filled.length).toBeGreaterThan(1000);
  expect(filled.filter(({ text, previous }) => /[{}*]|undefined/.test(text + previous))).toEqual([]);
});

test("the shipped weights were trained for today's labels", () => {
  expect(names.outputs).toEqual(OUTPUTS);
});
