import { amplify, peakOf, rootMeanSquare } from "./pcm.ts";

const AUDIBLE = 0.02;
const [LEAD_SECONDS, TAIL_SECONDS] = [0.015, 0.04];
const [LOUDNESS, CEILING] = [0.16, 0.98];

/** Trims the silence from both ends, and brings every line to one loudness. */
export function tidy(samples: Float32Array, rate: number): Float32Array {
  const peak = peakOf(samples);
  if (peak === 0) return new Float32Array();
  const audible = (sample: number): boolean => Math.abs(sample) > AUDIBLE * peak;
  const start = Math.max(0, samples.findIndex(audible) - Math.round(LEAD_SECONDS * rate));
  const trimmed = samples.subarray(start, samples.findLastIndex(audible) + Math.round(TAIL_SECONDS * rate));
  return amplify(trimmed, Math.min(LOUDNESS / rootMeanSquare(trimmed), CEILING / peak));
}

const [HOP_SECONDS, REACH_SECONDS] = [0.015, 0.007];
/** In samples: a small part of a cycle of the frequencies that carry a voice's energy. */
const COARSE_STEP = 4;

/**
 * Speeds speech up by `pace` and keeps its pitch, so that one take serves every stance. Each hop fades into
 * the piece of the original, near where it is due, whose waveform fits best.
 */
export function stretch(samples: Float32Array, pace: number, rate: number): Float32Array {
  if (pace === 1) return samples;
  const [hop, reach] = [Math.round(HOP_SECONDS * rate), Math.round(REACH_SECONDS * rate)];
  const padded = new Float32Array(samples.length + 4 * hop);
  padded.set(samples);
  const stretched = new Float32Array(Math.round(samples.length / pace));
  let natural = 0;
  for (let at = 0; at < stretched.length; at += hop) {
    const due = Math.round(at * pace);
    const chosen = bestFit(padded, natural, Math.max(0, due - reach), due + reach, hop);
    for (let index = 0; index < hop && at + index < stretched.length; index++) {
      const fade = index / hop;
      stretched[at + index] =
        (padded[natural + index] as number) * (1 - fade) + (padded[chosen + index] as number) * fade;
    }
    natural = chosen + hop;
  }
  return stretched;
}

function fitAt(samples: Float32Array, start: number, target: number, length: number): number {
  let product = 0;
  let energy = 1e-9;
  for (let index = 0; index < length; index += 2) {
    const sample = samples[start + index] as number;
    product += sample * (samples[target + index] as number);
    energy += sample * sample;
  }
  return product / Math.sqrt(energy);
}

function bestFit(samples: Float32Array, target: number, from: number, to: number, length: number): number {
  if (target >= from && target <= to) return target;
  const bestAmong = (first: number, last: number, step: number): number => {
    let [best, bestScore] = [first, -Infinity];
    for (let start = first; start <= last; start += step) {
      const score = fitAt(samples, start, target, length);
      if (score > bestScore) [best, bestScore] = [start, score];
    }
    return best;
  };
  const near = bestAmong(from, to, COARSE_STEP);
  return bestAmong(Math.max(from, near - COARSE_STEP), Math.min(to, near + COARSE_STEP), 1);
}
