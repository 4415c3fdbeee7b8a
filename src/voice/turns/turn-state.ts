import type { Utterance } from "../../call/call-types.ts";
import type { Sound } from "../ears/frames.ts";
import type { Recognition } from "../ears/recogniser.ts";
import { type Activity, NO_ACTIVITY } from "./activity.ts";
import type { EndModel } from "./end-model.ts";
import { type Habits, NO_HABITS } from "./patience.ts";
import { joinPieces } from "./words.ts";

/** Frames of the microphone, from `from` up to `to`. The count of frames is the reducer's only clock. */
export interface Span {
  from: number;
  to: number;
}

/** A stretch of a turn that is recognised on its own. */
export interface Piece {
  from: number;
  /** How far recognition has been asked for, and how far it has answered. */
  askedTo: number;
  heardTo: number;
  /** Null before the first answer, and after a failure. */
  heard: Recognition | null;
}

/** The character's speech that the trainee started over. */
export interface Overlapped {
  text: string;
  /** He was so near his end that this is an answer. */
  late: boolean;
  /** He had only just begun, so the two started together. */
  together: boolean;
}

export interface OpenTurn {
  /** Pieces that will not grow, and the one that still does. */
  closed: readonly Piece[];
  piece: Piece;
  /** The frame after the latest speech. */
  spokeTo: number;
  /** The latest frames of speech, for their tune. */
  voice: readonly Sound[];
  /** His line before the turn. */
  answers: string;
  /** Set until it is known whether this is an echo, an encourager or real words. */
  over: Overlapped | null;
  interrupted: boolean;
  /** The turn that this carries on, which was taken too soon, and the silence since it. */
  resumes: { text: string; pauseMs: number } | null;
  /** The words that an answer is being prepared for. */
  prepared: string | null;
}

export interface EndJudge {
  model: EndModel;
  /** See `DEFAULT_CAUTION`. */
  caution: number;
}

/** All that is known of who has the floor. */
export interface TurnState {
  judge: EndJudge;
  frame: number;
  activity: Activity;
  button: "unused" | "up" | "down";
  turn: OpenTurn | null;
  /** `waiting`: he has a line that has not started. */
  he: "silent" | "waiting" | "playing";
  /** The line that he is playing, or played last, and the frames at which it starts and ends. */
  line: { text: string; since: number; until: number } | null;
  /** The latest turn, for as long as more speech could carry it on. */
  taken: (Pick<OpenTurn, "interrupted" | "spokeTo" | "answers"> & { text: string; at: number }) | null;
  habits: Habits;
  /** His voice has come back through the microphone. */
  echoes: boolean;
}

export function noTurn(judge: EndJudge): TurnState {
  return {
    judge,
    frame: 0,
    activity: NO_ACTIVITY,
    button: "unused",
    turn: null,
    he: "silent",
    line: null,
    taken: null,
    habits: NO_HABITS,
    echoes: false,
  };
}

export type TurnEvent =
  | { type: "sound"; sound: Sound }
  /** Null when recognition failed or took too long. */
  | { type: "heard"; span: Span; recognition: Recognition | null }
  /** Whether he has a line that has not started, and the one that he is playing. */
  | { type: "speaker"; waiting: boolean; playing: { text: string; remainingMs: number } | null }
  | { type: "button"; button: TurnState["button"] }
  /** The trainee typed a turn, or went over to text. */
  | { type: "typed" }
  /** The latest words get no answer from him, so only speech that follows at once carries them on. */
  | { type: "set_aside" };

export type TurnEffect =
  /** A later span with the same start makes this one needless. */
  | { type: "recognise"; span: Span; draft: readonly number[] }
  /** The turn may be over: start on the answer, and play none of it. */
  | { type: "prepare"; utterance: Utterance }
  /** The answer that was being prepared is not wanted. */
  | { type: "abandon" }
  /** `spans` hold the speech that is new since the turn that it revises, if it does. */
  | { type: "take"; utterance: Utterance; spans: Span[] }
  /** Someone has begun to speak, or nobody is speaking any more. */
  | { type: "floor"; busy: boolean }
  /** Stop him, and drop what has not been played. */
  | { type: "stop" }
  | { type: "encourage"; text: string }
  | { type: "unheard" };

export interface Step {
  state: TurnState;
  effects: TurnEffect[];
}

export function pieceAt(from: number): Piece {
  return { from, askedTo: from, heardTo: from, heard: null };
}

export function textOf(pieces: readonly Piece[]): string {
  return joinPieces(pieces.map(({ heard }) => heard?.text ?? ""));
}
