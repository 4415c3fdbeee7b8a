// A stand-in for a recogniser, which gets a set share of the words wrong.
import { wordsIn } from "../../src/voice/turns/words.ts";
import type { Random } from "../../training/prepare/random.ts";
import { editDistance } from "./figures.ts";

/** Assumed shares of the errors. The rest are words that are taken for others. */
const [DROPPED, ADDED] = [0.2, 0.1];
const SMALL_WORDS = ["a", "the", "and", "to", "in", "it"];

/** What each ear makes of a turn. */
export interface Hearings {
  quick: string;
  careful: string;
  /** The careful ear was unsure. The stand-in never is. */
  garbled?: boolean;
}

function nearest(word: string, vocabulary: readonly string[]): string[] {
  const others = vocabulary.filter((other) => other !== word);
  const distances = others.map((other) => editDistance([...word], [...other]));
  const least = Math.min(...distances);
  return others.filter((_, index) => distances[index] === least);
}

/**
 * Any word is as likely to be misheard as any other, and is taken for the nearest in spelling among `vocabulary`.
 * `rates` are shares of the words. The quick ear makes each mistake that the careful one does, and more.
 */
export function mishear(
  text: string,
  rates: Record<"quick" | "careful", number>,
  vocabulary: readonly string[],
  random: Random,
): Hearings {
  const wrong = (word: string): string => {
    const kind = random.next();
    if (kind < DROPPED) return "";
    if (kind < DROPPED + ADDED) return `${word} ${random.pick(SMALL_WORDS)}`;
    return random.pick(nearest(wordsIn(word).join(""), vocabulary));
  };
  const words = text.split(" ").map((word) => {
    const luck = random.next();
    const heard = luck < rates.quick ? word.replace(/[\p{L}\d'’]+/u, wrong) : word;
    return { quick: heard, careful: luck < rates.careful ? heard : word };
  });
  const by = (ear: "quick" | "careful"): string =>
    words
      .map((word) => word[ear])
      .join(" ")
      .replace(/ +(?=[ ,.?!])/g, "")
      .trim();
  return { quick: by("quick"), careful: by("careful") };
}
