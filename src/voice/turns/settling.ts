import type { Utterance } from "../../call/call-types.ts";
import { FRAME_MS } from "../ears/mel.ts";
import { classifyOverlap, isContinuation, isEcho, isObjection } from "./overlap.ts";
import { afterPause, afterTurn, patienceMs } from "./patience.ts";
import {
  type OpenTurn,
  type Overlapped,
  type Step,
  type TurnEffect,
  type TurnState,
  textOf,
} from "./turn-state.ts";
import { joinPieces, wordsIn } from "./words.ts";

/** An "okay" with this much silence after it was not the start of a sentence. */
const ENCOURAGER_SILENCE_MS = 400;
/** To stop him with less than this to go is no interruption. */
const NEAR_END_MS = 400;
/** After a longer silence than this, an objection to his answer is a turn of its own. */
const OBJECTION_AFTER_MS = 1400;
/** A soft first word can be heard as nothing, so a short wordless sound is kept this long for what may follow. */
const WORDLESS = { longestMs: 1500, keptMs: 300 };
/** An answer is not started while the turn is likelier to go on. */
const PREPARE_AHEAD_MS = 600;

/** Decides what the open turn is, and whether it is over. */
export function settleTurn(state: TurnState): Step {
  const { turn } = state;
  if (!turn) return { state, effects: [] };
  return turn.over ? settleOverlap(state, turn, turn.over) : settleEnd(state, turn);
}

/** Whether all that has been said has been recognised. */
function isHeard({ closed, piece, spokeTo }: OpenTurn): boolean {
  return piece.heardTo > spokeTo && closed.every(({ askedTo, heardTo }) => heardTo === askedTo);
}

function dropped(state: TurnState, ...effects: TurnEffect[]): Step {
  return { state: { ...state, turn: null }, effects };
}

function settleOverlap(state: TurnState, turn: OpenTurn, over: Overlapped): Step {
  const text = textOf([...turn.closed, turn.piece]);
  const his = `${over.text} ${state.line?.text ?? ""}`;
  const { echoes } = state;
  const answers = over.late && isHeard(turn) && text !== "" && !isEcho(text, his, echoes);
  const mayObject = (turn.resumes?.pauseMs ?? 0) > OBJECTION_AFTER_MS;
  // A first word does not show whether it opens an objection.
  const carriesOn =
    turn.resumes !== null && (!mayObject || isHeard(turn)) && isContinuation(text, his, echoes);
  const kind = answers || carriesOn ? "words" : classifyOverlap(text, his, echoes);
  if (kind === "words") {
    // A line that is all but over plays out, so that what it tells still counts.
    const stops = ((state.line?.until ?? 0) - state.frame) * FRAME_MS > NEAR_END_MS;
    const objects = stops && mayObject && isObjection(text);
    const resumes = objects ? null : turn.resumes;
    const interrupted = turn.interrupted || (stops && resumes === null && !over.together);
    const settled = { ...turn, over: null, resumes, interrupted };
    const next = settleTurn({
      ...state,
      he: stops ? "silent" : state.he,
      turn: settled,
      line: stops && state.line ? { ...state.line, until: state.frame } : state.line,
    });
    return { state: next.state, effects: stops ? [{ type: "stop" }, ...next.effects] : next.effects };
  }
  if (!isHeard(turn)) return { state, effects: [] };
  if (text === "") return dropped(state);
  // A word or two of his may be the trainee mirroring him, which says nothing about the line.
  if (isEcho(text, his, echoes)) return dropped({ ...state, echoes: echoes || wordsIn(text).length > 2 });
  if ((state.frame - turn.spokeTo) * FRAME_MS < ENCOURAGER_SILENCE_MS) return { state, effects: [] };
  return kind === "encourager" ? dropped(state, { type: "encourage", text }) : dropped(state);
}

function settleEnd(state: TurnState, turn: OpenTurn): Step {
  if (!isHeard(turn)) return { state, effects: [] };
  const pieces = [...turn.closed, turn.piece];
  const last = pieces.findLast(({ heard }) => heard?.text)?.heard;
  if (pieces.some(({ heard }) => heard === null)) return dropped(state, { type: "unheard" });
  const silentMs = (state.frame - turn.spokeTo) * FRAME_MS;
  if (!last) {
    const short = (turn.spokeTo - (turn.closed[0] ?? turn.piece).from) * FRAME_MS <= WORDLESS.longestMs;
    return short && silentMs < WORDLESS.keptMs ? { state, effects: [] } : dropped(state);
  }

  const text = joinPieces([turn.resumes?.text ?? "", textOf(pieces)]);
  const utterance: Utterance = {
    text,
    via: "voice",
    interrupted: turn.interrupted,
    revises: turn.resumes !== null,
  };
  const logOdds = state.judge.model({ text, his: turn.answers, ending: last, voice: turn.voice });
  const patience = patienceMs(logOdds, state.judge.caution, state.activity, state.habits);
  const over =
    state.button === "unused" ? silentMs >= patience && state.activity.loud === 0 : state.button === "up";
  if (over) return take(state, turn, utterance);
  if (turn.prepared === text || patience - silentMs > PREPARE_AHEAD_MS) return { state, effects: [] };
  return {
    state: { ...state, turn: { ...turn, prepared: text } },
    effects: [{ type: "prepare", utterance }],
  };
}

function take(state: TurnState, turn: OpenTurn, utterance: Utterance): Step {
  const { interrupted, spokeTo, answers, resumes } = turn;
  // Letting go of the button ends a turn for good.
  const taken =
    state.button === "unused"
      ? { text: utterance.text, interrupted, spokeTo, answers, at: state.frame }
      : null;
  const habits = afterTurn(afterPause(state.habits, resumes?.pauseMs ?? 0), resumes !== null);
  const spans = [...turn.closed, turn.piece]
    .filter(({ heard }) => heard?.text)
    .map(({ from, heardTo }) => ({ from, to: heardTo }));
  // A line that was held back for this turn, or that answers the first part of it, is not wanted.
  const unwanted = state.he === "waiting" || (state.he === "playing" && resumes !== null);
  const stop: TurnEffect[] = unwanted ? [{ type: "stop" }] : [];
  return dropped({ ...state, taken, habits }, ...stop, { type: "take", utterance, spans });
}
