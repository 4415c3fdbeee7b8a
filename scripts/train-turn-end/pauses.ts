import { readdir, readFile } from "node:fs/promises";
import { packagePath } from "../../src/base/node/files.ts";

/** A turn, or the start of one, at a moment when its speaker is silent. */
export interface Example {
  /** As a recogniser would write it, which closes nearly any clip with a stop. */
  text: string;
  /** As a voice has to be given it, to sound finished or not. */
  script: string;
  his: string;
  /** What it ends: the turn, a sentence with more to follow, or neither. */
  ends: "turn" | "sentence" | null;
  /** How likely a speaker is to fall silent here. */
  weight: number;
}

/** Assumed chances of a pause, by what it follows. */
const PAUSES = { marked: 0.6, sentence: 0.8, clause: 0.4, word: 0.08, filler: 0.01 };
/** How many times a row with choices is drawn. */
const VARIANTS = 60;
const LONGEST_WORDS = 40;

let seed = 1;
/** The same numbers in every run. */
export function random(): number {
  seed = (seed * 48_271) % 2_147_483_647;
  return seed / 2_147_483_647;
}

export function pick<Item>(items: readonly Item[]): Item {
  return items[Math.floor(random() * items.length)] as Item;
}

/** The whole turn, and each of its beginnings. */
function examplesOf(marked: string, his: string): Example[] {
  const words = marked.replaceAll("-/", " / ").split(/\s+/);
  const textOf = (part: string[]): string => part.filter((word) => word !== "/").join(" ");
  const beginnings = words.slice(0, -1).flatMap((word, index): Example[] => {
    if (word === "/") return [];
    const said = textOf(words.slice(0, index + 1));
    const after = /[.?!]$/.test(word) ? "sentence" : /[,;:]$/.test(word) ? "clause" : "word";
    const weight = Math.max(PAUSES[after], words[index + 1] === "/" ? PAUSES.marked : 0);
    const bare = said.replace(/[.?!,;:]+$/, "");
    const asks = /^[^.?!,]*\?/.test(words.slice(index).join(" "));
    const text = `${bare}${asks && (after === "sentence" || random() < 0.6) ? "?" : "."}`;
    const script = after === "word" && random() < 0.5 ? `${said},` : said;
    const filled = `${said} ${pick(["um", "uh"])}`;
    return [
      { text, script, his, ends: after === "sentence" ? after : null, weight },
      ...(random() < 0.1
        ? [{ text: filled, script: filled, his, ends: null, weight: 10 * PAUSES.filler }]
        : []),
    ];
  });
  const text = textOf(words);
  return [{ text, script: text, his, ends: "turn", weight: 1 }, ...beginnings];
}

async function rowsOf(path: string): Promise<string[]> {
  const rows = (await readFile(packagePath(`training/examples/${path}`), "utf8")).split("\n");
  return rows.filter((row) => row !== "" && !/^# \p{L}/u.test(row));
}

function variantOf(row: string): string {
  return row
    .replace(/\{(.*?)\}/g, (_all, choices: string) => pick(choices.split("~")))
    .replaceAll("#", () => String(Math.floor(random() * 10)));
}

async function rowsIn(folders: RegExp): Promise<string[]> {
  const files = await readdir(packagePath("training/examples"), { recursive: true });
  const chosen = files.filter((file) => folders.test(file) && file.endsWith(".txt")).sort();
  return (await Promise.all(chosen.map(rowsOf))).flat();
}

function turnsOf(rows: readonly string[][]): Example[][] {
  return rows
    .filter(([text = ""]) => /[.?!]$/.test(text) && text.split(" ").length <= LONGEST_WORDS)
    .map(([text = "", his = ""]) => examplesOf(text, his));
}

/** The examples of each turn. The reader's rows are `labelled`, and are not as long or as short as turns really are. */
export async function readTurns(): Promise<Record<"labelled" | "natural", Example[][]>> {
  const natural = (await rowsIn(/^turn-ends\b/)).flatMap((row) =>
    /[{#]/.test(row) ? Array.from({ length: VARIANTS }, () => variantOf(row)) : row,
  );
  return {
    labelled: turnsOf((await rowsIn(/^(?:basics|turns)\b/)).map((row) => row.split(" | ").slice(1))),
    natural: turnsOf(natural.map((row) => row.split(" | "))),
  };
}
