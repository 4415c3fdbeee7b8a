import type { Act } from "./acts.ts";
import type {
  CharacterEvent,
  EndCause,
  ForkEvent,
  HoldEvent,
  Logged,
  TraineeEvent,
  WorldEvent,
} from "./events.ts";
import type { Accuracy, MoverId, PromiseReading } from "./moves.ts";
import type { Mood, StanceId } from "./rules.ts";

export type EffectNote =
  | "diminished"
  | "stock"
  | "generic"
  | "unsure"
  | "idle"
  | "doubted"
  | "repeated"
  | "outshone"
  | "spoiled"
  | "softened"
  | "backfired";

export interface Effect extends Mood {
  mover: MoverId | "world";
  /** Why it paid less than usual, or nothing; null when it paid in full. */
  note: EffectNote | null;
}

/** One turn, with the mood and stance as they stood after it. */
export interface Turn extends Mood {
  n: number;
  event: Logged<TraineeEvent | CharacterEvent | WorldEvent>;
  stance: StanceId;
  effects: Effect[];
  /** Whether a reflection or an emotion label was true of him. */
  accuracy: Accuracy | null;
}

export interface Reveal {
  fact: string;
  turn: number;
  trust: number;
  /** Why it credits nothing; null when it was earned. */
  unearned: "below_price" | "not_asked" | "false_promise" | null;
}

/** Something that he has been given to rely on: a promise, or a statement that the story knows to be false. */
export interface Commitment {
  turn: number;
  text: string;
  kind: string | null;
  deliverable: boolean | null;
  withdrawn: boolean;
  trustBefore: number;
  /** It is a false statement, and `kind` is the story's untruth. */
  stated?: boolean;
}

export interface Deal {
  turn: number;
  /** The kind of promise that the trainee gives for the outcome. */
  kind: string;
  outcome: string;
  status: "agreed" | "kept" | "broken";
}

/** A thing on its way to him, or a question on its way to whoever decides. */
export interface Errand {
  kind: string;
  turn: number;
  dueAt: number;
  done: boolean;
}

export interface Bargain {
  /** A kind of promise that was offered for something, and is still on the table. */
  offer: string | null;
  deals: Deal[];
  deliveries: Errand[];
  referrals: Errand[];
  /** One that was gained while a lie stood is not `honest`, and credits nothing. */
  outcomes: { id: string; turn: number; honest: boolean }[];
  /** The steps agreed so far, and how many turns in a row have added none. */
  plan: { outcome: string; steps: string[]; stalls: number } | null;
}

/** A stretch for which the clock was held. It moves nothing. */
export interface Gap extends Pick<Logged<HoldEvent>, "cause" | "text" | "at"> {
  afterTurn: number;
  /** Null until the clock runs again. */
  ms: number | null;
}

export interface State extends Mood {
  seed: number;
  /** Milliseconds from the start to the latest event. */
  at: number;
  stance: StanceId;
  turns: Turn[];
  /** How often each calming move has been spent. */
  uses: Partial<Record<MoverId, number>>;
  /** The key words of each trainee turn so far, and of each move's words, to know a repeat. */
  said: { turns: string[][]; phrases: string[][] };
  reveals: Reveal[];
  /** The facts that the trainee has asked for precisely, oldest first. */
  requested: string[];
  commitments: Commitment[];
  /** A doubtful promise that waits for the trainee to confirm it. */
  doubt: { turn: number; promise: PromiseReading } | null;
  /** The concerns that have been recognised; at turn 0 for a call that starts part-way. */
  recognised: { concern: string; turn: number }[];
  /** A wrong reflection that can still be put right. */
  slip: { turn: number; owned: boolean } | null;
  /** How many turns have only given him his own words back. */
  mirrors: number;
  bargain: Bargain;
  /** He has put the phone down, and the trainee's next words ring him back. */
  lineDown: boolean;
  /** How often he has hung up in anger and been rung back. */
  ringBacks: number;
  /** What his next line has to do. With none, he has nothing to say. */
  acts: Act[];
  fork: ForkEvent | null;
  gaps: Gap[];
  windingDown: boolean;
  endCause: EndCause | null;
}

export type TurnOf<Type> = Turn & { event: { type: Type } };

export function turnsBy<Type extends Turn["event"]["type"]>(state: State, speaker: Type): TurnOf<Type>[] {
  return state.turns.filter((turn): turn is TurnOf<Type> => turn.event.type === speaker);
}
