import type { Ears } from "../ears/ears.ts";
import type { Clip } from "../ears/recogniser.ts";
import type { Span, TurnEffect, TurnEvent } from "../turns/turn-state.ts";
import type { Microphone } from "./microphone.ts";

/** After this long without words, he asks the trainee to say it again. */
const TIME_LIMIT_MS = 8000;
/** While the trainee talks on, a recognition gives way to any that is waited on and asked for within this time. */
const UNHURRIED_MS = 5000;

export interface TranscriberListener {
  /** Whether anything now waits on the words. */
  isAwaited(): boolean;
  report(event: TurnEvent): void;
  /** The caller waited this long for them. */
  waited(ms: number): void;
  failed(error: unknown): void;
}

/** Runs one caller's recognitions, and answers each that is still wanted, if only to say that it failed. */
export class Transcriber {
  /** The latest request for each piece, by the piece's first frame. */
  private readonly requests = new Map<number, AbortController>();
  /** Each piece in which words were found, likewise. A long turn outlasts what the microphone keeps. */
  private readonly pieces = new Map<number, Clip>();

  constructor(
    private readonly ears: Ears,
    private readonly microphone: Microphone,
    private readonly listener: TranscriberListener,
  ) {}

  async recognise({ span, draft }: TurnEffect & { type: "recognise" }): Promise<void> {
    const { listener } = this;
    const asked = performance.now();
    const request = new AbortController();
    this.requests.get(span.from)?.abort();
    this.requests.set(span.from, request);
    const giveUp = (error: unknown): void => {
      if (request.signal.aborted) return;
      request.abort();
      listener.failed(error);
      listener.report({ type: "heard", span, recognition: null });
    };
    const limit = setTimeout(() => giveUp(new Error("Recognition took too long.")), TIME_LIMIT_MS);
    try {
      const clip = { mel: this.microphone.spectrum(span), samples: this.microphone.audio(span), draft };
      const due = (): number => asked + (listener.isAwaited() ? 0 : UNHURRIED_MS);
      const recognition = await this.ears.recognise(clip, { due, signal: request.signal }).finally(() => {
        if (listener.isAwaited() && this.requests.get(span.from) === request)
          listener.waited(performance.now() - asked);
      });
      // An earlier, shorter clip of the piece can finish after a later one.
      if (recognition.text && clip.mel.length > (this.pieces.get(span.from)?.mel.length ?? 0))
        this.pieces.set(span.from, { mel: clip.mel, draft: recognition.tokens });
      listener.report({ type: "heard", span, recognition });
    } catch (error) {
      giveUp(error);
    } finally {
      clearTimeout(limit);
      if (this.requests.get(span.from) === request) this.requests.delete(span.from);
    }
  }

  /** Hands over the pieces of a turn that is over, and forgets all others. */
  takePieces(spans: readonly Span[]): Clip[] {
    const pieces = spans.flatMap(({ from }) => this.pieces.get(from) ?? []);
    this.pieces.clear();
    return pieces;
  }

  close(): void {
    for (const request of this.requests.values()) request.abort();
  }
}
