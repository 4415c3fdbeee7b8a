import { DIGITAL_SILENCE, type Sound } from "../ears/frames.ts";
import { FRAME_MS } from "../ears/mel.ts";
import { nextActivity } from "./activity.ts";
import { afterPause } from "./patience.ts";
import { type OpenTurn, pieceAt, type Step, type TurnState } from "./turn-state.ts";

// All in frames of 10 ms.
/** Kept from before a turn's first loud frame, for a soft start. */
const LEAD_IN = 25;
/** The silence at which recognition starts. */
const FIRST_SILENCE = 10;
/** How often speech is recognised while it goes on: in the clear, and over the character. */
const [DRAFT_EVERY, OVERLAP_EVERY] = [120, 35];
/** A piece of this length ends at a silence of that length, so that the last piece of any turn is short. */
const PIECE_ENDS = [
  // Whisper can take a long silence for the end, and lose what follows.
  { length: 350, silence: 50 },
  { length: 450, silence: 20 },
  { length: 700, silence: FIRST_SILENCE },
];
/** Whisper drops words from a longer piece, or loops. Past the first length any dip between words ends it. */
const [LONG_PIECE, LONGEST_PIECE] = [900, 1400];
const DIP = 4;
const VOICE_KEPT = 200;
/** How much of a long silence is recognised with the piece after it. */
const LONGEST_LEAD_IN = 50;
/** Until he starts to answer, speech carries the latest turn on, but not after this long. */
const LONGEST_WAIT = 1000;
/** Speech carries the latest turn on this long after its last word, or after it was taken, whatever he did. */
const RESUME = { afterSpeech: 140, afterTaking: 70 };
/** So it does for this long if he is still talking: he may have begun in a pause for thought. */
const LONGEST_PAUSE = 350;
/** Nobody can react to his starting sooner than this. */
const REACTION = 50;
/** His voice can still come back this long after he stops; speech that starts this near his end answers him. */
const [ECHO_TAIL, NEAR_END] = [25, 40];

/** Opens a turn, or carries it on, with one more frame. */
export function followSound(before: TurnState, sound: Sound): TurnState {
  const activity = nextActivity(
    before.activity,
    before.button === "up" ? { level: DIGITAL_SILENCE, pitch: 0 } : sound,
  );
  const state = { ...before, frame: before.frame + 1, activity };
  if (!activity.speech) return state;
  const onset = state.frame - activity.loud;
  if (state.turn) {
    const habits = afterPause(state.habits, (onset - state.turn.spokeTo) * FRAME_MS);
    return { ...state, habits, turn: carriedOn(state.turn, sound, onset, state.frame) };
  }
  return activity.sinceVowel === 0 ? { ...state, turn: opened(state, onset) } : state;
}

/** The latest turn, if speech that starts at `onset` may be more of it. */
function resumedAt({ line, taken }: TurnState, onset: number): TurnState["taken"] {
  if (!taken) return null;
  const until = line?.until ?? 0;
  const atOnce = onset < Math.max(taken.spokeTo + RESUME.afterSpeech, taken.at + RESUME.afterTaking);
  const unanswered = until <= taken.at + NEAR_END && onset < taken.at + LONGEST_WAIT;
  const overHim =
    Number.isFinite(taken.at) && onset < Math.min(until - NEAR_END, taken.spokeTo + LONGEST_PAUSE);
  return atOnce || unanswered || overHim ? taken : null;
}

function opened(state: TurnState, onset: number): OpenTurn {
  const { frame, line } = state;
  const resumed = resumedAt(state, onset);
  // Until the trainee has had a turn, his speaking first can surprise nobody.
  const together = state.taken !== null && onset < (line?.since ?? 0) + REACTION;
  return {
    closed: [],
    piece: pieceAt(Math.max(0, Math.max(onset, frame - LONGEST_LEAD_IN) - LEAD_IN)),
    spokeTo: frame,
    voice: [],
    answers: resumed?.answers ?? line?.text ?? "",
    over:
      line && onset < line.until + ECHO_TAIL
        ? { text: line.text, late: onset > line.until - NEAR_END, together }
        : null,
    interrupted: resumed?.interrupted ?? false,
    resumes: resumed && { text: resumed.text, pauseMs: (onset - resumed.spokeTo) * FRAME_MS },
    prepared: null,
  };
}

function carriedOn(turn: OpenTurn, sound: Sound, onset: number, frame: number): OpenTurn {
  const { piece } = turn;
  const pause = onset - turn.spokeTo;
  const length = frame - piece.from;
  const endsPiece =
    (piece.askedTo > turn.spokeTo &&
      PIECE_ENDS.some((end) => length >= end.length && pause >= end.silence)) ||
    piece.askedTo - piece.from >= LONG_PIECE;
  const next = {
    ...turn,
    spokeTo: frame,
    voice: [...turn.voice.slice(1 - VOICE_KEPT), sound],
    prepared: null,
  };
  if (!endsPiece) return next;
  return {
    ...next,
    closed: [...turn.closed, piece],
    piece: pieceAt(Math.max(piece.askedTo, onset - LONGEST_LEAD_IN)),
  };
}

/** Whether the words decide what he does next: the trainee is silent, or is speaking over him. */
export function awaitsWords({ turn }: TurnState): boolean {
  return turn !== null && (turn.over !== null || turn.piece.askedTo > turn.spokeTo);
}

/** Asks for recognition at the first short silence, and now and then during speech. */
export function recogniseDue(state: TurnState): Step {
  const { turn, frame } = state;
  if (!turn || turn.piece.askedTo > turn.spokeTo) return { state, effects: [] };
  const { piece } = turn;
  const paused = frame - turn.spokeTo >= FIRST_SILENCE + state.activity.loud;
  const every = turn.over ? OVERLAP_EVERY : DRAFT_EVERY;
  const length = frame - piece.from;
  const idle = piece.heardTo === piece.askedTo && length < LONG_PIECE;
  const due = state.activity.speech && idle && frame - Math.max(piece.askedTo, piece.from + LEAD_IN) >= every;
  const dips = length >= LONG_PIECE && frame - turn.spokeTo >= DIP && state.activity.loud === 0;
  const full = length >= LONGEST_PIECE && piece.askedTo - piece.from < LONG_PIECE;
  if (!paused && !due && !dips && !full) return { state, effects: [] };
  return {
    state: { ...state, turn: { ...turn, piece: { ...piece, askedTo: frame } } },
    effects: [{ type: "recognise", span: { from: piece.from, to: frame }, draft: piece.heard?.tokens ?? [] }],
  };
}
