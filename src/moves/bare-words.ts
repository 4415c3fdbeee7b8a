import { isContentWord, type Word } from "./words.ts";

const EMPTY_WORDS = new Set(
  `promise promises promised promising guarantee guarantees guaranteed swear word absolutely definitely certainly
  course sure done deal consider happen happening afraid sorry honestly wish able unable power hands decision
  authority say make give send sending yep aye nope nah never count hundred percent problem bet sorted fine agreed agree
  possible offer commit control said something anything want need indeed totally honour honor life god pal buddy
  good way chance worry worries arranged arrange cross heart away nae bother correct exactly certain
  single none whatsoever dramas believe trust take life lives grave badge`.split(/\s+/),
);
const PLACES = new Set(["here", "there"]);

/** "Yes, you have my word" and "I can't promise that" leave it to other words to say what is meant. */
export function namesNothing(words: readonly Word[]): boolean {
  return words.every(({ text }, at) => {
    // "Fine" assents, but "he'll be fine" says how things will turn out.
    const isForecast = text === "fine" && words[at - 1]?.text === "be";
    return !isForecast && !PLACES.has(text) && (!isContentWord(text) || EMPTY_WORDS.has(text));
  });
}

const OPENERS = new Set(["what", "who", "how", "where", "when", "why", "which"]);

export function hasQuestionWord(words: readonly Word[]): boolean {
  return words.some(({ text }) => OPENERS.has(text));
}
