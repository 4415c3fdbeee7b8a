import { stringify } from "yaml";
import { InputError } from "../../base/input-error.ts";
import { decodeText, NOT_UNICODE } from "../../base/text.ts";
import { MAX_DEPTH, MAX_ENTRIES, problemText, YamlSource } from "../../base/yaml/source.ts";
import { YamlError } from "../../base/yaml-document.ts";
import { type Story, withDepth } from "../../scenario/library.ts";
import { scenarioFileSchema } from "../../scenario/schema.ts";

/** Small enough that its YAML stays within the limit on a file. */
const MAX_STORY_BYTES = 750_000;

export function isStory(value: unknown): value is Story {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function checkNesting(value: unknown, depth: number): void {
  if (typeof value !== "object" || value === null) return;
  const inner = Object.values(value);
  if (depth > MAX_DEPTH || inner.length > MAX_ENTRIES)
    throw new InputError(
      `A story can have ${MAX_DEPTH} levels of nesting, and ${MAX_ENTRIES} entries in a list.`,
    );
  for (const item of inner) checkNesting(item, depth + 1);
}

/** The story as it is stored. It throws for one that is past the limits. */
export function storedForm(story: Story): string {
  checkNesting(story, 1);
  const body = JSON.stringify(story);
  if (new TextEncoder().encode(body).length > MAX_STORY_BYTES)
    throw new InputError(`A story can have ${MAX_STORY_BYTES} bytes at most.`);
  return body;
}

/** With its keys in the order of the manual. */
export function yamlOf(story: Story): string {
  const keys = [...Object.keys(scenarioFileSchema.shape), ...Object.keys(story)];
  const ordered = Object.fromEntries(keys.map((key) => [key, story[key]]));
  return stringify(ordered, { aliasDuplicateObjects: false, lineWidth: 0 });
}

interface Imported {
  story: Story;
  /** A draft keeps no comments, so this is the only chance to tell of text that a # cut short. */
  warnings: string[];
}

async function dataIn(file: File): Promise<Imported> {
  const text = await file
    .arrayBuffer()
    .then((bytes) => decodeText(new Uint8Array(bytes)))
    .catch(() => Promise.reject(new InputError(`Cannot read ${file.name}: ${NOT_UNICODE}.`)));
  const source = new YamlSource(text, file.name);
  const { data, syntaxProblems } = source;
  if (syntaxProblems.length > 0) throw new YamlError(syntaxProblems);
  if (!isStory(data)) throw new InputError(`${file.name} holds no story.`);
  checkNesting(data, 1);
  return { story: data, warnings: source.accidentalComments().map(problemText) };
}

/** One story file, and its depth file if it has one. */
export async function storyIn(files: readonly File[]): Promise<Imported> {
  const isDepth = ({ name }: File): boolean => /\.depth\.ya?ml$/i.test(name);
  const [[story, ...others], [depth, ...more]] = [
    files.filter((file) => !isDepth(file)),
    files.filter(isDepth),
  ];
  if (!story || others.length + more.length > 0)
    throw new InputError("Choose one story file, together with its depth file if it has one.");
  const [main, extra] = [await dataIn(story), depth && (await dataIn(depth))];
  return {
    story: withDepth(main.story, extra?.story),
    warnings: [...main.warnings, ...(extra?.warnings ?? [])],
  };
}
