import type { Actor, LinePart } from "../actor/actor.ts";
import type { Reader } from "../moves/reader-types.ts";
import type { Scenario } from "../scenario/schema.ts";
import type { Logged, TraineeEvent } from "../spine/events.ts";
import type { StanceId } from "../spine/rules.ts";
import type { State } from "../spine/state.ts";
import type { Performance } from "./performance.ts";
import type { CallLog } from "./record.ts";

export interface CallOptions {
  scenario: Scenario;
  seed: number;
  reader: Reader;
  actor: Actor;
  log: CallLog;
  /** Milliseconds since the call started, with the time for which its clock was held. */
  now(): number;
  /** Events that are already stored, for a call that is picked up again or forked. Default: none. */
  events?: readonly Logged[];
  /** Whether time without a turn is silence that he reacts to. Default: true. */
  hearsSilence?: boolean;
}

export interface Utterance {
  text: string;
  via: "text" | "voice";
  /** It stopped the character in mid-line. */
  interrupted?: boolean;
  /** It takes the place of the trainee's latest turn, and of the answer to that, which must be the last turn. */
  revises?: boolean;
}

/** A turn that has been read and whose answer is under way, but that has not moved the call. */
export interface PreparedTurn {
  utterance: Utterance;
  event: TraineeEvent;
  /** The state of the call when it was prepared. If that has changed, taking it prepares it again. */
  basis: State;
  /** Null when the turn stops the exercise, or may. Cancel it if the turn will not be taken. */
  answer: Performance | null;
  /** It would end the call, or may. */
  ends: boolean;
}

export type CallOutput =
  /** Turn `n` is new or has changed. It is already stored. With `answered`, his answer is ready and is being stored. */
  | { type: "turn"; n: number; answered: boolean }
  /**
   * More of turn `n` to be spoken. `done` comes once, perhaps with no parts; any more after that is a line to take
   * its place. A `last` line plays in full.
   */
  | { type: "speech"; n: number; parts: LinePart[]; stance: StanceId; done: boolean; last: boolean }
  /** The clock was held, or runs again. See `askingToStop`. */
  | { type: "held" }
  /** `nextWake` may have changed. */
  | { type: "rescheduled" }
  | { type: "ended" };
