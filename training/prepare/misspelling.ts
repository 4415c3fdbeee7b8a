import type { Random } from "./random.ts";

/** Words that a recogniser writes for others that sound the same. None of them reverses a meaning. */
const SOUNDS_LIKE = new Map(
  `you're=your,they're=there,their=there,we'll=will,too=to,hear=here,new=knew,cell=sell,bail=bale,trial=trail,
  write=right,whole=hole,hour=our,wait=weight,sent=cent,cash=cache,court=caught,plane=plain,cuffs=coughs,
  i'll=all,going=goin,nothing=nothin,because=cause,guarantee=guaranty,retrial=re trial,tonight=to night,
  nobody=no body,whisky=whiskey,jail=gaol,through=threw,break=brake,piece=peace,weak=week`
    .split(/,\s*/)
    .map((pair) => pair.split("=") as [string, string]),
);

const LETTERS = [..."abcdefghijklmnopqrstuvwxyz", ""];
const MISHEARD = 0.1;
/** A shorter line may not survive the loss of a word, and none survives the loss of one of these. */
const FEWEST_WORDS = 6;
const NEGATION = /^(?:no|not|never|nobody|nothing|none|cannot|\w+'t)$/;

/** The words of the vocabulary that are one changed or lost letter away. */
function neighboursOf(word: string, vocabulary: ReadonlyMap<string, number>): string[] {
  return [...word]
    .flatMap((_, at) => LETTERS.map((letter) => word.slice(0, at) + letter + word.slice(at + 1)))
    .filter((other) => other !== word && other.length > 1 && vocabulary.has(other) && !NEGATION.test(other));
}

/** The text as a poor recogniser might spell it: no apostrophes, and some words swapped for their like or lost. */
export function misspelt(text: string, vocabulary: ReadonlyMap<string, number>, random: Random): string {
  const isLong = text.split(" ").length >= FEWEST_WORDS;
  return text
    .replace(/[\p{L}']+/gu, (written) => {
      const word = written.toLowerCase();
      const like = SOUNDS_LIKE.get(word);
      if (like && random.chance(0.4)) return like;
      const isMisheard = isLong && !NEGATION.test(word) && random.chance(MISHEARD);
      return isMisheard ? random.pick(["", ...neighboursOf(word, vocabulary)]) : written;
    })
    .replace(/['’]/g, "");
}
