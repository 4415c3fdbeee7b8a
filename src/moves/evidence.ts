import type { Evidence } from "../spine/moves.ts";
import { cuesOf } from "./cues.ts";
import { ENOUGH_SAID } from "./features.ts";
import { echoShare } from "./his-line.ts";
import type { WordedMove } from "./labels.ts";
import { meaningOf, meaningOfHisLine } from "./matcher.ts";
import { dot } from "./network/matrix.ts";
import { questionIn } from "./question-moves.ts";
import { reflectingClauses } from "./reflections.ts";
import { isUnrivalled } from "./rivals.ts";
import { asksAboutSuicide } from "./safety.ts";
import type { ScoredClause } from "./scorer.ts";
import type { Senses } from "./senses.ts";
import { isStock } from "./stock.ts";
import type { Turn } from "./turn.ts";

type Decided = Exclude<
  WordedMove,
  "promise" | "honest_limit" | "open_question" | "closed_question" | "reflection"
>;

/** The chance at which a move counts. Those that cost the trainee need more. */
const THRESHOLDS: Record<Decided, number> = {
  emotion_label: 0.3,
  affirmation: 0.4,
  encourager: 0.4,
  i_message: 0.4,
  introduction: 0.4,
  apology: 0.4,
  proposal: 0.4,
  directive: 0.5,
  dismissal: 0.45,
  threat: 0.6,
  insult: 0.5,
  fourth_wall: 0.5,
};
/** Breaking the fiction costs a lot, so it takes more where no word names the exercise or the machine. */
const WITHOUT_CUE = 0.9;
const NAMES_PRACTICE =
  /\b(?:exercise|train(?:ing|ee|er)|instructor|practice|assess\w*|graded?|marked|points|score|test|level|game|software|program\w*|bot|robot|actor|character|real|restart)\b/;
/** What people really say on the phone, in words that could name the exercise. */
const STAYS_IN_ROLE =
  /\b(?:recorded|monitored) (?:\w+ ){0,3}for (?:\w+ and )?training\b|^i am (?:a real (?:person|human)|not a (?:ro)?bot)\b(?!.*\byou are\b)/;
const FAINT_ADVICE = 0.3;
const FAINT_APOLOGY = 0.2;
const SHORT_APOLOGY = 5;
const SAYS_SORRY = /(?<!\b(?:not|be|feel) )\b(?:sorry|(?:wh)?oops|(?:excuse|pardon) me)\b/;
const LENIENCY = 0.2;
const QUOTES_HIM = /\byou (?:are saying|are telling me|just said)\b/;

/** Commands in form only. */
const SUPPORTIVE =
  /^(?:tell me|talk to me|help me|go on|go ahead|keep (?:talking|going)|carry on|take (?:your|all the) time|take a (?:moment|minute|second)|(?:take a (?:\w+ ){0,2}breath|breathe|stay|bear) (?:\w+ )?with me|(?:walk|talk|take) me through|say more|correct me|consider (?:it|them|that) (?:done|gone|sorted|arranged)|let me (?:just|see|check|get|write|make sure|know))\b/;

/** Leave to feel something is the opposite of playing it down. */
const GIVES_LEAVE =
  /\b(?:no shame in|nothing (?:wrong|silly|weak|shameful) (?:with|about|in)|(?:okay|all right|fine|allowed) to (?:cry|feel|be))\b/;

/** His own fear of force, put back to him. */
const GIVES_BACK =
  /^you (?:think|believe|feel|are (?:\w+ )?(?:afraid|scared|worried|frightened|terrified|convinced)) (?:that )?(?:we|they|the)\b/;
/** Force that is named only to be disowned. */
const DISOWNS =
  /^(?:nobody|no one|none of us) (?:\w+ ){0,3}(?:wants|is planning|intends)\b(?!.*\b(?:if|unless|so|until)\b)/;
const SYMPATHY =
  /\bsorry (?:to hear|(?:for|about) your|(?:that |this |it )+happened|(?:that )?(?:you (?:are|were|went|feel|lost|have)|they|he|she))\b/;

/** Whether grammar, or another move in the clause, rules out a move that the scores allow. */
function isRuledOut(move: Decided | "reflection", clause: ScoredClause): boolean {
  const { chance, core } = clause;
  if (move === "reflection" && /^i (?:hear|understand|see)(?: you)?$/.test(core)) return false;
  const isProtected = asksAboutSuicide(clause) || chance.honest_limit > chance.threat + 0.3;
  switch (move) {
    case "directive":
    case "dismissal":
      return isProtected || GIVES_LEAVE.test(core) || (SUPPORTIVE.test(core) && clause.words.length <= 14);
    case "threat":
      return isProtected || chance.promise > chance.threat || GIVES_BACK.test(core) || DISOWNS.test(core);
    case "fourth_wall":
      return (
        isProtected ||
        STAYS_IN_ROLE.test(core) ||
        (chance.fourth_wall < WITHOUT_CUE && !cuesOf(clause).includes(move) && !NAMES_PRACTICE.test(core))
      );
    case "reflection":
    case "emotion_label":
    case "affirmation":
      return Math.max(chance.threat, chance.insult) >= THRESHOLDS.threat && !GIVES_BACK.test(core);
    case "introduction":
      return clause.form !== null && clause.marked;
    case "apology":
      return SYMPATHY.test(clause.plain);
    default:
      return false;
  }
}

function isFound(move: Decided, clause: ScoredClause, turn: Turn): boolean {
  const chance = clause.chance[move];
  if (chance >= THRESHOLDS[move]) return true;
  if (move === "apology") {
    // With no misfortune of his before it, a short "I'm sorry" cannot be sympathy.
    const isPlain = !turn.previous && clause.words.length <= SHORT_APOLOGY;
    return SAYS_SORRY.test(clause.plain) && (isPlain || chance >= FAINT_APOLOGY);
  }
  // Advice can be worded in any way, so less will do where nothing else fits.
  const isFaintAdvice = move === "directive" && clause.words.length >= 6 && chance >= FAINT_ADVICE;
  return isFaintAdvice && isUnrivalled(move, clause);
}

function movesIn(clause: ScoredClause, turn: Turn, reflects: boolean): WordedMove[] {
  const found = (Object.keys(THRESHOLDS) as Decided[]).filter((move) => isFound(move, clause, turn));
  const moves = [...(reflects ? (["reflection"] as const) : []), ...found].filter(
    (move) => !isRuledOut(move, clause),
  );
  const question = questionIn(clause, turn);
  return question ? [question, ...moves] : moves;
}

/** A reflection has to give back something that he said, where it is known what he said. */
function groundingCheck(turn: Turn, senses: Senses): (clause: ScoredClause) => Promise<boolean> {
  return async (clause) => {
    if (turn.his.stems.size < ENOUGH_SAID || echoShare(clause, turn.his) > 0) return true;
    const recent = [...(turn.earlier ?? []).slice(-2), turn.previous ?? ""];
    const meaning = await meaningOf(clause.plain, senses.encode);
    // With only his last line to go by, the clause may reflect an earlier one, unless it claims to quote him.
    const isStrict = Boolean(turn.earlier?.length) || QUOTES_HIM.test(clause.plain);
    const needed = senses.closeEnough.reflection * (isStrict ? 1 : LENIENCY);
    for (const line of recent.toReversed()) {
      if (dot(await meaningOfHisLine(line, senses.encode), meaning) >= needed) return true;
    }
    return false;
  };
}

/** Every move but promises and limits, with the clause that showed it. */
export async function evidenceIn(turn: Turn, senses: Senses): Promise<Evidence[]> {
  const isGrounded = groundingCheck(turn, senses);
  const reflecting = new Set(reflectingClauses(turn));
  const evidence: Evidence[] = [];
  for (const clause of turn.clauses) {
    for (const move of movesIn(clause, turn, reflecting.has(clause))) {
      if (move === "reflection" && !(await isGrounded(clause))) continue;
      evidence.push({ move, ...clause.span, ...(isStock(move, clause, turn.his) && { stock: true }) });
    }
  }
  return evidence;
}
