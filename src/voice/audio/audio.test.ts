import { expect, test } from "vitest";
import wavefile from "wavefile";
import { analyseFrames } from "../ears/frames.ts";
import { peakOf, toBytes, toSamples } from "./pcm.ts";
import { stretch, tidy } from "./shape.ts";
import { decodeWav } from "./wav.ts";

const tone = (rate: number, hertz = 200) =>
  Float32Array.from({ length: rate / 4 }, (_, index) => 0.5 * Math.sin((2 * Math.PI * hertz * index) / rate));
const middleOf = (samples: Float32Array) => analyseFrames(samples).sounds[8];

test("a frame's level and pitch are those of its tone", () => {
  const level = middleOf(tone(16_000, 400))?.level ?? 0;
  expect(Math.abs(level - 20 * Math.log10(0.5 / Math.SQRT2))).toBeLessThan(0.1);
  expect(middleOf(tone(16_000, 400))?.pitch).toBe(400);
});

test("samples beyond full scale clip, and do not wrap round", () => {
  expect([...toSamples(toBytes(Float32Array.of(2, -2, 0.5)))]).toEqual([32_767 / 32_768, -1, 0.5]);
});

test.each([0.7, 0.92, 1.18, 1.4])("a pace of %d changes the length and keeps the pitch", (pace) => {
  const stretched = stretch(tone(16_000), pace, 16_000);
  expect(stretched).toHaveLength(Math.round(4000 / pace));
  expect(middleOf(stretched)?.pitch).toBe(200);
});

test("a take starts at once, whatever silence it came with", () => {
  const padded = new Float32Array(48_000);
  padded.set(tone(16_000), 16_000);
  expect(tidy(padded, 16_000).findIndex((sample) => sample !== 0)).toBeLessThan(320);
  expect(tidy(new Float32Array(100), 16_000)).toHaveLength(0);
});

test.each([
  [8000, 1, "8"],
  [44_100, 2, "16"],
  [48_000, 2, "24"],
  [48_000, 1, "32f"],
])("a WAV file of %i Hz, %i channels and depth %s decodes to the same sound", (rate, channels, depth) => {
  const wav = new wavefile.WaveFile();
  wav.fromScratch(channels, rate, "32f", channels === 1 ? tone(rate) : [tone(rate), tone(rate)]);
  wav.toBitDepth(depth);
  const samples = decodeWav(wav.toBuffer(), 16_000);
  expect(samples).toHaveLength(4000);
  expect(peakOf(samples.subarray(1000, 3000))).toBeCloseTo(0.5, 1);
  expect(middleOf(samples)?.pitch).toBe(200);
});
