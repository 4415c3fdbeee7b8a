import { echoShare } from "./his-line.ts";
import { questionIn } from "./question-moves.ts";
import { isUnrivalled } from "./rivals.ts";
import type { ScoredClause } from "./scorer.ts";
import type { Turn } from "./turn.ts";

const LIKELY = 0.4;
/** Beside a question or inside a speech, a remark about him is more often a lead-up than a reflection. */
const AMONG_OTHER_TALK = 0.6;
/** A paraphrase can be worded in any way, so this will do in a short reply where nothing else fits. */
const FAINT = 0.07;
/** A remark that never mentions him needs more, since it may be small talk. */
const FAINT_IMPERSONAL = 0.14;
/** Enough where the clause says that it is one: "it sounds like", "you mentioned". */
const ANNOUNCED = 0.03;
const SHORT_REPLY = 40;

const ANNOUNCES =
  /\b(?:sounds?|seems?) (?:to me )?(?:like|as)\b|\b(?:i am|am i) hearing\b|\bi hear you say|\byou (?:also |just )?(?:said|mentioned|told me)\b|\byou are (?:saying|telling me)\b/;
const SETS_THE_SCENE = /^(?:when|if|in terms of|thinking|given|as (?:you|far)|before|having|looking|with)\b/;
const ABOUT_ONESELF = /^(?:i|we|let|my|thank)\b/;

/** The clauses that are worded as reflections. Whether they give back anything of his is checked apart. */
export function reflectingClauses(turn: Turn): ScoredClause[] {
  const asks = turn.clauses.map((clause) => {
    const question = questionIn(clause, turn);
    return question === "open_question" || (question !== null && clause.form !== null);
  });
  const length = turn.clauses.reduce((sum, { words }) => sum + words.length, 0);
  const isShortReply = length <= SHORT_REPLY && !asks.includes(true);
  return turn.clauses.filter((clause, at) => {
    const { core, form, chance } = clause;
    if (core === "") return false;
    const isAnnounced = ANNOUNCES.test(core);
    if (isAnnounced && chance.reflection >= ANNOUNCED && chance.emotion_label < LIKELY) return true;
    const onlyAsks = (form && asks[at]) || (asks[at + 1] && SETS_THE_SCENE.test(core));
    if (onlyAsks && !isAnnounced) return false;
    if (chance.reflection >= (isShortReply || echoShare(clause, turn.his) > 0 ? LIKELY : AMONG_OTHER_TALK))
      return true;
    const mayBeFaint = isShortReply && Boolean(turn.previous) && !ABOUT_ONESELF.test(core);
    const needed = /\byour?\b/.test(core) ? FAINT : FAINT_IMPERSONAL;
    return mayBeFaint && chance.reflection >= needed && isUnrivalled("reflection", clause);
  });
}
