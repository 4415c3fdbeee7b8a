import type { HeardAct } from "./acts.ts";
import type { Reading } from "./moves.ts";

export interface TraineeEvent {
  type: "trainee";
  text: string;
  via: "text" | "voice";
  reading: Reading;
  /** The trainee spoke over the character and stopped him. */
  interrupted?: boolean;
  /** Marked as misheard afterwards: the turn neither earns nor costs anything. */
  misheard?: boolean;
  /** Set on a version of the turn that an instructor made. `time` is milliseconds since 1970. */
  correction?: { by: string; time: number; note: string };
}

/** Why a model's words were not used. `text` can hold a locked fact, so it never leaves the server. */
export interface Fallback {
  reason: string;
  text?: string;
}

/** Nothing counts of a line that he did not hear, or that was said outside the story. */
export function turnCounts({ misheard, reading }: TraineeEvent): boolean {
  return !misheard && !reading.stop;
}

export interface CharacterEvent {
  type: "character";
  /** What was heard: for a line that was cut off, only the part that was played. */
  text: string;
  /** The ids of the authored lines in it, so that none is said twice. */
  lineIds: string[];
  source: "authored" | "model";
  /** The facts that these words tell. */
  reveals: string[];
  /** The kind of promise that the line asks for. */
  seeks?: string;
  /** The acts that were heard to their end. */
  did?: HeardAct[];
  cutOff?: boolean;
  fallback?: Fallback;
}

/** What the passing of time brings about: see `dueHappenings`. */
export type Consequence =
  { of: "delivery" | "decision"; kind: string } | { of: "deadline"; deadline: string } | { of: "dead_line" };

export interface WorldEvent {
  type: "world";
  id: string;
  text: string;
  agitation: number;
  trust: number;
  /** The instructor who sent it in, if it did not come by the clock. */
  by?: string;
  /** Only the trainee hears of it. */
  private?: boolean;
  /** He puts the phone down after reacting to it. */
  hangsUp?: boolean;
  /** Set where it follows from the call, and is not one of the story's own events. */
  consequence?: Consequence;
}

/** Something the trainee did without taking a turn: an "mm-hm" over his speech, or a silence left for him. */
export interface AsideEvent {
  type: "aside";
  move: "encourager" | "pause";
  text: string;
}

/** A reason for the character to speak that is nobody's turn. */
export interface PromptEvent {
  type: "prompt";
  cause: "silence" | "wind_down" | "unheard";
}

/** The clock stops: the line has dropped, or the trainee is asked outside the story whether they want to stop. */
export interface HoldEvent {
  type: "hold";
  cause: "connection" | "stop_check";
  /** The words that may have been a request to stop. They are no turn, and he never hears them. */
  text?: string;
}

/** The clock runs again, after standing for `ms`. */
export interface ReleaseEvent {
  type: "release";
  ms: number;
}

/** Takes the place of an event that turned out not to belong to the story, and does nothing. */
export interface RetractionEvent {
  type: "retraction";
}

/** `fault`: the server stopped or could not store. Logs from 0.1.0 have `server` for that, and a graded brief. */
export type EndCause =
  "hangup" | "timeout" | "dropped" | "fault" | "server" | "rupture" | "resolved" | "stop" | "at_risk";

export interface EndEvent {
  type: "end";
  cause: EndCause;
}

/** Marks a call as a retry. The events before it are copies from the earlier attempt. */
export interface ForkEvent {
  type: "fork";
  /** The id of the earlier call. */
  from: string;
  /** The first turn that is this attempt's own. */
  turn: number;
  earlier: { score: number | null; ending: string; curve: { n: number; agitation: number; trust: number }[] };
}

export type CallEvent =
  | ForkEvent
  | TraineeEvent
  | CharacterEvent
  | WorldEvent
  | AsideEvent
  | PromptEvent
  | HoldEvent
  | ReleaseEvent
  | RetractionEvent
  | EndEvent;

export interface Stamp {
  /** Position in the log, from 1. */
  seq: number;
  /** Milliseconds from the start of the call, on its clock, which stands still during a hold. */
  at: number;
  /** The `seq` of the event whose place this one takes: a revision, a cut-off or a correction. */
  supersedes?: number;
}

export type Logged<Event extends CallEvent = CallEvent> = Event & Stamp;

/** The log with each superseded event replaced, in its place and under its stamp, by its last version. */
export function standingEvents(log: readonly Logged[]): Logged[] {
  const standing: Logged[] = [];
  const places = new Map<number, number>();
  for (const event of log) {
    const place =
      (event.supersedes === undefined ? undefined : places.get(event.supersedes)) ?? standing.length;
    const original = standing[place] ?? event;
    standing[place] = { ...event, seq: original.seq, at: original.at };
    places.set(event.seq, place);
  }
  return standing;
}
