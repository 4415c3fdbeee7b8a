import { joinSamples, toSamples } from "../audio/pcm.ts";
import { analyseFrames, FRAME_HISTORY, type Sound } from "../ears/frames.ts";
import { FRAME_MS, FRAME_SAMPLES, MEL_BANDS, MEL_FLOOR } from "../ears/mel.ts";
import type { Span } from "../turns/turn-state.ts";

const FRAME_BYTES = 2 * FRAME_SAMPLES;
/** The frames whose spectrum is kept: more than the longest piece of a turn. */
const KEPT_FRAMES = 3000;
/** How far a client may send ahead of real time. */
const AHEAD_MS = 60_000;
/** What is analysed at a time, so that a burst from one caller does not hold up the rest. */
const BATCH_BYTES = 50 * FRAME_BYTES;
/** A stream that stops for this long has gone silent, and is not just late. */
const STALL_MS = 700;

export interface MicrophoneListener {
  sound(sound: Sound): void;
  failed(error: unknown): void;
}

/** Turns one caller's bytes into frames, in order, and keeps the latest frames' spectrum for the recogniser. */
export class Microphone {
  /** Audio to analyse, and things to do once the audio before them has been heard. The first is in hand. */
  private readonly queue: (() => void)[] = [];
  private readonly mel = new Float32Array(KEPT_FRAMES * MEL_BANDS);
  private readonly samples = new Float32Array(KEPT_FRAMES * FRAME_SAMPLES);
  private history: Float32Array = new Float32Array(FRAME_HISTORY);
  private leftover: Uint8Array = new Uint8Array();
  private frames = 0;
  /** The time up to which audio has come, if it were played as it came. */
  private coveredUntil = performance.now();
  private silentFrom = performance.now();

  constructor(private readonly listener: MicrophoneListener) {}

  /** False if the audio was refused, for being too far ahead of real time. */
  hear(audio: Uint8Array): boolean {
    const now = performance.now();
    const ms = (audio.length / FRAME_BYTES) * FRAME_MS;
    const until = Math.max(this.coveredUntil, now) + ms;
    if (until > now + AHEAD_MS) return false;
    this.coveredUntil = until;
    this.silentFrom = now + ms;
    const bytes = Buffer.concat([this.leftover, audio]);
    const whole = bytes.length - (bytes.length % FRAME_BYTES);
    this.leftover = bytes.subarray(whole);
    this.enqueue(bytes.subarray(0, whole));
    return true;
  }

  /** Stands in silence for a stream that has stopped, so that a turn can end. */
  fillStall(): void {
    const frames = Math.floor((performance.now() - this.silentFrom) / FRAME_MS);
    if (frames * FRAME_MS < STALL_MS) return;
    this.silentFrom += frames * FRAME_MS;
    this.enqueue(new Uint8Array(Math.min(frames, KEPT_FRAMES) * FRAME_BYTES));
  }

  afterAudio(action: () => void): void {
    if (this.queue.push(action) === 1) this.work();
  }

  spectrum({ from, to }: Span): Float32Array {
    const mel = new Float32Array((to - from) * MEL_BANDS).fill(MEL_FLOOR);
    for (let frame = Math.max(from, this.frames - KEPT_FRAMES); frame < to; frame++) {
      const at = (frame % KEPT_FRAMES) * MEL_BANDS;
      mel.set(this.mel.subarray(at, at + MEL_BANDS), (frame - from) * MEL_BANDS);
    }
    return mel;
  }

  audio({ from, to }: Span): Float32Array {
    const samples = new Float32Array((to - from) * FRAME_SAMPLES);
    for (let frame = Math.max(from, this.frames - KEPT_FRAMES); frame < to; frame++) {
      const at = (frame % KEPT_FRAMES) * FRAME_SAMPLES;
      samples.set(this.samples.subarray(at, at + FRAME_SAMPLES), (frame - from) * FRAME_SAMPLES);
    }
    return samples;
  }

  close(): void {
    this.queue.length = 0;
  }

  private enqueue(bytes: Uint8Array): void {
    for (let at = 0; at < bytes.length; at += BATCH_BYTES)
      this.afterAudio(() => this.analyse(bytes.subarray(at, at + BATCH_BYTES)));
  }

  private work(): void {
    try {
      this.queue[0]?.();
    } catch (error) {
      this.listener.failed(error);
    }
    this.queue.shift();
    if (this.queue.length > 0) setImmediate(() => this.work());
  }

  private analyse(bytes: Uint8Array): void {
    const samples = joinSamples([this.history, toSamples(bytes)]);
    this.history = samples.subarray(-FRAME_HISTORY);
    const { sounds, mel } = analyseFrames(samples);
    for (const [index, sound] of sounds.entries()) {
      this.mel.set(
        mel.subarray(index * MEL_BANDS, (index + 1) * MEL_BANDS),
        (this.frames % KEPT_FRAMES) * MEL_BANDS,
      );
      const start = FRAME_HISTORY + index * FRAME_SAMPLES;
      this.samples.set(
        samples.subarray(start, start + FRAME_SAMPLES),
        (this.frames % KEPT_FRAMES) * FRAME_SAMPLES,
      );
      this.frames += 1;
      this.listener.sound(sound);
    }
  }
}
