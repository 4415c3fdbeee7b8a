import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { readTextFile } from "../../src/base/node/files.ts";
import { amplify, peakOf, rootMeanSquare } from "../../src/voice/audio/pcm.ts";
import { decodeWav } from "../../src/voice/audio/wav.ts";

export const RATE = 16_000;
export const TELEPHONE_RATE = 8000;

export interface Recording {
  name: string;
  transcript: string;
  samples: Float32Array;
  /** From the manifest, where it has them. */
  speaker?: string;
  longestPauseMs?: number;
  /** The first sample of speech, and the one after the last. */
  start: number;
  end: number;
}

const FRAME = RATE / 100;
/** Speech is within 30 dB of the loudest frame and 10 dB above the quietest tenth, for 50 ms or more. */
const [BELOW_PEAK, ABOVE_FLOOR, LEAST_FRAMES] = [10 ** (-30 / 20), 10 ** (10 / 20), 5];

/** A high-pass filter at about 150 Hz. */
function withoutRumble(samples: Float32Array): Float32Array {
  let [first, second] = [0, 0];
  return samples.map((sample) => {
    first += 0.04 * (sample - first);
    second += 0.04 * (sample - first - second);
    return sample - first - second;
  });
}

/** Levels a recording as a browser's gain control would, and finds its speech without the server's detector. */
export function recordingOf(name: string, transcript: string, raw: Float32Array): Recording {
  const samples = amplify(raw, 0.5 / peakOf(raw));
  const audible = withoutRumble(samples);
  const levels = Array.from({ length: Math.floor(samples.length / FRAME) }, (_, frame) =>
    rootMeanSquare(audible.subarray(frame * FRAME, (frame + 1) * FRAME)),
  );
  const sorted = levels.toSorted((a, b) => a - b);
  const threshold = Math.max(
    (sorted.at(-1) ?? 0) * BELOW_PEAK,
    (sorted[Math.floor(sorted.length / 10)] ?? 0) * ABOVE_FLOOR,
  );
  const runs = levels.map(
    (_, frame) =>
      levels.slice(frame, frame + LEAST_FRAMES).filter((level) => level > threshold).length === LEAST_FRAMES,
  );
  if (!runs.includes(true)) throw new Error(`${name} holds no speech.`);
  return {
    name,
    transcript,
    samples,
    start: runs.indexOf(true) * FRAME,
    end: (runs.lastIndexOf(true) + LEAST_FRAMES) * FRAME,
  };
}

/** Reads the WAV files that a folder's `manifest.tsv` lists: a header, then on each row a file, its transcript, and perhaps its speaker, length and longest pause. */
export async function readRecordings(folder: string): Promise<Recording[]> {
  const rows = (await readTextFile(join(folder, "manifest.tsv"), 10_000_000)).trim().split(/\r?\n/).slice(1);
  return Promise.all(
    rows.map(async (row) => {
      const [file = "", transcript = "", speaker, , pause] = row.split("\t");
      const recording = recordingOf(file, transcript, decodeWav(await readFile(join(folder, file)), RATE));
      return { ...recording, speaker, longestPauseMs: pause ? Number(pause) : undefined };
    }),
  );
}

export type Speakers = "all" | "tuning" | "held-out";

/** Every other speaker, in the order of their names, can be held out while thresholds are set on the rest. */
export function bySpeakers(recordings: readonly Recording[], speakers: Speakers): Recording[] {
  const speakerOf = ({ speaker, name }: Recording): string => speaker || name;
  const names = [...new Set(recordings.map(speakerOf))].sort();
  return recordings.filter(
    (recording) =>
      speakers === "all" || names.indexOf(speakerOf(recording)) % 2 === Number(speakers === "held-out"),
  );
}

/** Only spontaneous talk comes with its longest pause. */
export function kindOf({ name, longestPauseMs }: Recording): "native" | "accented" | "telephone" {
  if (longestPauseMs !== undefined) return "telephone";
  return name.startsWith("so762-") ? "accented" : "native";
}

/** Up to `count` items, evenly spread. */
export function spread<Item>(items: readonly Item[], count: number): Item[] {
  const step = Math.max(1, items.length / count);
  return items.filter((_, index) => Math.floor(index / step) !== Math.floor((index - 1) / step));
}
