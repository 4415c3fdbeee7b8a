import FFT from "fft.js";

export const HEARING_RATE = 16_000;
export const FRAME_MS = 10;
export const FRAME_SAMPLES = 160;
export const MEL_BANDS = 80;
export const MEL_WINDOW = 400;
/** The log of the power in a band that holds nothing at all. */
export const MEL_FLOOR = -14;

const BINS = MEL_WINDOW / 2 + 1;

/** Slaney's scale, which Whisper was trained on: linear below 1 kHz, logarithmic above. */
function hertzOf(mel: number): number {
  return mel < 15 ? (mel * 200) / 3 : 1000 * 6.4 ** ((mel - 15) / 27);
}

const TOP_MEL = 15 + (27 * Math.log(HEARING_RATE / 2000)) / Math.log(6.4);

const filters = Array.from({ length: MEL_BANDS }, (_, band) => {
  const [low = 0, centre = 0, high = 0] = [0, 1, 2].map((step) =>
    hertzOf((TOP_MEL * (band + step)) / (MEL_BANDS + 1)),
  );
  return Array.from({ length: BINS }, (_, bin) => {
    const hertz = (bin * HEARING_RATE) / MEL_WINDOW;
    const height = Math.min((hertz - low) / (centre - low), (high - hertz) / (high - centre));
    return { bin, weight: (2 * height) / (high - low) };
  }).filter(({ weight }) => weight > 0);
});

const HANN = Float32Array.from(
  { length: MEL_WINDOW },
  (_, index) => (1 - Math.cos((2 * Math.PI * index) / MEL_WINDOW)) / 2,
);
/** The transform needs a power of two. On so fine a grid, Whisper's bins can be read off between its own. */
const PADDED = 1024;
const transform = new FFT(PADDED);
const [padded, spectrum] = [new Float64Array(PADDED), new Float64Array(2 * PADDED)];

function powerAt(bin: number): number {
  return (spectrum[2 * bin] as number) ** 2 + (spectrum[2 * bin + 1] as number) ** 2;
}

/** The power at each multiple of 40 Hz in `MEL_WINDOW` samples. */
export function powerSpectrum(window: Float32Array): number[] {
  for (let index = 0; index < MEL_WINDOW; index++)
    padded[index] = (window[index] as number) * (HANN[index] as number);
  transform.realTransform(spectrum, padded);
  const power: number[] = [];
  for (let bin = 0; bin < BINS; bin++) {
    const place = (bin * PADDED) / MEL_WINDOW;
    const below = Math.floor(place);
    power[bin] = (below + 1 - place) * powerAt(below) + (place - below) * powerAt(below + 1);
  }
  return power;
}

/** The base-ten log of the power in each of Whisper's bands. */
export function logMel(power: readonly number[]): number[] {
  return filters.map((filter) => {
    const total = filter.reduce((sum, { bin, weight }) => sum + weight * (power[bin] as number), 0);
    return Math.max(MEL_FLOOR, Math.log10(total));
  });
}
