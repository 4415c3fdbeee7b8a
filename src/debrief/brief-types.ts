import type { Deadline } from "../spine/bargaining/deadlines.ts";
import type { Accuracy, CriticalErrorId, Doubt, Move, MoverId } from "../spine/moves.ts";
import type { Deal, EffectNote } from "../spine/state.ts";
import type { Ending } from "../spine/step.ts";

export interface BriefEffect {
  mover: MoverId | "world";
  agitation: number;
  trust: number;
  /** Why it paid less than usual, or nothing; null when it paid in full. */
  note: EffectNote | null;
}

export interface BriefTurn {
  n: number;
  speaker: "trainee" | "character" | "world";
  text: string;
  /** On a character's turn: the encouragers and pauses that the trainee gave during or after it. */
  moves: Move[];
  /** Whether a reflection or an emotion label was true of him; null for any other turn. */
  accuracy: Accuracy | null;
  agitation: number;
  trust: number;
  /** Milliseconds from the start of the call. */
  at: number;
  stance: string;
  /** The words that showed each move, as offsets into `text`. */
  evidence: { move: Move; start: number; end: number }[];
  effects: BriefEffect[];
  spoken?: boolean;
  interrupted?: boolean;
  misheard?: boolean;
  /** An instructor has changed its words or its moves. */
  corrected?: boolean;
  cutOff?: boolean;
  /** A world event that only the trainee heard of. */
  private?: boolean;
}

export interface ChecklistItem {
  id: string;
  label: string;
  status: "earned" | "unearned" | "missed";
  turn: number | null;
  /** What was learned, in his own words; null unless it was earned. */
  detail: string | null;
  /** Why an item that he told credits nothing; otherwise null. */
  note: string | null;
}

export interface BriefCommitment {
  turn: number;
  text: string;
  deliverable: boolean | null;
  withdrawn: boolean;
  /** The scenario's name for this kind of promise. */
  label: string | null;
}

export interface BriefError {
  turn: number;
  id: CriticalErrorId;
  text: string;
  /** Only a lie can be taken back. */
  withdrawn: boolean;
}

export interface BriefListening {
  /** How many reflections and emotion labels were judged each way. */
  accurate: number;
  unsure: number;
  wrong: number;
  /** Those recognised. The label is null until he has opened up about it. */
  concerns: { turn: number; label: string | null }[];
  concernsInPlay: number;
  /** His hints, each with the turn that recognised its concern, or null if it was passed over. */
  cues: { turn: number; text: string; pickedUp: number | null }[];
}

/** What the trainee has heard so far. Deals stand beside it in the brief. */
export interface Board {
  people: { name: string; role: string }[];
  demands: { turn: number; text: string }[];
  /** `dueAt` is in milliseconds from the start of the call. */
  deadlines: { turn: number; label: string; dueAt: number; status: Deadline["status"] }[];
  /** The steps agreed so far of a plan that is under way. */
  plan: string[];
  /** He has put the phone down, and the trainee's next words ring back. */
  lineDown: boolean;
}

export interface Citation {
  title: string;
  url: string | null;
}

export interface MetricResult {
  id: string;
  label: string;
  definition: string;
  source: Citation;
  /** Points out of `weight`. The weights add up to 100. */
  points: number;
  weight: number;
  /** What was counted, in words. */
  finding: string;
}

export interface KeyMoment {
  turn: number;
  helped: boolean;
  /** What he had just said, and what the trainee said to it. */
  cue: string | null;
  said: string;
  /** What the turn did to him. */
  effect: string;
  /** A better line, or after a good turn, one to build on it. */
  betterLine: string | null;
}

export interface Count {
  id: string;
  label: string;
  value: string;
  source: Citation;
}

/** A stretch for which the clock was held. */
export interface BriefGap {
  cause: "connection" | "stop_check";
  afterTurn: number;
  /** Null if the call never went on. */
  ms: number | null;
  /** What happened, in words. */
  note: string;
}

export interface Brief {
  scenario: string;
  title: string;
  /** What the transcript calls the character. */
  character: string;
  ending: { id: Ending; reason: string };
  score: number | null;
  /** Why there is no score, or why it is not the sum of the metrics. */
  scoreNote: string | null;
  /** Conduct held the score under a ceiling, which `scoreNote` names. */
  capped: boolean;
  turns: BriefTurn[];
  checklist: ChecklistItem[];
  commitments: BriefCommitment[];
  errors: BriefError[];
  /** Grave readings that fell short of certainty. They neither earned nor cost anything. */
  doubts: { turn: number; id: Doubt["id"]; text: string }[];
  /** A hint of high suicide risk, in his words, after which nobody asked. */
  omissions: { turn: number; id: "suicide_cue"; text: string }[];
  listening: BriefListening;
  deals: { turn: number; gives: string; gets: string; status: Deal["status"] }[];
  /** Those reached. One that was gained while a lie stood is not `credited`. */
  outcomes: { id: string; label: string; turn: number; credited: boolean }[];
  /** What was given for nothing, where it should have bought something. */
  concessions: { turn: number; label: string }[];
  board: Board;
  /** Where the character stood before the first turn. */
  start: { agitation: number; trust: number };
  durationMs: number;
  /** Absent from a call that ran unbroken. */
  gaps?: BriefGap[];
  metrics: MetricResult[];
  unscored: { label: string; reason: string; source: Citation }[];
  /** What in the scoring is Parley's own choice. */
  ownChoices: string;
  coaching: { moments: KeyMoment[]; counts: Count[] };
  /** The readers that read the trainee's turns. */
  readers: string[];
  /** For a retry: the earlier call, the first turn that differs from it, and how that attempt went. */
  retry: {
    of: string;
    turn: number;
    earlier: {
      score: number | null;
      ending: string;
      curve: { n: number; agitation: number; trust: number }[];
    };
  } | null;
}

export interface ReviewClaim {
  text: string;
  citations: { turn: number; quote: string }[];
}

/** A model's comments, checked against the record. It changes nothing in the brief. */
export interface Review {
  model: string;
  score: number | null;
  scoreNote: string | null;
  summary: string;
  metrics: {
    id: string;
    label: string;
    source: Citation;
    points: number;
    weight: number;
    claims: ReviewClaim[];
  }[];
  /** The log's record. `overruled` marks an item that the reviewer read otherwise. */
  checklist: { id: string; label: string; obtained: boolean; turn: number | null; overruled?: boolean }[];
}
