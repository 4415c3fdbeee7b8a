import type { LinePart } from "../../actor/actor.ts";
import type { CallOutput } from "../../call/call-types.ts";
import type { Scenario, Stance } from "../../scenario/schema.ts";
import { amplify, toBytes } from "../audio/pcm.ts";
import { stretch } from "../audio/shape.ts";
import type { Mouth, Take } from "../mouth/mouth.ts";
import { cuesOf } from "../mouth/script.ts";
import { SPEAKING_RATE } from "../mouth/voice-files.ts";
import type { Earpiece } from "../transport.ts";
import { MS_PER_CHARACTER, msOf, SpokenLine } from "./spoken-line.ts";

/** How far ahead of the ear audio is sent: enough for an uneven network, and little to drop. */
const AHEAD_MS = 600;
const CHUNK_SAMPLES = SPEAKING_RATE / 10;
/** How long a client that reports its playback may lag, before the rest counts as unheard. */
const LAG_LIMIT_MS = 4000;
/** Up to this far into a line he can break off and start again, as people do, after this long a beat. */
const FALSE_START = { longestMs: 1500, beatMs: 250 };

interface Segment {
  /** Undefined until it has been made. */
  audio?: Float32Array;
  /** Where it ends in the line's text; undefined for a rest. */
  end?: number;
}

interface Queued {
  line: SpokenLine;
  segments: Segment[];
  restMs: number;
  cancellation: AbortController;
}

export interface SpeakerListener {
  /** Whether he may start a line now. */
  mayStart(): boolean;
  /** What he is playing has changed, or time has passed. */
  changed(): void;
  cutOff(n: number, heard: string): void;
  failed(error: unknown): void;
}

export function inStance(take: Float32Array, { pace, loudness }: Stance): Float32Array {
  return amplify(stretch(take, pace, SPEAKING_RATE), loudness);
}

/** Plays the character's lines, in order and in his stance, and knows how much of each was heard. */
export class Speaker {
  private queue: Queued[] = [];
  /** The line that was stopped last. Until it is `settled`, a report can still shorten it. */
  private stopped: { line: SpokenLine; settled: boolean } | null = null;
  private early: { key: string; audio: Promise<Float32Array> } | null = null;

  constructor(
    private readonly scenario: Scenario,
    private readonly mouth: Mouth,
    private readonly earpiece: Earpiece,
    private readonly listener: SpeakerListener,
  ) {}

  /** He has something to say, whether or not it has started. */
  get busy(): boolean {
    return this.queue.length > 0;
  }

  get playing(): SpokenLine | null {
    const line = this.queue[0]?.line;
    return line?.sentMs ? line : null;
  }

  /** Starts on a take that will probably open his next line. `signal` drops it if it is still waiting. */
  anticipate(take: Take, signal: AbortSignal): void {
    const key = JSON.stringify(take);
    if (this.early?.key === key) return;
    const early = { key, audio: this.mouth.say(take, { signal }) };
    early.audio.catch(() => {
      if (this.early === early) this.early = null;
    });
    this.early = early;
  }

  /** Whether his turn `n` could still become `parts`: unnoticed, or after a false start. */
  mayReplace(n: number, parts: readonly LinePart[]): boolean {
    const line = this.queue[0]?.line;
    if (line?.n !== n) return false;
    return line.sharedWith(parts) !== null || line.playedMs(performance.now()) < FALSE_START.longestMs;
  }

  say({ n, parts, stance, done, last }: CallOutput & { type: "speech" }): void {
    // More of a line that was stopped can still arrive.
    if (this.stopped?.line.n === n && !this.stopped.line.written) {
      this.stopped.line.written = done;
      return;
    }
    const [current] = this.queue;
    const kept = current?.line.n === n && current.line.written ? this.takeBack(current, parts, last) : 0;
    const queued = this.queue.find(({ line }) => line.n === n && !line.written) ?? this.begin(n, last);
    const { line, segments, cancellation } = queued;
    const manner = this.scenario.stances[stance];
    for (const part of parts.slice(kept)) {
      const offset = line.text ? line.text.length + 1 : 0;
      let due = performance.now() + (line.text ? line.remainingMs(performance.now()) : 0);
      line.parts.push(part.text);
      for (const { take, end, restMs } of cuesOf(part, this.scenario.character.voice)) {
        const segment: Segment = { end: offset + end };
        segments.push(
          { audio: new Float32Array(Math.round((queued.restMs / manner.pace / 1000) * SPEAKING_RATE)) },
          segment,
        );
        queued.restMs = restMs;
        this.obtain(take, due, cancellation.signal).then((audio) => {
          segment.audio = "recording" in take ? audio : inStance(audio, manner);
          this.advance();
        });
        due += "words" in take ? take.words.length * MS_PER_CHARACTER : 0;
      }
    }
    line.written = done;
    this.advance();
  }

  /** Sends what is due. To be called often. */
  advance(): void {
    const now = performance.now();
    const current = this.queue[0];
    if (current && (current.line.sentMs > 0 || current.line.last || this.listener.mayStart())) {
      const { line, segments } = current;
      while (segments[0]?.audio && line.playedBy - now < AHEAD_MS) this.sendChunk(line, segments, now);
      const played = line.playedMs(now) >= line.sentMs;
      if (line.written && segments.length === 0 && (played || now > line.playedBy + LAG_LIMIT_MS)) {
        this.queue.shift();
        if (!played) this.listener.cutOff(line.n, line.wordsBy(line.playedMs(now)));
      }
    }
    this.listener.changed();
  }

  /** Drops all that has not been played. Unless the trainee has read it, the call is told what was heard. */
  stop({ read }: { read: boolean }): void {
    const dropped = this.queue;
    if (dropped.length === 0) return;
    this.queue = [];
    if (dropped[0]?.line.sentMs) this.earpiece.flush();
    for (const { line, cancellation } of dropped) {
      cancellation.abort();
      this.stopped = { line, settled: read };
      if (!read) this.listener.cutOff(line.n, line.wordsBy(line.playedMs(performance.now())));
    }
    this.listener.changed();
  }

  /** The trainee has taken a turn, so no later report changes what they had heard by then. */
  settle(): void {
    if (this.stopped) this.stopped.settled = true;
  }

  played(n: number, ms: number): void {
    const { playing, stopped } = this;
    if (playing?.n === n) playing.reported(ms, performance.now());
    // The report that answers a flush tells exactly where he was stopped.
    else if (stopped?.line.n === n && !stopped.settled) this.listener.cutOff(n, stopped.line.wordsBy(ms));
  }

  /** Drops what is not also the start of `parts`, and gives how many of them are left in hand. */
  private takeBack(queued: Queued, parts: readonly LinePart[], last: boolean): number {
    const { line, segments } = queued;
    const shared = line.last === last ? line.sharedWith(parts) : null;
    if (!shared) {
      queued.cancellation.abort();
      this.queue = [];
      this.earpiece.flush();
      this.begin(line.n, last).restMs = FALSE_START.beatMs;
      return 0;
    }
    line.parts = shared;
    line.written = false;
    const unwanted = segments.findIndex(({ end = 0 }) => end > line.text.length);
    if (unwanted >= 0) {
      segments.length = unwanted;
      queued.restMs = 0;
    }
    return shared.length;
  }

  private begin(n: number, last: boolean): Queued {
    const queued = {
      line: new SpokenLine(n, last),
      segments: [],
      restMs: 0,
      cancellation: new AbortController(),
    };
    this.queue.push(queued);
    this.stopped = null;
    return queued;
  }

  /** A take that cannot be made is left out: the transcript still shows its words. */
  private async obtain(take: Take, due: number, signal: AbortSignal): Promise<Float32Array> {
    const early = this.early?.key === JSON.stringify(take) ? this.early.audio : undefined;
    try {
      return await (early ?? this.mouth.say(take, { due, signal }));
    } catch (error) {
      if (!signal.aborted) this.listener.failed(error);
      return new Float32Array();
    }
  }

  private sendChunk(line: SpokenLine, segments: Segment[], now: number): void {
    const { audio = new Float32Array(), end } = segments.shift() ?? {};
    if (end !== undefined) line.mark(msOf(audio), end);
    if (audio.length === 0) return;
    if (audio.length > CHUNK_SAMPLES) segments.unshift({ audio: audio.subarray(CHUNK_SAMPLES) });
    if (line.sentMs === 0) this.earpiece.begin(line.n);
    const chunk = audio.subarray(0, CHUNK_SAMPLES);
    this.earpiece.play(toBytes(chunk));
    line.sent(msOf(chunk), now);
  }
}
