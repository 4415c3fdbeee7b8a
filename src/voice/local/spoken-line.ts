import type { LinePart } from "../../actor/actor.ts";
import { SPEAKING_RATE } from "../mouth/voice-files.ts";

/** How fast he speaks, to judge the length of what has not been synthesised yet. */
export const MS_PER_CHARACTER = 60;
/** A report is older than the playback that it tells of. */
const REPORT_SLACK_MS = 150;
/** The least that a line which a model is still writing is taken to have left. */
const UNWRITTEN_MS = 1000;

export function msOf(samples: Float32Array): number {
  return (samples.length * 1000) / SPEAKING_RATE;
}

/** Where one phrase lies in a line's audio and in its text. */
interface Mark {
  fromMs: number;
  toMs: number;
  end: number;
}

/** One of the character's turns on its way to the trainee's ear: what has been sent, and what has been heard. */
export class SpokenLine {
  /** The text of each part. */
  parts: string[] = [];
  /** No more text will come. */
  written = false;
  sentMs = 0;
  /** When what has been sent will have been played, by a client that plays audio as it arrives. */
  playedBy = 0;
  private readonly marks: Mark[] = [];
  private report: { ms: number; at: number } | null = null;

  constructor(
    readonly n: number,
    /** His last line plays in full. */
    readonly last: boolean,
  ) {}

  get text(): string {
    return this.parts.join(" ");
  }

  /** The opening parts that it shares with `parts`; null if any other has begun to be sent. */
  sharedWith(parts: readonly LinePart[]): string[] | null {
    const differs = this.parts.findIndex((text, index) => text !== parts[index]?.text);
    const shared = differs < 0 ? this.parts : this.parts.slice(0, differs);
    return (this.marks.at(-1)?.end ?? 0) <= shared.join(" ").length ? shared : null;
  }

  /** The phrase that ends at `end` of the text is about to be sent. */
  mark(lengthMs: number, end: number): void {
    this.marks.push({ fromMs: this.sentMs, toMs: this.sentMs + lengthMs, end });
  }

  sent(ms: number, now: number): void {
    this.sentMs += ms;
    this.playedBy = Math.max(this.playedBy, now) + ms;
  }

  reported(ms: number, now: number): void {
    this.report = { ms, at: now };
  }

  /** A client's report can only make this less. */
  playedMs(now: number): number {
    const inRealTime = this.sentMs - Math.max(0, this.playedBy - now);
    return this.report ? Math.min(inRealTime, this.report.ms + now - this.report.at) : inRealTime;
  }

  remainingMs(now: number): number {
    const { toMs = 0, end = 0 } = this.marks.at(-1) ?? {};
    const unspoken = (this.text.length - end) * MS_PER_CHARACTER;
    return Math.max(toMs, this.sentMs) - this.playedMs(now) + unspoken + (this.written ? 0 : UNWRITTEN_MS);
  }

  /** The whole words in the first `ms` of the audio. Within a phrase, letters are taken to be evenly spaced. */
  wordsBy(ms: number): string {
    let end = 0;
    for (const mark of this.marks) {
      if (ms <= mark.fromMs) break;
      if (ms + REPORT_SLACK_MS < mark.toMs) {
        const reached = end + ((mark.end - end) * (ms - mark.fromMs)) / (mark.toMs - mark.fromMs);
        return this.text.slice(0, Math.max(0, this.text.lastIndexOf(" ", reached))).trimEnd();
      }
      end = mark.end;
    }
    return this.text.slice(0, end).trimEnd();
  }
}
