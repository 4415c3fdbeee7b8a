import { cachePath } from "../../src/base/node/files.ts";
import { amplify, joinSamples, peakOf, toBytes, toSamples } from "../../src/voice/audio/pcm.ts";
import { encodeWav, resample } from "../../src/voice/audio/wav.ts";
import { type Ears, openEars } from "../../src/voice/ears/ears.ts";
import { analyseFrames } from "../../src/voice/ears/frames.ts";
import { HEARING_RATE } from "../../src/voice/ears/mel.ts";
import { DEFAULT_RECOGNISER, whisperFiles } from "../../src/voice/ears/whisper-files.ts";
import { openMouth } from "../../src/voice/mouth/mouth.ts";
import { DEFAULT_VOICE, SPEAKING_RATE, voiceFiles } from "../../src/voice/mouth/voice-files.ts";

/** Whether the speech models are on disk or could be downloaded: `describe.skipIf(!speechAvailable)`. */
export const speechAvailable: boolean = await Promise.all([
  whisperFiles(DEFAULT_RECOGNISER),
  voiceFiles(DEFAULT_VOICE),
]).then(
  () => true,
  (error) => {
    console.error(error.message);
    return false;
  },
);

const mouth = openMouth({ folder: cachePath("test-lines"), workers: 1, onCacheFailure: console.error });
let ears: Promise<Ears> | undefined;

/** A sentence in the synthetic voice, as the wire wants it: 16 kHz mono 16-bit, with no silence around it. */
export async function synthesise(words: string): Promise<Uint8Array> {
  const samples = await mouth.say({ voice: DEFAULT_VOICE, words, keep: true });
  return toBytes(resample(amplify(samples, 0.6 / peakOf(samples)), SPEAKING_RATE, HEARING_RATE));
}

/** Digital silence in the same form. */
export function silence(ms: number): Uint8Array {
  return new Uint8Array((2 * ms * HEARING_RATE) / 1000);
}

/** The pieces one after another as a WAV file, such as Chromium's fake microphone plays. */
export function wavOf(...pieces: Uint8Array[]): Uint8Array {
  return encodeWav(joinSamples(pieces.map(toSamples)), HEARING_RATE);
}

/** The words in up to 29 s of mono 16-bit audio. */
export async function recognise(audio: Uint8Array, rate: number = HEARING_RATE): Promise<string> {
  ears ??= openEars(DEFAULT_RECOGNISER, 1);
  const margin = toSamples(silence(200));
  const samples = joinSamples([margin, resample(toSamples(audio), rate, HEARING_RATE), margin]);
  const { mel } = analyseFrames(samples);
  return (await (await ears).recognise({ mel })).text;
}
