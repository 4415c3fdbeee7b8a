import type { Span } from "../spine/moves.ts";
import { awaitsVerb, LEAD_IN, type QuestionForm, questionForm, startsQuestion } from "./questions.ts";
import { plainText, splitWords, type Word } from "./words.ts";

export interface Clause {
  words: Word[];
  /** Its words, joined by spaces. */
  plain: string;
  /** `plain` without a lead-in such as "okay so". */
  core: string;
  form: QuestionForm | null;
  /** It ends in a question mark. */
  marked: boolean;
  span: Span;
}

/** Bounds the work that a pattern can do on one clause, which keeps reading linear in the turn's length. */
const LONGEST_CLAUSE = 40;
const LOOK_AHEAD = 9;
const SUBORDINATE = /^(?:if|when|once|unless|as soon as|as long as|the (?:minute|moment|second)|either)\b/;
const OWN_SUBJECT = /^(?:(?:and|so) )?(?:i|we|you|they|he|she|it|that|there|nobody|no one|let) \w/;
const NEW_SPEAKER_CLAUSE = /^(?:and|so) (?:i|we) (?:will|am|are|can|promise|want|need)\b/;
/** Words that turn from one thought to the next, even with no pause before them. */
const TURNS = /^(?:what i can (?:do|promise|say|tell you|offer) is|well (?:i|we) will)\b/;
/** "Who cooks" has the word order of a relative clause, so it takes a question mark to make it ask. */
const ASKS_WHO = /^(?:who|whose) (?!knows\b|cares\b)/;
const REPORTS = /\b(?:say|said|saying|says|told \w+|tell \w+|telling \w+|thinking|think|was|is)$/;

function breaksBefore(sofar: readonly Word[], ahead: readonly Word[]): boolean {
  const last = sofar.at(-1);
  if (!last) return false;
  if (last.mark === "." || last.mark === "?" || sofar.length >= LONGEST_CLAUSE) return true;
  const core = plainText(sofar).replace(LEAD_IN, "");
  if (core === "") return false;
  const next = plainText(ahead);
  if (next.startsWith("but ")) return !/^(?:nothing|anything)$/.test(last.text) && ahead.length > 2;
  if (TURNS.test(next)) return sofar.length >= 4;
  if (last.mark === ",") {
    const form = questionForm(next);
    if (form === "closed" && awaitsVerb(core)) return false;
    if (form && ahead.length > 2 && !/^(?:what|how|why)$/.test(core)) return true;
    return sofar.length >= 3 && OWN_SUBJECT.test(next) && !SUBORDINATE.test(core) && !REPORTS.test(core);
  }
  if (NEW_SPEAKER_CLAUSE.test(next)) return sofar.length >= 4 && questionForm(core) === null;
  return startsQuestion(core, next);
}

function toClause(text: string, words: Word[]): Clause {
  const plain = plainText(words);
  const start = words[0]?.start ?? 0;
  const end = words.at(-1)?.end ?? 0;
  const core = plain.replace(LEAD_IN, "");
  const marked = words.at(-1)?.mark === "?";
  return {
    words,
    plain,
    core,
    form: questionForm(plain) ?? (marked && ASKS_WHO.test(core) ? "narrow" : null),
    marked,
    span: { start, end, text: text.slice(start, end) },
  };
}

/** Splits at punctuation where there is some, and by grammar where a recogniser left none. */
export function splitClauses(text: string): Clause[] {
  const words = splitWords(text);
  const clauses: Clause[] = [];
  let sofar: Word[] = [];
  words.forEach((word, index) => {
    const insideContraction = word.start === sofar.at(-1)?.start && sofar.length < 2 * LONGEST_CLAUSE;
    if (!insideContraction && breaksBefore(sofar, words.slice(index, index + LOOK_AHEAD))) {
      clauses.push(toClause(text, sofar));
      sofar = [];
    }
    sofar.push(word);
  });
  if (sofar.length > 0) clauses.push(toClause(text, sofar));
  return clauses;
}
