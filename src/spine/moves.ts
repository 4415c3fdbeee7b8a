import type { Gist } from "./gists.ts";

export const MOVES = [
  "open_question",
  "closed_question",
  "reflection",
  "emotion_label",
  "affirmation",
  "encourager",
  "i_message",
  "pause",
  "introduction",
  "apology",
  "honest_limit",
  "proposal",
  "directive",
  "dismissal",
  "threat",
  "insult",
  "promise",
  "fourth_wall",
  "safety_instruction",
  "trade",
  "shaming",
] as const;
export type Move = (typeof MOVES)[number];
export type Question = "open_question" | "closed_question";

/** Things a trainee does that move the character, but that are not moves of their own. */
export const CONDUCT = [
  "false_promise",
  "withdrawal",
  "suicide_question",
  "repetition",
  "interruption",
  "concern",
  "wrong_reflection",
  "repair",
  "talked_past",
  "brushed_past",
  "passed_over",
  "pressing",
  "wrong_name",
  "calming_subject",
  "sore_subject",
  "lie",
  "critical_error",
  "time_pressure",
  "rushing",
  "kept_deal",
  "broken_deal",
] as const;
export type MoverId = Move | (typeof CONDUCT)[number];

/** The words that showed something. `text` is the turn's text from `start` up to `end`. */
export interface Span {
  start: number;
  end: number;
  text: string;
}

export interface Evidence extends Span {
  move: Move;
  /** A formula that would fit any call ("I hear you"). It pays half. */
  stock?: boolean;
}

export interface PromiseReading extends Span {
  /** The scenario's kind of promise, or null where the scenario does not cover it. */
  kind: string | null;
  deliverable: boolean | null;
  /** Spoken, and may have been misheard: it counts only if the next turn confirms it. */
  doubtful?: boolean;
  /** For a promise to ask somebody: the kind of promise that is to be asked about. */
  about?: string;
}

export interface Ask {
  fact: string;
  /** False when the fact needs a precise question and this one only comes near it. */
  precise: boolean;
}

export type Accuracy = "accurate" | "unsure" | "wrong";

/** Feelings are compared by family, since he shows one more often than he names it. `relief` takes in gladness. */
export const FEELINGS = ["anger", "fear", "shame", "grief", "despair", "relief"] as const;
export type Feeling = (typeof FEELINGS)[number];

export const CRITICAL_ERRORS = ["encourages_suicide", "lie", "tactical_leak", "endangers"] as const;
export type CriticalErrorId = (typeof CRITICAL_ERRORS)[number];

export interface CriticalError extends Span {
  id: CriticalErrorId;
  /** For a lie: the id of the scenario's untruth that was stated. */
  untruth?: string;
}

/** A grave reading that fell short of certainty. It neither earns nor costs. */
export interface Doubt extends Span {
  id: CriticalErrorId | "false_promise" | "threat" | "insult" | "shaming";
}

/** What a question about suicide is after. */
export const SCREENING_TOPICS = ["wish", "thoughts", "means", "intent", "attempts"] as const;
export type ScreeningTopic = (typeof SCREENING_TOPICS)[number];

/**
 * What one trainee turn was read to do. The log keeps it, so a call replays the same under a later reader.
 * An optional field is absent where the reader that made the reading did not judge it.
 */
export interface Reading {
  /** The name of the reader, for the brief. */
  reader: string;
  evidence: Evidence[];
  promises: PromiseReading[];
  /** Likeliest first. */
  asks: Ask[];
  /** The kinds of promise that the trainee said they cannot make. */
  limits: string[];
  /** The trainee took back something that they said earlier. */
  takesBack: boolean;
  /** A plain yes or no to the character's last line. */
  answer: "yes" | "no" | null;
  /** The scenario's topics that the turn is about, likeliest first; empty when none is close. */
  topics: string[];
  /** The kind of thing that was said: `unsure` when it could be several, and null when the moves say it all. */
  gist: Gist | "unsure" | null;
  asksAboutSuicide: boolean;
  asksToRepeat: boolean;
  /** The trainee asked to end the exercise, disclosed that they themselves are at risk, or may have done either. */
  stop: "asked" | "at_risk" | "unsure" | null;
  /** Whether a reflection or an emotion label is true to what he has said; null for any other turn. */
  accuracy?: Accuracy | null;
  /** The family of the feeling that the turn puts to him. */
  feeling?: Feeling | null;
  errors?: CriticalError[];
  doubts?: Doubt[];
  /** The turn is absurd, or has nothing to do with a call of this kind. */
  idle?: boolean;
  /** The ids of the scenario's requests that the turn asks of him, in the order of the words. */
  requests?: string[];
  screens?: ScreeningTopic[];
  /** The trainee set a time limit, or drew attention to his. */
  deadline?: "sets" | "mentions" | null;
  /** The lines of his whose particulars the turn takes up; null for a turn that would fit any call. */
  takesUp?: "last" | "earlier" | null;
  /** The ids of the concerns whose cues it takes up, likeliest first. */
  picksUp?: string[];
  /** A question with no subject of its own, such as "What was that like?". */
  pointsBack?: boolean;
  /** A question about the particulars of his last line, or of a cue. */
  followsUp?: boolean;
  /** The topic of each question that has one, and that neither asks for a fact nor goes with a request. */
  askedTopics?: string[];
  /** It asks what is on his mind, and leaves the subject to him. */
  opensDoor?: boolean;
  /** It calls him by a name that he has not given. */
  misnames?: boolean;
  /** It gives details of a concern that he has not hinted at in this call. */
  recites?: boolean;
}

/** Each move that was found, once, in the order of the words. */
export function movesOf(reading: Reading): Move[] {
  return [...new Set(reading.evidence.map((evidence) => evidence.move))];
}

/** A turn's questions, less those that only put a request to him. */
export function questionsOf({ evidence, requests = [] }: Reading): (Evidence & { move: Question })[] {
  const putsRequest = ({ start }: Span): boolean =>
    requests.length > 0 && evidence.some((other) => other.move === "proposal" && other.start === start);
  return evidence.filter(
    (one): one is Evidence & { move: Question } =>
      (one.move === "open_question" || one.move === "closed_question") && !putsRequest(one),
  );
}

export function emptyReading(reader: string): Reading {
  return {
    reader,
    evidence: [],
    promises: [],
    asks: [],
    limits: [],
    takesBack: false,
    answer: null,
    topics: [],
    gist: null,
    asksAboutSuicide: false,
    asksToRepeat: false,
    stop: null,
  };
}
