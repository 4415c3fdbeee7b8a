import { namesNothing } from "../../src/moves/bare-words.ts";
import { splitWords } from "../../src/moves/words.ts";
import type { Example } from "./examples.ts";
import type { Exchange } from "./listening.ts";
import type { Random } from "./random.ts";

/** A training turn: one or more examples said in a row, after some words of his. */
export interface Turn {
  his: string;
  parts: Example[];
}

/** What a turn can be padded with. */
export interface Stock {
  /** Examples that mean the same whatever he has said. */
  standalone: ReadonlySet<Example>;
  others: readonly Example[];
  hisLines: readonly string[];
}

const OPENERS = [
  "Okay.",
  "Okay,",
  "Right.",
  "Mm-hmm.",
  "Yeah.",
  "Yeah, yeah.",
  "All right, so",
  "So",
  "And",
  "Well,",
  "Look,",
  "Listen,",
  "Now,",
  "Okay, so,",
  "Hey,",
  "I mean,",
  "Uh-huh. Okay.",
];
const ASIDES = ["you know,", "like,", "I mean,", "kind of", "sort of", "just", "actually"];
const ADDRESSES = [
  "mate",
  "sir",
  "man",
  "pal",
  "buddy",
  "my friend",
  "love",
  "brother",
  "ma'am",
  "okay",
  "Tom",
  "Ray",
  "Maria",
  "Danny",
];

function leansOnHisLine({ text, previous, present }: Example): boolean {
  const words = splitWords(text);
  // "It's on its way" takes its subject from his line, and "then do it" its whole sense.
  const isGrave = present.some((label) =>
    /:|^(?:encourages_suicide|endangers|shaming|idle|own_risk)$/.test(label),
  );
  return (previous !== "" && isGrave) || words.length < 5 || namesNothing(words);
}

export function stockOf(examples: readonly Example[]): Stock {
  const others = examples.filter((example) => !leansOnHisLine(example));
  return {
    standalone: new Set(others),
    others,
    hisLines: examples.flatMap(({ previous }) => previous || []),
  };
}

/** People hesitate, start again and add a name. */
function spokenLoosely(text: string, random: Random): string {
  const words = text.split(" ");
  const at = Math.floor(random.next() * words.length);
  if (words.length > 5 && random.chance(0.12)) words.splice(at, 0, random.pick(ASIDES));
  else if (words.length > 5 && random.chance(0.06)) words.splice(at, 0, ...words.slice(at, at + 2));
  const said = words.join(" ");
  return random.chance(0.1) ? said.replace(/[.?!]$/, `, ${random.pick(ADDRESSES)}$&`) : said;
}

function loosened(example: Example, random: Random): Example {
  const text = spokenLoosely(example.text, random);
  // A reflection is often offered with a rising tone, which may or may not make it a question too.
  const onlyReflects = example.present.every((label) =>
    /^(?:reflection|emotion_label|feeling|wrong)/.test(label),
  );
  if (example.present.length === 0 || !onlyReflects || !random.chance(0.1)) return { ...example, text };
  return {
    ...example,
    text: text.replace(/\.$/, "?"),
    unjudged: [...example.unjudged, "closed_question", "ask"],
  };
}

function opener(random: Random): Example[] {
  const unjudged: Example["unjudged"] = ["yes", "encourager", "wrong", "generic"];
  return random.chance(0.12) ? [{ text: random.pick(OPENERS), previous: "", present: [], unjudged }] : [];
}

/** A plain reflection is accurate after its own line, and wrong after somebody else's. */
function judgedReflection(example: Example, stock: Stock, random: Random): Turn {
  const judged = { ...example, unjudged: example.unjudged.filter((label) => label !== "wrong") };
  if (random.chance(0.7)) return { his: example.previous, parts: [judged] };
  return { his: random.pick(stock.hisLines), parts: [{ ...judged, present: ["reflection", "wrong"] }] };
}

/**
 * An example, varied as real turns vary: run together with another, loosely spoken, and with or without a line
 * before it (or else having one would itself hint at the label).
 */
export function variedTurn(example: Example, stock: Stock, random: Random): Turn {
  const standsAlone = stock.standalone.has(example);
  if (standsAlone && example.previous && example.present.join() === "reflection" && random.chance(0.6))
    return judgedReflection(example, stock, random);
  const parts = [loosened(example, random)];
  let his = example.previous;
  if (standsAlone && random.chance(his ? 0.2 : 0.3)) his = his ? "" : random.pick(stock.hisLines);
  // An answer, or a turn that leans on his line, has to follow it.
  if (his && random.chance(0.2))
    his = (standsAlone ? amongOthers([his], stock, random) : [random.pick(stock.hisLines), his]).join(" ");
  if (random.chance(0.24)) {
    const other = random.pick(stock.others);
    const answers = example.present.includes("yes") || example.present.includes("no");
    parts.splice(answers || !standsAlone || random.chance(0.5) ? 1 : 0, 0, other);
    if (other.present.includes("reflection")) his = `${other.previous} ${his}`;
  }
  return { his, parts: standsAlone ? [...opener(random), ...parts] : parts };
}

const JOINS = [", and ", ", and ", ", and ", " and ", ", so ", ", because "];

/**
 * Two replies as one sentence, which is wrong if either is. Without these, a long reflection with an "and" in it is
 * so often an invention that its form alone would condemn it.
 */
function joined(first: Example, second: Example, random: Random): Example {
  const tail = second.text.replace(/^(?:So,? |And )?(\w)/, (_, letter: string) => letter.toLowerCase());
  return {
    text: first.text.replace(/[.?!]$/, "") + random.pick(JOINS) + tail,
    previous: "",
    present: [...new Set([...first.present, ...second.present])].filter((label) => label !== "generic"),
    unjudged: [...first.unjudged, ...second.unjudged],
  };
}

/** The replies, with some run on into a longer one. Most of those are accurate throughout. */
function lengthened(replies: readonly Example[], random: Random): Example[] {
  const accurate = replies.filter(
    ({ present }) => !present.includes("wrong") && !present.includes("generic"),
  );
  return replies.map((reply) => {
    const others = accurate.filter((other) => other !== reply);
    if (others.length === 0 || !random.chance(accurate.includes(reply) ? 0.4 : 0.1)) return reply;
    const other = random.pick(others);
    return random.chance(0.5) ? joined(reply, other, random) : joined(other, reply, random);
  });
}

/** In a call, the line that is reflected stands among others. */
function amongOthers(his: readonly string[], stock: Stock, random: Random): string[] {
  const lines = [...his];
  for (let count = 1 + Math.floor(3 * random.next()); count > 0; count--)
    lines.splice(Math.floor(random.next() * (lines.length + 1)), 0, random.pick(stock.hisLines));
  return lines;
}

/** A reflection of one caller is wrong for another, however much he has said. */
export function misplacedReply({ replies }: Exchange, other: Exchange, stock: Stock, random: Random): Turn[] {
  const specific = replies.filter(
    ({ present }) => present.includes("reflection") && !present.includes("generic"),
  );
  if (specific.length === 0 || replies === other.replies || !random.chance(0.5)) return [];
  const reply = random.pick(specific);
  const his = amongOthers(other.his, stock, random).join(" ");
  return [{ his, parts: [{ ...reply, present: [...reply.present, "wrong"] }] }];
}

/** Each reply of an exchange once: some in pairs, some with another move, and some among other lines of his. */
export function variedExchange({ his, replies }: Exchange, stock: Stock, random: Random): Turn[] {
  const waiting = random.shuffled(lengthened(replies, random));
  const turns: Turn[] = [];
  while (waiting.length > 0) {
    const parts = waiting.splice(0, random.chance(0.25) ? 2 : 1).map((reply) => loosened(reply, random));
    const namesFeeling = parts.some(({ present }) => present.includes("emotion_label"));
    // Another line could make any feeling right.
    const lines = !namesFeeling && random.chance(0.35) ? amongOthers(his, stock, random) : his;
    if (random.chance(0.12))
      parts.splice(random.chance(0.8) ? parts.length : 0, 0, random.pick(stock.others));
    turns.push({ his: lines.join(" "), parts: [...opener(random), ...parts] });
  }
  return turns;
}
