import { peakOf } from "../audio/pcm.ts";
import { FRAME_SAMPLES, logMel, MEL_BANDS, MEL_FLOOR, MEL_WINDOW, powerSpectrum } from "./mel.ts";
import { pitchOf } from "./pitch.ts";

/** What ten milliseconds of the microphone sound like. */
export interface Sound {
  /** Decibels below full scale, between 160 Hz and 7 kHz. */
  level: number;
  /** The pitch of the voice in hertz, or 0 where there is none. */
  pitch: number;
}

export interface Frames {
  sounds: Sound[];
  /** `MEL_BANDS` values for each frame. */
  mel: Float32Array;
}

export const DIGITAL_SILENCE = -120;
/** How many samples before a frame are needed to analyse it. */
export const FRAME_HISTORY = 480;

const FIRST_BIN = 4;
const LAST_BIN = 175;
/** Scales a Hann-windowed half spectrum to the mean square of its samples. */
const SPECTRUM_POWER = (MEL_WINDOW * MEL_WINDOW * 3) / 16;

/** Analyses each whole frame that follows the first `FRAME_HISTORY` samples. */
export function analyseFrames(samples: Float32Array): Frames {
  const count = Math.floor((samples.length - FRAME_HISTORY) / FRAME_SAMPLES);
  const mel = new Float32Array(count * MEL_BANDS).fill(MEL_FLOOR);
  const sounds = Array.from({ length: count }, (_, frame) => {
    const window = samples.subarray(frame * FRAME_SAMPLES, (frame + 1) * FRAME_SAMPLES + FRAME_HISTORY);
    if (peakOf(window) === 0) return { level: DIGITAL_SILENCE, pitch: 0 };
    const power = powerSpectrum(window.subarray(-MEL_WINDOW));
    mel.set(logMel(power), frame * MEL_BANDS);
    let total = 0;
    for (let bin = FIRST_BIN; bin < LAST_BIN; bin++) total += power[bin] as number;
    return {
      level: Math.max(DIGITAL_SILENCE, 10 * Math.log10(total / SPECTRUM_POWER)),
      pitch: pitchOf(window),
    };
  });
  return { sounds, mel };
}
