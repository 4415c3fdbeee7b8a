// What the real recognisers make of a synthetic voice on a bad telephone line.
import { cachePath } from "../../src/base/node/files.ts";
import { joinSamples, rootMeanSquare } from "../../src/voice/audio/pcm.ts";
import { resample } from "../../src/voice/audio/wav.ts";
import { reheardFrom } from "../../src/voice/ears/careful-ear.ts";
import { analyseFrames } from "../../src/voice/ears/frames.ts";
import { HEARING_RATE } from "../../src/voice/ears/mel.ts";
import { DEFAULT_CAREFUL_RECOGNISER, DEFAULT_RECOGNISER } from "../../src/voice/ears/whisper-files.ts";
import { openMouth } from "../../src/voice/mouth/mouth.ts";
import { SPEAKING_RATE } from "../../src/voice/mouth/voice-files.ts";
import { Random } from "../../training/prepare/random.ts";
import type { Hearings } from "./mishearing.ts";
import { TELEPHONE_RATE } from "./recordings.ts";
import { rememberedEar } from "./remembered-ear.ts";

const MARGIN = new Float32Array(SPEAKING_RATE / 4);

export interface NoisyLine {
  /** The voice is `decibels` louder than the hiss. `prompt` primes the careful ear. */
  hear(words: string, voice: string, decibels: number, prompt: string): Promise<Hearings>;
  close(): void;
}

function withHiss(samples: Float32Array, decibels: number): Float32Array {
  const random = new Random(samples.length);
  const width = Math.sqrt(12) * rootMeanSquare(samples) * 10 ** (-decibels / 20);
  return samples.map((sample) => sample + width * (random.next() - 0.5));
}

export async function noisyLine(): Promise<NoisyLine> {
  const mouth = openMouth({ folder: cachePath("training-lines"), workers: 1, onCacheFailure: console.error });
  const quickEar = await rememberedEar(DEFAULT_RECOGNISER);
  const carefulEar = await rememberedEar(DEFAULT_CAREFUL_RECOGNISER, "careful");
  return {
    async hear(words, voice, decibels, prompt) {
      const take = joinSamples([MARGIN, await mouth.say({ voice, words, keep: true }), MARGIN]);
      const sent = withHiss(resample(take, SPEAKING_RATE, TELEPHONE_RATE), decibels);
      const { mel } = analyseFrames(resample(sent, TELEPHONE_RATE, HEARING_RATE));
      const { text: quick, tokens: draft } = (await quickEar({ mel })).recognition;
      const { recognition } = await carefulEar({ mel, draft, prompt });
      const { text: careful, garbled } = reheardFrom([recognition], quick) ?? { text: quick, garbled: true };
      return { quick: quick || careful, careful, garbled };
    },
    close: () => mouth.close(),
  };
}
