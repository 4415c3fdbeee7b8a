import type { Clause } from "./clauses.ts";
import { namesNothing } from "./his-line.ts";
import type { ScoredClause } from "./scorer.ts";

const PREAMBLE = "^(?:(?:oh|well|look|listen|okay|all right|right|mate|sir|man|honestly|mm hmm) )*";
const FIRM_YES = new RegExp(
  `${PREAMBLE}(?:(?:yeah|yep|aye) )*(?:yes|absolutely|of course|definitely|certainly|sure|correct|exactly|that is (?:right|correct|what i said|(?:the|a) deal)|you bet|consider (?:it|them|that) (?:done|gone|sorted|arranged)|(?:a |one )?hundred percent|you (?:have )?got it|no problem|(?:course|done|deal|agreed|sorted)$|i can and i will|i (?:promise|swear)(?! (?:i|to|we|you \\w))|(?:i|we) (?:do|did|will|can|am)$)\\b(?! not)`,
);
const SOFT_YES = new RegExp(`${PREAMBLE}(?:yeah|yep|yup|aye)\\b(?! no)`);
const NO = new RegExp(
  `${PREAMBLE}(?:yeah )?(?:no(?= (?:no|i|you|we|they|he|she|it|that|there|not|sir|mate|man|sorry|of|nobody|never|way)\\b|$)|nope|nah|never$|(?:absolutely|of course|definitely|certainly|i am afraid|afraid) not|not at all|(?:not (?:a single )?one|not a chance|none(?: at all| whatsoever)?)$|(?:i|we) (?:do|did|will|can|am) not$)\\b`,
);

const ACKNOWLEDGES =
  /^(?:(?:okay|yes|yeah|yep|no|nope|right|all right|sure|mm|hmm|uh huh|oh|i see|i hear you|go on|absolutely|of course|sir|mate) )+$/;

export function onlyAcknowledges({ plain }: Clause): boolean {
  return ACKNOWLEDGES.test(`${plain} `);
}

/** A plain yes or no at the start of a turn. "Yeah" before other talk only shows that one is listening. */
export function answerIn(clauses: readonly ScoredClause[]): "yes" | "no" | null {
  const [first] = clauses;
  if (!first) return null;
  if (NO.test(first.plain)) return "no";
  if (FIRM_YES.test(first.plain)) return "yes";
  if (
    SOFT_YES.test(first.plain) &&
    (namesNothing(clauses) || clauses.some((one) => one.chance.promise > 0.5))
  ) {
    return "yes";
  }
  // "I'll ask about it" may sound willing, but it must not confirm what he asked for.
  const promisesItsOwn = first.chance.promise > 0.5 && !namesNothing([first]);
  if (clauses.length > 2 || first.form || first.marked || promisesItsOwn) return null;
  if (first.chance.no > 0.6) return "no";
  return first.chance.yes > 0.6 && !/^(?:okay|right|mm|uh huh|all right|i see|i know)\b/.test(first.plain)
    ? "yes"
    : null;
}

const OTHER_PERSON = new Map(
  Object.entries({
    i: "you",
    me: "you",
    my: "your",
    mine: "yours",
    myself: "yourself",
    your: "my",
    am: "are",
  }),
);
const AUXILIARY = "(?:will|would|can|could|am|are|is|do|does|have|has)";
const SUBJECT = "(?:(?:my|your|the) \\w+|\\w+)";

function turnedRound(words: string): string {
  return words
    .replace(/\b(?:you and me|me and you)\b/g, "YOU and ME")
    .replace(/\b(to|with|for|from|on|tell|trust|believe) you\b(?! (?:will|are|can))/g, "$1 ME")
    .split(" ")
    .map((word) => (word === "you" ? "i" : (OTHER_PERSON.get(word) ?? word.toLowerCase())))
    .join(" ")
    .replace(/\bi are\b/g, "i am");
}

/**
 * His request as the trainee would have said it in full, so that it can be read like any other turn: "Will I
 * be charged?" and a no give "you will not be charged".
 */
export function spelledOutAnswer(request: Clause, answer: "yes" | "no"): string {
  const not = answer === "no" ? " not" : "";
  const pledge =
    /\b(?:promise|swear|guarantee|your word|^tell me|^say)(?: to)?(?: me)?(?: that)? (\w+ .+)/.exec(
      request.core,
    );
  if (pledge) return `i${not ? " can not" : ""} promise ${turnedRound(pledge[1] ?? "")}`;
  if (/^do not /.test(request.core)) return `i will ${turnedRound(request.core.slice(3))}`;
  const existence = /^(?:will there|(?:is|are) there going to) be any (.+)/.exec(request.core);
  if (existence) return `there will be ${not ? "no " : ""}${turnedRound(existence[1] ?? "")}`;
  const question = new RegExp(`^(${AUXILIARY}) (${SUBJECT}) (.+)`).exec(request.core);
  if (question) return turnedRound(`${question[2]} ${question[1]}${not} ${question[3]}`);
  const wish = /\bi (?:want|need) (.+)/.exec(request.core);
  if (wish) return `i ${not ? "can not" : "will"} get you ${turnedRound(wish[1] ?? "")}`;
  if (/^(?:i|you|we|they|it|there|no|nobody|this|that|and|the|my)\b/.test(request.core)) {
    // "You won't hang up?" is agreed to by a no as much as by a yes.
    const agrees = answer === "yes" || / not |\bwill be no /.test(request.core);
    return `${agrees ? "" : "i can not promise "}${turnedRound(request.core)}`;
  }
  return `i ${not ? "can not" : "will"} ${turnedRound(request.core)}`;
}
