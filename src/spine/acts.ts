import type { Gist } from "./gists.ts";
import type { Feeling, MoverId, ScreeningTopic } from "./moves.ts";
import type { StanceId } from "./rules.ts";

/** Why he will not do what was asked, in the order in which the conditions are checked. */
export const REFUSALS = ["agitated", "resentful", "unheard", "distrustful", "unknown", "premature"] as const;
export type Refusal = (typeof REFUSALS)[number];

/** Something that he has been talking about. */
export interface Subject {
  of: "fact" | "concern" | "topic";
  id: string;
}

/** The acts that need nothing but their name. */
export type PlainAct =
  | "open"
  | "reopen"
  | "hang_up"
  | "repeat"
  | "ask_again"
  | "break_silence"
  | "fall_silent"
  | "warn_of_time"
  | "nod"
  | "acknowledge"
  | "shrug"
  | "invite"
  | "correct"
  | "forgive"
  | "puzzle"
  | "ask_meaning"
  | "insist"
  | "correct_name"
  | "notice_contradiction"
  | "agree"
  | "disagree"
  | "ask"
  | "demand"
  | "test"
  | "hint_at_risk"
  | "muse";

/** One thing that he does with his words. The spine chooses his acts, and an actor only words them. */
export type Act =
  | { type: PlainAct }
  | { type: "shift"; stance: StanceId; rising: boolean }
  | { type: "react"; to: MoverId }
  | { type: "notice"; event: string }
  | { type: "confirm"; move: "reflection" | "emotion_label" }
  | { type: "own_feeling"; feeling: Feeling }
  | { type: "check_promise" | "believe" | "accept_limit"; kind: string | null }
  | { type: "believe_lie"; untruth: string | null }
  /** `late` is for a question that he turned down earlier. */
  | { type: "tell"; fact: string; late?: boolean }
  | { type: "deflect" | "evade" | "retell"; fact: string }
  | { type: "cue" | "disclose"; concern: string }
  | { type: "elaborate"; subject: Subject }
  | { type: "answer" | "stir"; topic: string }
  /** He has no lines on the subject, so he answers the kind of thing that was said. */
  | { type: "respond"; gist: Gist | null; to: "open_question" | "closed_question" | "remark" }
  | { type: "answer_screening"; topic: ScreeningTopic }
  | { type: "refuse"; outcome: string; reason: Refusal }
  | { type: "counter"; outcome: string; kind: string }
  | { type: "accept" | "perform" | "recall_outcome" | "say_back" | "retreat"; outcome: string }
  | { type: "agree_step" | "raise_step"; outcome: string; step: string }
  | { type: "chase" | "receive"; kind: string }
  | { type: "set_deadline" | "let_deadline_pass" | "flare_at_deadline"; deadline: string };

export type ActOf<Type extends Act["type"]> = Act & { type: Type };

/** An act that was heard to its end, with the words that did it. */
export interface HeardAct {
  act: Act;
  text: string;
  /** The authored line that he said, or that a model put in its own words. */
  lineId?: string;
}

export function actsOfType<Type extends Act["type"]>(acts: readonly Act[], ...types: Type[]): ActOf<Type>[] {
  return acts.filter((act): act is ActOf<Type> => types.some((type) => type === act.type));
}

/** The facts that a line with these acts has to tell. */
export function factsToTell(acts: readonly Act[]): string[] {
  return actsOfType(acts, "tell").map(({ fact }) => fact);
}
