// What the end-of-turn model looks at. Training and a live call both go through these functions.
import type { Ending } from "../ears/ending.ts";
import type { Sound } from "../ears/frames.ts";
import { wordsIn } from "./words.ts";

const DIGIT_WORDS = /^(?:zero|one|two|three|four|five|six|seven|eight|nine)$/;
const FILLERS = /^(?:u+[mh]+|e+r+m*|a+h+)$/;
const SHORT_ANSWER = 3;

function tokensOf(text: string): string[] {
  return wordsIn(text).map((word) => (/^\d+$/.test(word) ? "#" : FILLERS.test(word) ? "um" : word));
}

function sentencesOf(text: string): string[] {
  return text.split(/(?<=[.?!])\s+/);
}

/** How many digits have just been read out, in figures or one by one in words. */
function digitsAtEnd(text: string): number {
  const counts = wordsIn(text).map((word) =>
    /^\d+$/.test(word) ? word.length : Number(DIGIT_WORDS.test(word)),
  );
  return counts.slice(counts.lastIndexOf(0) + 1).reduce((sum, count) => sum + count, 0);
}

function sizeOf(words: readonly string[]): number {
  return Math.min(6, Math.round(Math.log(words.length + 1) / Math.log(1.7)));
}

/** The first word of his question, if he ended on one. */
function askedIn(his: string): string | undefined {
  return his.endsWith("?") ? tokensOf(sentencesOf(his).at(-1) ?? "")[0] : undefined;
}

function pairsOf(words: readonly string[]): string[] {
  return words.slice(1).map((word, index) => `pair ${words[index]} ${word}`);
}

/** The names of what bears on whether a sentence is finished, in the turn so far, `text`, and his line before it. */
export function sentenceFeatures(text: string, his: string): string[] {
  const sentence = sentencesOf(text).at(-1) ?? "";
  const [all, words] = [tokensOf(text), ["^", ...tokensOf(sentence)]];
  const clause = tokensOf(sentence.split(/[,;:]\s+/).at(-1) ?? "");
  const mark = text.endsWith("?") ? "?" : ".";
  const last = words.at(-1) ?? "";
  const asked = askedIn(his);
  const digits = Math.min(11, digitsAtEnd(text));
  const features = [
    `mark ${mark} ${sizeOf(words)}`,
    `size ${mark} ${sizeOf(all)}`,
    ...[1, 2, 3].map((count) => `ends ${words.slice(-count).join(" ")}`),
    `ends${mark} ${last}`,
    `suffix ${last.slice(-2)}`,
    `suffix ${last.slice(-3)}`,
    `before ${words.at(-2)}`,
    `earlier ${words.at(-3)}`,
    ...[1, 2, 3].map((count) => `opens ${clause.slice(0, count).join(" ")}`),
    `opens ${clause[0]} size ${sizeOf(clause)}`,
    `sentence ${words[1]} ${mark} ${clause.length < words.length - 1}`,
    ...pairsOf(words.slice(-8)),
    ...(digits > 1 ? [`digits ${digits}`] : []),
    ...(asked ? [`asked size ${sizeOf(all)}`, `asked ${asked} ${all[0]}`] : []),
  ];
  return [...new Set(features)];
}

/** Likewise, for whether a finished sentence is the turn's last. A greeting, a thank-you or a preface seldom is. */
export function turnFeatures(text: string, his: string): string[] {
  const sentences = sentencesOf(text);
  const [all, words] = [tokensOf(text), tokensOf(sentences.at(-1) ?? "")];
  const mark = text.endsWith("?") ? "?" : ".";
  const count = Math.min(3, sentences.length);
  const asked = askedIn(his);
  const features = [
    `mark ${mark} ${count}`,
    `size ${mark} ${sizeOf(all)}`,
    `last size ${mark} ${sizeOf(words)}`,
    `turn opens ${mark} ${all[0]}`,
    ...[1, 2, 3].map((size) => `opens ${words.slice(0, size).join(" ")}`),
    ...[1, 2].map((size) => `ends ${words.slice(-size).join(" ")}`),
    ...words.map((word) => `has ${mark} ${word}`),
    ...pairsOf(words),
    ...(asked && all.length <= SHORT_ANSWER ? ["answers", `answers ${asked} ${all[0]}`] : []),
  ];
  return [...new Set(features)];
}

function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;
}

function within(limit: number, value: number): number {
  return Math.max(-limit, Math.min(limit, value || 0));
}

/** `voice` is the latest frames of speech. Each measure is against the speaker's own pitch and loudness. */
export function soundFeatures(ending: Ending, voice: readonly Sound[]): Record<string, number> {
  const voiced = voice.filter(({ pitch }) => pitch > 0);
  const octaves = voiced.map(({ pitch }) => Math.log2(pitch));
  const levels = voiced.map(({ level }) => level);
  const end = median(octaves.slice(-8));
  const slope = octaves.length > 12 ? within(0.5, end - median(octaves.slice(-24, -8))) : 0;
  return {
    closure: within(4, Math.log(ending.closure / Math.max(1e-6, 1 - ending.closure))),
    hesitation: within(5, Math.log(ending.hesitation) + 6),
    pitchAtEnd: within(0.5, end - median(octaves)),
    pitchRise: Math.max(0, slope),
    pitchFall: Math.max(0, -slope),
    fade: within(2, (median(levels) - median(levels.slice(-15))) / 10),
  };
}
