import type { Encoder } from "./encoder.ts";
import { dot } from "./network/matrix.ts";
import { remembering } from "./remembering.ts";
import { isContentWord, splitWords } from "./words.ts";

/** From 0 to 1: how far a turn's words, the rare ones above all, have a near match among those of one group. */
export type Coverage<Group> = (text: string, group: Group) => Promise<number>;

/** "Where was he born?" is not "When was he born?". */
const ASKS_FOR = new Set(["where", "when", "who", "why"]);

function contentWords(text: string): string[] {
  const words = [...new Set(splitWords(text).map((word) => word.text))];
  return words.filter((word) => isContentWord(word) || ASKS_FOR.has(word));
}

/**
 * "Do your houseplants mind the cold?" is close to any talk of the cold. What shows it to be about something else
 * is the word that nothing there matches. `wordVectors` has to give a word one vector, whatever stands around it.
 */
export function coverage<Group extends { examples: readonly string[] }>(
  groups: readonly Group[],
  wordVectors: Encoder,
): Coverage<Group> {
  const wordsOf = new Map(groups.map((group) => [group, contentWords(group.examples.join(". "))]));
  const groupsWith = new Map<string, number>();
  for (const word of [...wordsOf.values()].flat()) groupsWith.set(word, (groupsWith.get(word) ?? 0) + 1);
  const rarity = (word: string): number =>
    Math.log((2 + groups.length) / (1 + (groupsWith.get(word) ?? 0))) ** 2;

  const vectorOf = remembering(
    async (word) => (await wordVectors([word])).words[0] as Float32Array,
    groupsWith.size,
  );

  return async (text, group) => {
    const known = wordsOf.get(group) ?? [];
    const words = contentWords(text);
    if (words.every((word) => known.includes(word))) return 1;
    const own = (await wordVectors(words)).words;
    const theirs = await Promise.all(known.map(vectorOf));
    const matched = own.map((vector) => Math.max(0, ...theirs.map((other) => dot(vector, other))));
    const weights = words.map(rarity);
    const total = weights.reduce((sum, weight) => sum + weight, 0);
    return matched.reduce((sum, match, at) => sum + (match * (weights[at] as number)) / total, 0);
  };
}
