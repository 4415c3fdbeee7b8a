import { joinSamples } from "../../src/voice/audio/pcm.ts";
import { analyseFrames, FRAME_HISTORY, type Frames } from "../../src/voice/ears/frames.ts";
import { FRAME_MS, FRAME_SAMPLES, MEL_BANDS } from "../../src/voice/ears/mel.ts";
import type { Clip } from "../../src/voice/ears/recogniser.ts";
import {
  type EndJudge,
  noTurn,
  type Span,
  type TurnEffect,
  type TurnEvent,
  type TurnState,
} from "../../src/voice/turns/turn-state.ts";
import { takeTurns } from "../../src/voice/turns/turn-taking.ts";
import type { Exchange } from "./phone.ts";
import { RATE, type Recording } from "./recordings.ts";
import type { RememberedEar } from "./remembered-ear.ts";

/** Assumed, not measured: reading a turn and choosing a line; and framing, the socket and his first sound. */
const [ANSWER_MS, TRANSPORT_MS] = [50, 30];
/** Stands in for his answer, which is only heard if he cuts in. */
const HIS_ANSWER = {
  text: "You people never listened before, so why should I believe you now?",
  remainingMs: 4000,
};
const [LEAD_FRAMES, TAIL_FRAMES] = [50, 250];
const WORKERS = 2;

const analysed = new WeakMap<Recording, Frames>();

function framesOf(recording: Recording): Frames {
  const [lead, tail] = [FRAME_HISTORY + LEAD_FRAMES * FRAME_SAMPLES, TAIL_FRAMES * FRAME_SAMPLES];
  const frames =
    analysed.get(recording) ??
    analyseFrames(joinSamples([new Float32Array(lead), recording.samples, new Float32Array(tail)]));
  analysed.set(recording, frames);
  return frames;
}

export interface Simulated extends Exchange {
  his: string;
  /** Each piece of the turn, as the careful recogniser is given it. */
  pieces: Clip[];
}

/**
 * One call to the real reducer on a simulated clock, so that what it learns from a turn bears on the next.
 * A recognition takes as long as its processor time, and his answer is always in the cache.
 */
export class SimulatedLine {
  private state: TurnState;

  constructor(
    private readonly ear: RememberedEar,
    judge: EndJudge,
  ) {
    this.state = noTurn(judge);
  }

  /** Plays a recording after `his` line, which is skipped as the real-time client skips it. */
  async say(recording: Recording, his: string): Promise<Simulated> {
    const { sounds, mel } = framesOf(recording);
    const first = this.state.frame;
    const spectrum = ({ from, to }: Span): Float32Array =>
      mel.subarray((from - first) * MEL_BANDS, (to - first) * MEL_BANDS);
    const now = (): number => (this.state.frame - first) * FRAME_MS;
    const freeAt = Array.from({ length: WORKERS }, () => 0);
    const takes: (TurnEffect & { type: "take" })[] = [];
    const answers: number[] = [];
    const drafts = new Map<number, number[]>();
    let pending: { at: number; event: TurnEvent }[] = [];
    let preparedAt: number | null = null;
    let answerAt: number | null = null;

    const perform = async (effect: TurnEffect): Promise<void> => {
      if (effect.type === "recognise") {
        const { span, draft } = effect;
        const { recognition, cpuMs } = await this.ear({ mel: spectrum(span), draft });
        const at = Math.max(now(), freeAt.sort((a, b) => a - b).shift() ?? 0) + cpuMs;
        freeAt.push(at);
        drafts.set(span.from, recognition.tokens);
        pending.push({ at, event: { type: "heard", span, recognition } });
      } else if (effect.type === "prepare") preparedAt = now();
      else if (effect.type === "abandon") preparedAt = null;
      else if (effect.type === "stop") await play(null);
      else if (effect.type === "take") {
        takes.push(effect);
        answerAt = Math.max(now(), (preparedAt ?? now()) + ANSWER_MS);
        preparedAt = null;
      }
    };
    const send = async (event: TurnEvent): Promise<void> => {
      const { state, effects } = takeTurns(this.state, event);
      this.state = state;
      for (const effect of effects) await perform(effect);
    };
    const play = (playing: typeof HIS_ANSWER | null): Promise<void> =>
      send({ type: "speaker", waiting: false, playing });

    await play({ text: his, remainingMs: 0 });
    await play(null);
    await send({ type: "typed" });
    for (const sound of sounds) {
      await send({ type: "sound", sound });
      const due = pending.filter(({ at }) => at <= now());
      pending = pending.filter(({ at }) => at > now());
      for (const { event } of due) await send(event);
      if (answerAt === null || answerAt > now() || this.state.turn) continue;
      answerAt = null;
      answers.push(now() + TRANSPORT_MS);
      await play(HIS_ANSWER);
    }
    const standing = takes.filter((_, index) => !takes[index + 1]?.utterance.revises);
    return {
      recording,
      his,
      gapMs: (answers[0] ?? Infinity) - LEAD_FRAMES * FRAME_MS - (recording.end * 1000) / RATE,
      heard: standing.map(({ utterance }) => utterance.text).join(" "),
      charged: standing.some(({ utterance }) => utterance.interrupted),
      pieces: takes.flatMap(({ spans }) =>
        spans.map((span) => ({ mel: spectrum(span), draft: drafts.get(span.from) })),
      ),
    };
  }
}
