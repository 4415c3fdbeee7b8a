// Whom a turn speaks of, and to.
import firstNames from "../../../content/moves/first-names.json" with { type: "json" };
import type { Reading } from "../../spine/moves.ts";
import { wordsOf } from "../../spine/repetition.ts";
import type { Lessons, TurnToRead } from "../reader-types.ts";
import { isContentWord, splitWords } from "../words.ts";

type Person = NonNullable<Lessons["people"]>[number];

const FIRST_NAMES: ReadonlySet<string> = new Set(firstNames);
const PRONOUNS: Readonly<Record<Person["pronoun"], RegExp>> = {
  he: /\b(?:he|him|his)\b/i,
  she: /\b(?:she|her)\b/i,
};
const LINES_LOOKED_BACK = 3;

/** Where a text last brings a person up; -1 if it does not. */
export function lastMention(text: string, { called, words }: Pick<Person, "called" | "words">): number {
  const spaced = ` ${wordsOf(text.replace(/['’]s\b/g, "")).join(" ")} `;
  return Math.max(...[called, ...words].map((name) => spaced.lastIndexOf(` ${wordsOf(name).join(" ")} `)));
}

/** The question with "he" or "she" replaced by whoever was last spoken of, unless it names somebody itself. */
export function withPeopleNamed(
  question: string,
  { text, previous = "", earlier = [] }: TurnToRead,
  people: readonly Person[],
): string {
  const lately = [...earlier.slice(-LINES_LOOKED_BACK), previous, text].join(" ");
  return (["he", "she"] as const).reduce((named, pronoun) => {
    const candidates = people.filter((person) => person.pronoun === pronoun);
    const [latest] = candidates
      .map((person) => ({ person, at: lastMention(lately, person) }))
      .filter(({ at }) => at >= 0)
      .sort((a, b) => b.at - a.at);
    const isNamed = candidates.some((person) => lastMention(question, person) >= 0);
    return latest && !isNamed ? named.replace(PRONOUNS[pronoun], () => latest.person.called) : named;
  }, question);
}

/** The question with each person whom it names turned into a pronoun, and who those people are. */
export function withPronouns(question: string, people: readonly Person[]): { text: string; named: Person[] } {
  const named = people.filter(({ called }) => question.includes(called));
  return {
    text: named.reduce((text, { called, pronoun }) => text.replace(called, pronoun), question),
    named,
  };
}

/**
 * Some words without the name that they call him by, which would make any short question unlike its examples.
 * That is a word between pauses, which he has said, and only ever with a capital, and which is nobody else's name.
 */
export function unaddressed(
  text: string,
  { previous = "", earlier = [] }: TurnToRead,
  people: readonly Person[],
): string {
  const his = new Set([...earlier, previous].join(" ").split(/\P{L}+/u));
  const words = splitWords(text);
  const names = words.filter(({ text: word, mark }, at) => {
    const isApart = at === 0 ? mark === "," : words[at - 1]?.mark === "," && (mark !== "" || !words[at + 1]);
    const isName = his.has(word.replace(/^./, (first) => first.toUpperCase())) && !his.has(word);
    return isApart && isName && isContentWord(word) && people.every((one) => lastMention(word, one) < 0);
  });
  return names.reduceRight((rest, { start, end }) => {
    const before = rest.slice(0, start).replace(/,\s*$/, "");
    return before === "" ? rest.slice(end).replace(/^,\s*/, "") : before + rest.slice(end);
  }, text);
}

/** Whether the turn addresses him, once he has given his name, by one that nobody in the call has. */
export function misnames(
  { text, previous = "", earlier = [], told = [] }: TurnToRead,
  { evidence }: Reading,
  { facts }: Lessons,
): boolean {
  if (!facts.some(({ id, is }) => is === "name" && told.includes(id))) return false;
  const his = wordsOf([...earlier, previous].join(" "));
  const words = splitWords(text);
  return words.some(({ text: word, start, mark }, at) => {
    const isAddress = (at === 0 || words[at - 1]?.mark !== "") && (mark !== "" || at === words.length - 1);
    const isOwn = evidence.some(
      (span) => span.move === "introduction" && span.start <= start && start < span.end,
    );
    // A short form, such as "Ben" for Benjamin, is no mistake.
    const isHis = his.some((said) => FIRST_NAMES.has(said) && said.slice(0, 3) === word.slice(0, 3));
    return isAddress && FIRST_NAMES.has(word) && !isOwn && !isHis && !his.includes(word);
  });
}
