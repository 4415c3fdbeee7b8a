import { OUTPUTS, type Output } from "../../src/moves/labels.ts";
import { networkInput } from "../../src/moves/network/input.ts";
import { plainText, splitWords, type Word } from "../../src/moves/words.ts";
import type { Example } from "./examples.ts";
import { misspelt } from "./misspelling.ts";
import type { Random } from "./random.ts";
import type { Turn } from "./variation.ts";

/** A turn as a network trains on it. Labels belong to a whole example, not to any one of its clauses. */
export interface Sample {
  pieces: number[];
  roles: number[];
  /** For each piece: 1 where a clause starts, 0 where none does, and -1 where that is not judged. */
  starts: number[];
  parts: {
    /** The example's words, which name it from one drawing to the next. */
    key: string;
    /** Each clause's first piece, and the one after its last. */
    clauses: [number, number][];
    /** For each output: 1 if the example has it, 0 if not, and ? if it does not say. */
    targets: string;
  }[];
}

const LEAD_IN =
  /^(?:(?:so|and|but|or|well|okay|now|all right|right|yeah|yes|no|oh|hey|look|listen|mate|sir|please|like|sorry|i mean|you know|honestly|actually)(?: |$))+/;
const SUBORDINATE = /^(?:if|when|once|unless|as soon as|as long as|the (?:minute|moment|second)|either)\b/;
const REPORTS = /\b(?:say|said|saying|says|told \w+|tell \w+|telling \w+|thinking|think|was|is)$/;
const STATES =
  /^(?:(?:and|so) )?(?!you know|i mean)(?:i|we|you|they|he|she|it|that|there|nobody|no one|let) \w/;
const ASKS =
  /^(?:(?:and|so) )?(?:tell me|(?:what|how|why|who|where) \w|(?:is|are|do|does|did|have|has|can|could|will|would) (?:you|i|we|he|she|they|it|that|there|any\w+) \w)/;

/** Where a writer's punctuation puts a new clause. The networks learn to find it when the punctuation is gone. */
function startsClause(sofar: readonly Word[], ahead: readonly Word[]): boolean {
  const mark = sofar.at(-1)?.mark;
  if (mark === "." || mark === "?") return true;
  const [core, next] = [plainText(sofar).replace(LEAD_IN, ""), plainText(ahead)];
  if (core === "") return false;
  if (next.startsWith("but ")) return ahead.length > 2;
  if (mark !== "," || sofar.length < 3 || SUBORDINATE.test(core) || REPORTS.test(core)) return false;
  return STATES.test(next) || ASKS.test(next);
}

function clausesOf(words: readonly Word[]): Word[][] {
  const clauses: Word[][] = [];
  words.forEach((word, at) => {
    const open = clauses.at(-1);
    if (open && !startsClause(open, words.slice(at, at + 6))) open.push(word);
    else clauses.push([word]);
  });
  return clauses;
}

function targetsOf({ present, unjudged }: Example): string {
  return OUTPUTS.map((output) => {
    if (present.includes(output)) return "1";
    const label = output.replace(/:.*/, "") as Output;
    const lacksSubject = present.includes(label) && !present.some((one) => one.startsWith(`${label}:`));
    return output === "clause_start" || lacksSubject || unjudged.includes(output) || unjudged.includes(label)
      ? "?"
      : "0";
  }).join("");
}

function unmarked(words: readonly Word[]): Word[] {
  return words.map((word) => ({ ...word, mark: "" }));
}

/** Some turns lose their punctuation, above all where clauses meet, and some are misspelt as by a recogniser. */
export function sampleOf(turn: Turn, vocabulary: ReadonlyMap<string, number>, random: Random): Sample {
  const isBare = random.chance(turn.parts.length > 1 ? 0.5 : 0.3);
  const isMisspelt = random.chance(isBare ? 0.4 : 0.15);
  const parts = turn.parts
    .map((example) => ({
      example,
      clauses: clausesOf(splitWords(isMisspelt ? misspelt(example.text, vocabulary, random) : example.text)),
    }))
    .filter(({ clauses }) => clauses.length > 0);
  const words = parts.flatMap(({ clauses }) => clauses.flat());
  const his = splitWords(isMisspelt ? misspelt(turn.his, vocabulary, random) : turn.his);
  const input = networkInput(
    isBare ? unmarked(words) : words,
    isBare && random.chance(0.4) ? unmarked(his) : his,
    vocabulary,
  );
  const starts = input.pieces.map(() => -1);
  let word = 0;
  return {
    pieces: input.pieces,
    roles: input.roles,
    starts,
    parts: parts.map(({ example, clauses }) => {
      const wasPunctuated = /[.?!]/.test(example.text);
      const ranges = clauses.map((clause): [number, number] => {
        const [first = 0, ...rest] = input.starts.slice(word, word + clause.length);
        if (word > 0) starts[first] = 1;
        if (wasPunctuated) for (const place of rest) starts[place] = 0;
        word += clause.length;
        return [first, input.starts[word] as number];
      });
      return { key: example.text, clauses: ranges, targets: targetsOf(example) };
    }),
  };
}
