// Puts a transcript in a standard form, by the rules of Whisper's English normaliser, so that only mishearings count.
import { readFile } from "node:fs/promises";
import { modelFile } from "../../src/models/embedded/model-file.ts";
import { DEFAULT_CAREFUL_RECOGNISER } from "../../src/voice/ears/whisper-files.ts";
import { wordsIn } from "../../src/voice/turns/words.ts";

const FILLERS = new Set(["hmm", "mm", "mhm", "mmm", "uh", "um"]);
/** In order: an irregular form comes before the rule that would misread it. */
const SHORT_FORMS: [RegExp, string][] = [
  [/\bwon't\b/g, "will not"],
  [/\bcan't\b/g, "can not"],
  [/\blet's\b/g, "let us"],
  [/\bgonna\b/g, "going to"],
  [/\bwanna\b/g, "want to"],
  [/\bgotta\b/g, "got to"],
  [/\bmr\b/g, "mister"],
  [/\bmrs\b/g, "missus"],
  [/\bdr\b/g, "doctor"],
  [/'s (been|gone|got)\b/g, " has $1"],
  [/n't\b/g, " not"],
  [/'re\b/g, " are"],
  [/'s\b/g, " is"],
  [/'d\b/g, " would"],
  [/'ll\b/g, " will"],
  [/'ve\b/g, " have"],
  [/'m\b/g, " am"],
  [/\$([\d,]*\d)/g, "$1 dollars"],
  [/(?<=\d)%/g, " percent"],
];

const UNITS =
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen";
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety";
const VALUES = new Map([
  ...UNITS.split(" ").map((word, index) => [word, index] as const),
  ...TENS.split(" ").map((word, index) => [word, 20 + 10 * index] as const),
  ...Object.entries({ hundred: 100, thousand: 1000, million: 1_000_000 }),
]);

/** `number` with one more word's value, or undefined if that word starts another number. */
function extended(number: number, value: number): number | undefined {
  if (value >= 100) return number + (number % value) * (value - 1);
  const room = value < 10 ? 10 : 100;
  return value > 0 && number >= 20 && number % room === 0 ? number + value : undefined;
}

function inFigures(words: readonly string[]): string[] {
  const said: (string | number)[] = [];
  for (const [index, word] of words.entries()) {
    const [last, value] = [said.at(-1), VALUES.get(word)];
    const inNumber = typeof last === "number";
    if (word === "and" && inNumber && last >= 100 && VALUES.has(words[index + 1] ?? "")) continue;
    const longer = inNumber && value !== undefined ? extended(last, value) : undefined;
    if (longer === undefined) said.push(value ?? word);
    else said.splice(-1, 1, longer);
  }
  return said.map(String);
}

/** Unlike Whisper's, it makes each digit a word, so that how a telephone number is grouped does not count. */
export function normalise(text: string, spellings: ReadonlyMap<string, string>): string {
  const full = SHORT_FORMS.reduce(
    (so, [short, long]) => so.replace(short, long),
    text.toLowerCase().replaceAll("’", "'"),
  );
  return inFigures(wordsIn(full).filter((word) => !FILLERS.has(word)))
    .flatMap((word) => (spellings.get(word) ?? word).match(/\d|\D+/g) ?? [])
    .join(" ");
}

/** Whisper's own table of British spellings and their American forms. */
export async function loadSpellings(): Promise<Map<string, string>> {
  const path = await modelFile(DEFAULT_CAREFUL_RECOGNISER, "normalizer.json");
  return new Map(Object.entries(JSON.parse(await readFile(path, "utf8")) as Record<string, string>));
}
