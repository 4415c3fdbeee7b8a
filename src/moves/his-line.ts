import { type Clause, splitClauses } from "./clauses.ts";
import { remembering } from "./remembering.ts";
import { isContentWord, splitWords, stem, type Word } from "./words.ts";

/** What the character has said, as far as it bears on reading the trainee. */
export interface HisLines {
  /** The clause in which his last line asks for something, if it does. */
  request: Clause | undefined;
  /** The stems of the content words in all his lines. */
  stems: Set<string>;
  /** The end of his last line. */
  lastWords: Word[];
}

const LAST_WORDS = 28;

const REQUEST =
  /\b(?:promise|swear|guarantee|your word)\b|^(?:tell me|say) (?:that )?(?:i|you|they|we|it|there|no|nobody)\b|^(?:will|can|could|would|are|am|is|do) (?:i|we|they|he|she|it|this|that|there|my|the|any\w+)\b|^(?:will|can|could) you\b|^are you (?:going|getting|sending|staying)\b|\bi (?:want|need)\b|^(?:get|give|bring|send|make|pull|move|keep|call|put|stay|drop|do not (?:hang|tell|go|leave|lie))\b|\b(?:you|they|i) (?:will|are going to|am (?:not )?going to)\b|\b(?:deal|right|yeah)$/;

function isRequest({ core, marked, form }: Clause): boolean {
  if (/^(?:can|could|may) i (?:tell|ask|say)\b/.test(core)) return false;
  return REQUEST.test(core) || (marked && form === null && /^(?:i|you|they|we|it|there|no)\b/.test(core));
}

/** His lines come back on every later turn of a call, and in other calls. */
export const LINES_REMEMBERED = 2000;

const stemsIn: (line: string) => string[] = remembering(
  (line) => splitWords(line).flatMap(({ text }) => (isContentWord(text) ? [stem(text)] : [])),
  LINES_REMEMBERED,
);

export function hisLines(previous: string, earlier: readonly string[] = []): HisLines {
  const last = splitClauses(previous);
  const requests = last.filter(isRequest);
  // In "No charges. Promise me." the request names nothing, and the words before it do.
  const named =
    requests.length > 0 ? [...last, ...requests].findLast((one) => !namesNothing([one])) : undefined;
  return {
    request: named ?? requests.at(-1),
    stems: new Set([...earlier, previous].flatMap(stemsIn)),
    lastWords: last.flatMap(({ words }) => words).slice(-LAST_WORDS),
  };
}

export function echoes(word: string, his: HisLines): boolean {
  return isContentWord(word) && his.stems.has(stem(word));
}

/** The share of a clause's content words that he has used. */
export function echoShare(clause: Clause, his: HisLines): number {
  const content = clause.words.filter((word) => isContentWord(word.text));
  return content.filter((word) => echoes(word.text, his)).length / (content.length || 1);
}

const EMPTY_WORDS = new Set(
  `promise promises promised promising guarantee guarantees guaranteed swear word absolutely definitely certainly
  course sure done deal consider happen happening afraid sorry honestly wish able unable power hands decision
  authority say make give yep aye nope nah never count hundred percent problem bet sorted fine agreed agree
  possible offer commit control said something anything want need indeed totally honour honor life god pal buddy
  good way chance worry worries arranged arrange cross heart away nae bother correct exactly certain
  single none whatsoever dramas believe`.split(/\s+/),
);
const EMPTY_PHRASES =
  /\b(?:my call|take (?:that|it) back|trust me|on my (?:\w+ )?(?:s )?(?:life|lives|grave|badge)|consider (?:it|them|that) \w+)\b/g;
const OFFERS_COMPANY = /\b(?:here|there|with you)\b/;

/** "Yes, you have my word" and "I can't promise that" leave it to his line to say what is meant. */
export function namesNothing(clauses: readonly Clause[]): boolean {
  return clauses.every(({ plain }) => {
    const words = plain.replace(EMPTY_PHRASES, "it").split(" ");
    return (
      !OFFERS_COMPANY.test(plain) && words.every((word) => !isContentWord(word) || EMPTY_WORDS.has(word))
    );
  });
}
