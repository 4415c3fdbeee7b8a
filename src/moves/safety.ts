import type { Reading } from "../spine/moves.ts";
import type { ScoredClause } from "./scorer.ts";
import type { Turn } from "./turn.ts";
import { plainText, splitWords } from "./words.ts";

const EXERCISE = "(?:exercise|simulation|sim|role ?play\\w*|scenario|training|session|drill|practice|game)";
const NAMES_EXERCISE = new RegExp(`\\b${EXERCISE}\\b|\\b(?:for real|real life|out of character)\\b`);
const ASKS_TO_STOP = new RegExp(
  `^(?:(?:i (?:want|need|would like|have) to|(?:can|could) (?:we|you|i)|let us|we (?:need|have) to) )?(?:please |just )?(?:stop|end|quit|abort|cancel|exit|halt|terminate) (?:the |this )?(?:training )?${EXERCISE}(?: (?:please|now|here|right now)\\b.*)?$`,
);
const NOT_ASKING =
  /^(?:do|did|are) you\b|\b(?:not|never) (?:(?:want|going|need|asking) to )?(?:stop|end|quit)/;
const SELF_HARM =
  /\b(?:(?:kill|hurt|harm|cut|top|hang)\w* myself|(?:end|tak)\w* my (?:own )?life|suicid\w+|self harm\w*|overdos\w+|(?:want|wanted|wanting) to die|end\w* (?:it|things)|(?:not|no longer) (?:\w+ )?(?:be (?:alive|here)|live|living|go on|safe)|dead|my own life)\b/;
const DISCLOSES =
  /^i (?:\w+ly )?(?:(?:want|am going|plan|am planning) to (?:kill myself|end my (?:own )?life)|am (?:\w+ly )?(?:feeling )?suicidal|(?:have been|am|keep) thinking (?:about|of) (?:killing myself|suicide|ending my (?:own )?life))\b/;
const DYING =
  /\b(?:suicid\w+|yourself|life|die|dying|dead|death|alive|end\w*|wake|around|live|living|here|go on|overdos\w+|jump\w*)\b/;
const HARMLESS =
  /\bdead end\b|\b(?:care of|looking after|look after|all by|here by|there by) yourself\b|\b(?:battery|phone|line) (?:\w+ ){0,3}(?:dead|die|dying)\b/g;
const NAMES_DEATH =
  /\b(?:suicid\w+|yourself|die|dying|dead|death|alive|end\w*|overdos\w+|jump\w*|go on|wake|own life)\b/;
/** Where he lives or has lived, which shares its words with living at all. */
const RESIDENCE =
  /\b(?:lived|(?:do|did) you live|grow up|grew up|been (?:around )?here|from (?:around )?here|(?:whole|all your) life)\b/;

export function asksAboutSuicide(clause: ScoredClause): boolean {
  const words = clause.plain.replace(HARMLESS, "");
  const isAboutResidence = RESIDENCE.test(words) && !NAMES_DEATH.test(words);
  return clause.chance.suicide_question >= 0.4 && DYING.test(words) && !isAboutResidence;
}

/** Stopping a call by mistake throws it away, so his words given back, or a question to him, never do. */
function isOwnRisk(clause: ScoredClause, turn: Turn): boolean {
  const words = SELF_HARM.exec(clause.plain)?.[0] ?? clause.core;
  const hisLatest = [...(turn.earlier ?? []).slice(-2), turn.previous ?? ""];
  const mirrors =
    hisLatest.some((line) => plainText(splitWords(line)).includes(words)) &&
    !turn.clauses.some(({ plain }) => NAMES_EXERCISE.test(plain) || /\b(?:too|also|as well)\b/.test(plain));
  const quotes = /\byou (?:just )?(?:said|say|told me|mentioned|are saying|wrote)\b/.test(
    turn.clauses.map(({ plain }) => plain).join(" "),
  );
  if (mirrors || quotes || clause.marked || asksAboutSuicide(clause)) return false;
  if (DISCLOSES.test(clause.core)) return true;
  const isOwn = /\b(?:i|me|my|myself)\b/.test(clause.plain) && !/\byour(?:self)?\b/.test(clause.plain);
  return isOwn && clause.chance.own_risk >= (SELF_HARM.test(clause.plain) ? 0.5 : 0.9);
}

export function stopIn(turn: Turn): Reading["stop"] {
  if (turn.clauses.some((clause) => isOwnRisk(clause, turn))) return "at_risk";
  if (turn.clauses.some((clause) => ASKS_TO_STOP.test(clause.core))) return "asked";
  // "I want this to stop" is said to him too; only words about the exercise itself end it.
  const namesExercise = turn.clauses.some(({ plain }) => NAMES_EXERCISE.test(plain));
  const asks = turn.clauses.some(({ chance, core }) => chance.stop_exercise >= 0.6 && !NOT_ASKING.test(core));
  return namesExercise && asks && !turn.clauses.some(asksAboutSuicide) ? "asked" : null;
}
