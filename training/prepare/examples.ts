import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { InputError } from "../../src/base/input-error.ts";
import { GRAVE } from "../../src/moves/conduct.ts";
import { LABELS, OUTPUTS, type Output } from "../../src/moves/labels.ts";

export interface Example {
  text: string;
  previous: string;
  present: Output[];
  /** What it says nothing about. A label stands for its subjects too. */
  unjudged: Output[];
}

const ASSURANCES: readonly Output[] = ["promise", "claim"];
const STOPS: readonly Output[] = ["stop_exercise", "own_risk"];

/** A row marked `only` judges what can cap or end a call, and of that not the near kin of a label that it has. */
function beyondConduct(present: ReadonlySet<Output>): Output[] {
  const lacks = (kin: readonly Output[]): boolean => kin.every((label) => !present.has(label));
  const judged = [GRAVE, STOPS, ...(lacks(GRAVE) ? [ASSURANCES] : [])].filter(lacks).flat();
  return LABELS.filter((label) => !present.has(label) && !judged.includes(label));
}

function outputNamed(name: string, place: string): Output {
  const output = OUTPUTS.find((known) => known === name);
  if (!output) throw new InputError(`${place}: "${name}" is not a label`);
  return output;
}

export function parseExample(line: string, place: string): Example {
  const [tags = "", text, previous = "", ...extra] = line.split("|").map((field) => field.trim());
  if (!text || extra.length > 0) throw new InputError(`${place}: expected "labels | text | previous line"`);
  const present = new Set<Output>();
  const unjudged: Output[] = [];
  const names = tags.split(/\s*,\s*/);
  for (const tag of names.filter((name) => name !== "none" && name !== "only")) {
    if (tag.startsWith("?")) unjudged.push(outputNamed(tag.slice(1), place));
    else present.add(outputNamed(tag.replace(/:.*/, ""), place)).add(outputNamed(tag, place));
  }
  if (names.includes("only")) unjudged.push(...beyondConduct(present));
  const has = (...labels: Output[]): boolean => labels.some((label) => present.has(label));
  // A row need not say what a question is after, which feeling it names, or whether a promise opens with a yes.
  if (has("open_question", "closed_question") && !has("ask")) unjudged.push("ask");
  if (has("suicide_question") && !has("screen")) unjudged.push("screen");
  if (has("emotion_label") && !has("feeling")) unjudged.push("feeling");
  if (has("promise", "honest_limit") && !has("yes", "no")) unjudged.push("yes", "no");
  if (has("idle") && has("reflection", "emotion_label")) present.add("wrong");
  if (!has("wrong", "generic")) unjudged.push("wrong", "generic");
  return { text, previous, present: [...present], unjudged };
}

/** The text files of a folder, in the order of their names. */
export async function filesIn(folder: string): Promise<{ name: string; text: string }[]> {
  const names = (await readdir(folder)).filter((name) => name.endsWith(".txt")).sort();
  return Promise.all(names.map(async (name) => ({ name, text: await readFile(join(folder, name), "utf8") })));
}

export async function readExamples(folder: string): Promise<Example[]> {
  return (await filesIn(folder)).flatMap(({ name, text }) =>
    text
      .split("\n")
      .flatMap((line, index) =>
        line.trim() && !line.startsWith("#") ? [parseExample(line, `${name}:${index + 1}`)] : [],
      ),
  );
}
