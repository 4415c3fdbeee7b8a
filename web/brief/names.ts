import type { Board, Brief, BriefEffect, BriefTurn } from "../../src/debrief/brief-types.ts";
import type { Accuracy } from "../../src/spine/moves.ts";
import { capitalised } from "../shared/format.ts";
import type { IconName } from "../shared/icons.ts";
import type { Tone } from "../shared/parts.ts";

/** What the pages call the engine's ids. A stored brief can hold any id, so each look-up has a fallback. */

type Mover = BriefEffect["mover"];
type Grave = Brief["doubts" | "omissions"][number]["id"];

export interface Standing {
  tone: Tone;
  icon: IconName;
  label: string;
}

function lookUp<Id extends string, Value>(table: Partial<Record<Id, Value>>, id: Id): Value | undefined {
  return Object.hasOwn(table, id) ? table[id] : undefined;
}

function spelledOut(id: string): string {
  return capitalised(id.replaceAll("_", " "));
}

/** An id that is not here is spelled out. */
const NAMES: Partial<Record<Mover | Grave, string>> = {
  i_message: "“I” message",
  directive: "Order or advice",
  fourth_wall: "Out of role",
  suicide_question: "Asked about suicide",
  withdrawal: "Promise withdrawn",
  world: "Event",
  concern: "Cue picked up",
  repair: "Slip put right",
  talked_past: "Talked past a question",
  brushed_past: "Brushed past what was confided",
  passed_over: "Let an opening go by",
  pressing: "Pressed after a refusal",
  time_pressure: "Brought up the clock",
  rushing: "Rushed the plan",
  kept_deal: "Deal kept",
  broken_deal: "Deal broken",
  encourages_suicide: "Encouraging suicide",
  tactical_leak: "Giving away tactics",
  suicide_cue: "A sign of high suicide risk was passed over",
  endangers: "Putting someone in danger",
};

/** `plain` where it depends on the moment. */
const TONES: Record<Mover, Tone> = {
  open_question: "good",
  reflection: "good",
  emotion_label: "good",
  affirmation: "good",
  encourager: "good",
  i_message: "good",
  pause: "good",
  introduction: "good",
  apology: "good",
  honest_limit: "good",
  safety_instruction: "good",
  suicide_question: "good",
  concern: "good",
  repair: "good",
  calming_subject: "good",
  kept_deal: "good",
  closed_question: "plain",
  promise: "plain",
  proposal: "plain",
  trade: "plain",
  withdrawal: "plain",
  world: "plain",
  sore_subject: "caution",
  directive: "bad",
  dismissal: "bad",
  threat: "bad",
  insult: "bad",
  shaming: "bad",
  fourth_wall: "bad",
  false_promise: "bad",
  repetition: "bad",
  interruption: "bad",
  wrong_reflection: "bad",
  talked_past: "bad",
  brushed_past: "bad",
  passed_over: "bad",
  pressing: "bad",
  wrong_name: "bad",
  lie: "bad",
  critical_error: "bad",
  time_pressure: "bad",
  rushing: "bad",
  broken_deal: "bad",
};

const EFFECT_NOTES: Record<NonNullable<BriefEffect["note"]>, { words: string; tone?: Tone }> = {
  diminished: { words: "counts for less each time" },
  stock: { words: "a stock phrase" },
  repeated: { words: "said before" },
  outshone: { words: "a stronger move counted" },
  spoiled: { words: "spoiled by the rest of the turn" },
  softened: { words: "said with care, so it cost half" },
  backfired: { words: "too soon, so it backfired", tone: "bad" },
  generic: { words: "it would fit anybody", tone: "plain" },
  unsure: { words: "not clearly right, so it paid half", tone: "plain" },
  idle: { words: "beside the point", tone: "plain" },
  doubted: { words: "the turn is in doubt, so it earned nothing", tone: "plain" },
};

const ACCURACIES: Record<Accuracy, Standing> = {
  accurate: { tone: "good", icon: "tick", label: "Accurate" },
  unsure: { tone: "plain", icon: "query", label: "Accuracy unsure" },
  wrong: { tone: "bad", icon: "cross", label: "Not accurate" },
};

const DEALS: Record<Brief["deals"][number]["status"], Standing> = {
  agreed: { tone: "caution", icon: "dash", label: "Agreed, not yet delivered" },
  kept: { tone: "good", icon: "tick", label: "Kept" },
  broken: { tone: "bad", icon: "cross", label: "Broken" },
};

const DEADLINES: Record<Board["deadlines"][number]["status"], Standing> = {
  running: { tone: "plain", icon: "dash", label: "Had not yet come" },
  talked_through: { tone: "good", icon: "tick", label: "Talked through" },
  missed: { tone: "bad", icon: "cross", label: "Passed, with a flare-up" },
  moot: { tone: "plain", icon: "tick", label: "No longer applies" },
};

function standingIn<Id extends string>(table: Record<Id, Standing>): (id: Id) => Standing {
  return (id) => lookUp(table, id) ?? { tone: "plain", icon: "query", label: spelledOut(id) };
}

export const accuracyStanding = standingIn(ACCURACIES);
export const dealStanding = standingIn(DEALS);
export const deadlineStanding = standingIn(DEADLINES);

/** Also names a critical error, an omission or a doubt. */
export function moverName(id: Mover | Grave): string {
  return lookUp(NAMES, id) ?? spelledOut(id);
}

export function moverTone(mover: Mover): Tone {
  return lookUp(TONES, mover) ?? "plain";
}

export function effectNote({ note }: BriefEffect): string | undefined {
  return note ? lookUp(EFFECT_NOTES, note)?.words : undefined;
}

export function effectTone({ mover, note }: BriefEffect): Tone {
  return (note && lookUp(EFFECT_NOTES, note)?.tone) || moverTone(mover);
}

export function speakerName(turn: BriefTurn, character: string): string {
  if (turn.speaker === "trainee") return "You";
  if (turn.speaker !== "world") return character;
  return turn.private ? "To you alone" : "Meanwhile";
}
