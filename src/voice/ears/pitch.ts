import FFT from "fft.js";
import { HEARING_RATE } from "./mel.ts";

const PITCH_RATE = HEARING_RATE / 2;
const [SHORTEST_PERIOD, LONGEST_PERIOD] = [PITCH_RATE / 500, Math.round(PITCH_RATE / 70)];
const PERIODIC = 0.65;

/** More than a window has, at half its rate. */
const PADDED = 512;
const transform = new FFT(PADDED);
const [band, latest] = [new Float64Array(PADDED), new Float64Array(PADDED)];
const [ofBand, ofLatest] = [new Float64Array(2 * PADDED), new Float64Array(2 * PADDED)];
const products = new Float64Array(2 * PADDED);
/** The energy of `band` before each of its samples. */
const energies = new Float64Array(PADDED + 1);
const matches = new Float64Array(LONGEST_PERIOD + 2);

/** Halves the rate through a band-pass filter, so that neither rumble nor hiss passes for a voice or hides one. */
function fillBand(window: Float32Array): void {
  band.fill(0);
  for (let index = 1, low = 0, drift = window[0] as number; index < window.length; index++) {
    drift += 0.05 * ((window[index] as number) - drift);
    low += 0.3 * ((window[index] as number) - drift - low);
    band[index >> 1] = low;
  }
}

/** How well the end of `band` matches what came each period before it, from -1 to 1. */
function fillMatches(length: number): void {
  const from = matches.length - 1;
  latest.set(band);
  latest.fill(0, 0, from);
  transform.realTransform(ofBand, band);
  transform.realTransform(ofLatest, latest);
  for (let real = 0; real <= PADDED; real += 2) {
    const [a, b] = [ofLatest[real] as number, ofLatest[real + 1] as number];
    const [c, d] = [ofBand[real] as number, ofBand[real + 1] as number];
    ofLatest[real] = a * c + b * d;
    ofLatest[real + 1] = b * c - a * d;
  }
  transform.completeSpectrum(ofLatest);
  transform.inverseTransform(products, ofLatest);
  for (let index = 0; index < length; index++)
    energies[index + 1] = (energies[index] as number) + (band[index] as number) ** 2;
  const energy = (back: number): number =>
    (energies[length - back] as number) - (energies[from - back] as number);
  for (let period = SHORTEST_PERIOD - 1; period < matches.length; period++)
    matches[period] = (2 * (products[2 * period] as number)) / (energy(0) + energy(period) + 1e-20);
}

/** In hertz, or 0: the shortest period at which the window matches itself about as well as at any other. */
export function pitchOf(window: Float32Array): number {
  fillBand(window);
  fillMatches(window.length / 2);
  const enough = Math.max(PERIODIC, 0.9 * matches.reduce((best, match) => Math.max(best, match)));
  for (let period = SHORTEST_PERIOD; period <= LONGEST_PERIOD; period++) {
    const match = matches[period] as number;
    if (match >= Math.max(enough, matches[period - 1] as number, matches[period + 1] as number))
      return PITCH_RATE / period;
  }
  return 0;
}
