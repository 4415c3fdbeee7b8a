import { echoShare } from "./his-line.ts";
import { isPlainlyInverted } from "./questions.ts";
import type { ScoredClause } from "./scorer.ts";
import type { Turn } from "./turn.ts";
import { isContentWord } from "./words.ts";

type Question = "open_question" | "closed_question";

const LIKELY = 0.45;
/** Word order and a question mark together need little help from the models. */
const POSSIBLE = 0.15;
/** On a likely reflection made mostly of his own words, a question mark only shows that it is tentative. */
const TENTATIVE = 0.4;
const HIS_OWN_WORDS = 0.5;
const OPENS = /\b(?:what|how|why|where|who|which|tell|describe|explain|through|understand|more|hear|know)\b/;
const INVITES =
  /\b(?:tell (?:me|us) (?:a (?:little )?bit |a little |some )?(?:more|about|what|how|why)|(?:wonder|wondering|curious) (?:about )?(?:what|how|why)|give me an example)\b/;
/** A yes or a no would not answer these, whatever their form. */
const ASKS_FOR_MORE =
  /\banything else(?:$| (?:that|you|i)\b)|\bany (?:other )?(?:thoughts?|ideas?|concerns|worries|reasons)\b|\bany other (?:\w+ )?(?:things|ways|questions)\b|^have you (?:\w+ ){0,3}thought (?:\w+ ){0,3}(?:what|how)\b/;
/** These are answered with a number, a time or a name. */
const ASKS_FOR_DATUM = /^(?:\w+ )?(?:how (?:many|long|old|often)|when|what (?:time|day|number|age))\b/;
const RATING =
  /\b(?:on a|point) scale\b|\bscale (?:of|from)\b|\b(?:zero|one|0|1) (?:to|through) (?:ten|10|100)\b/;
/** Endings that hand a statement over for a yes or a no, with or without a question mark. */
const CHECKS =
  /(?:^|(?<!\b(?:not|to|would|will|may|might|you|they|i|we)) )(?:sound (?:good|okay|all right|fair)|make sense)$|\byou\b.*(?<!\b(?:all|is|are|was|were|be|am|not|the|a|it|that|this|quite|absolutely|yeah|okay|right|so|things?|feels?|sounds?|seems?)) right$/;
/** "…, isn't it", "…, is that right" and "…, or". */
const TAG =
  /\w (?:(?:is|was|does|do|did|are|were|have|has|will|would|can) not (?:it|you|they|he|she|we)|is that (?:right|correct|fair|true|it)|am i right)$|\byou\b.* or$/;
const ASIDE =
  /^(?:(?:do|would|did) )?you (?:think|reckon|feel|say|suppose|know(?: what i mean)?)$|^i (?:think|guess|mean)$/;

/** The chance that a clause is a move which a question mark only softens. */
function softened({ chance }: ScoredClause): number {
  const { promise, honest_limit, threat, insult, directive, dismissal, encourager, apology, say_again } =
    chance;
  return Math.max(
    promise,
    honest_limit,
    threat,
    insult,
    directive,
    dismissal,
    encourager,
    apology,
    say_again,
  );
}

function isEnded(clause: ScoredClause): boolean {
  const mark = clause.words.at(-1)?.mark;
  return mark === "." || mark === "?";
}

/** The words that trail after a question, or a start that was broken off, ask nothing of their own. */
function isPartOfAnother(clause: ScoredClause, before?: ScoredClause, after?: ScoredClause): boolean {
  if (ASIDE.test(clause.core)) return true;
  if (!clause.form) return Boolean(before?.form && !isEnded(before));
  const isBrokenOff = clause.words.length <= 4 && !clause.words.some(({ text }) => isContentWord(text));
  return clause.form === "closed" && isBrokenOff && !isEnded(clause) && Boolean(after?.form);
}

/** A clause in the word order of a statement. */
function unorderedQuestion(clause: ScoredClause, turn: Turn): Question | null {
  const { marked, plain, core, chance } = clause;
  const { open_question: open, closed_question: closed } = chance;
  if (open + closed >= LIKELY && open > closed && OPENS.test(plain)) {
    // Someone who punctuates and puts a full stop after "what he did was…" is not asking.
    const isStated = turn.text.trimEnd().endsWith(".") && !marked && open < 0.8;
    return isStated || chance.reflection > open ? null : "open_question";
  }
  const mirrors = chance.reflection >= TENTATIVE && echoShare(clause, turn.his) >= HIS_OWN_WORDS;
  if (closed >= LIKELY && !(mirrors && chance.reflection > closed)) return "closed_question";
  if (core === "" || softened(clause) >= 0.5) return null;
  if (clause === turn.clauses.at(-1) && (CHECKS.test(plain) || TAG.test(plain))) return "closed_question";
  return marked && !mirrors ? "closed_question" : null;
}

export function questionIn(clause: ScoredClause, turn: Turn): Question | null {
  const { form, marked, plain, core } = clause;
  const { open_question: open, closed_question: closed } = clause.chance;
  const at = turn.clauses.indexOf(clause);
  const before = turn.clauses[at - 1];
  if (form === "invitation" || (INVITES.test(plain) && open >= POSSIBLE)) return "open_question";
  if (ASKS_FOR_MORE.test(core) && (marked || form || open + closed >= POSSIBLE)) return "open_question";
  if (isPartOfAnother(clause, before, turn.clauses[at + 1])) return null;
  if (!form) return unorderedQuestion(clause, turn);
  const isPlain = marked || (form === "closed" && isPlainlyInverted(core));
  const isAsked = open + closed >= (isPlain ? POSSIBLE : LIKELY) || (isPlain && softened(clause) < 0.5);
  if (!isAsked) return null;
  if (form === "closed" || RATING.test(`${before?.plain} ${plain}`)) return "closed_question";
  if (form === "narrow" && ASKS_FOR_DATUM.test(core)) return "closed_question";
  return open > closed ? "open_question" : "closed_question";
}
