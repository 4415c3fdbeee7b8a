import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { wordErrors } from "../../scripts/bench-voice/figures.ts";
import { loadScenario } from "../../src/scenario/node/load.ts";
import { STANCES } from "../../src/spine/rules.ts";
import { amplify, joinSamples, rootMeanSquare, toBytes, toSamples } from "../../src/voice/audio/pcm.ts";
import { type Ears, openEars } from "../../src/voice/ears/ears.ts";
import { analyseFrames } from "../../src/voice/ears/frames.ts";
import { DEFAULT_RECOGNISER } from "../../src/voice/ears/whisper-files.ts";
import { inStance } from "../../src/voice/local/speaker.ts";
import { openMouth } from "../../src/voice/mouth/mouth.ts";
import { DEFAULT_VOICE, SPEAKING_RATE } from "../../src/voice/mouth/voice-files.ts";
import { recognise, silence, speechAvailable, synthesise, wavOf } from "../support/speech.ts";

const SENTENCE = "I have been waiting in this room all morning and nobody has called me back.";

describe.skipIf(!speechAvailable)("the real models", () => {
  const folder = mkdtempSync(join(tmpdir(), "parley-lines-"));
  const mouth = openMouth({
    folder: join(folder, "lines"),
    workers: 1,
    onCacheFailure: (error) => expect.unreachable(`${error}`),
  });
  let ears: Ears;
  const melOf = (samples: Float32Array) =>
    analyseFrames(joinSamples([toSamples(silence(250)), samples, toSamples(silence(120))])).mel;

  beforeAll(async () => {
    ears = await openEars(DEFAULT_RECOGNISER, 1);
  });
  afterAll(() => {
    ears.close();
    mouth.close();
    rmSync(folder, { recursive: true });
  });

  test("a draft, right or wrong, does not change the words, and nor does a faint microphone", async () => {
    const samples = toSamples(await synthesise(SENTENCE));
    const mel = melOf(samples);
    const { text, tokens } = await ears.recognise({ mel });
    expect(wordErrors(SENTENCE, text)).toBeLessThanOrEqual(1);
    for (const draft of [tokens, tokens.slice(0, 5), tokens.with(3, 500), tokens.toReversed()]) {
      expect((await ears.recognise({ mel, draft })).text).toBe(text);
    }
    expect((await ears.recognise({ mel: melOf(amplify(samples, 0.005)) })).text).toBe(text);
  });

  const wave = (hertz: number, time: number) => Math.sin(2 * Math.PI * hertz * time);
  test.each<[string, (time: number) => number]>([
    ["silence", () => 0],
    ["hiss", (time) => 0.3 * ((Math.sin(time * 1e7) * 1e4) % 1)],
    ["a tone", (time) => 0.3 * wave(440, time)],
    ["mains hum", (time) => 0.2 * wave(100, time) + 0.1 * wave(200, time)],
    ["a rising whine", (time) => (time < 1 ? 0.3 * wave(200 + 200 * time, time) : 0)],
    ["knocks", (time) => 0.6 * Math.exp(-30 * (time % 0.4)) * wave(140, time)],
  ])("%s gives no words", async (_name, sound) => {
    const mel = melOf(Float32Array.from({ length: 32_000 }, (_, index) => sound(index / 16_000)));
    expect((await ears.recognise({ mel })).text).toBe("");
  });

  test("a real thank-you still counts", async () => {
    expect(await recognise(await synthesise("Thank you."))).toMatch(/^thank you/i);
  });

  test("each calmer stance is slower and quieter, and he can be understood in all of them", async () => {
    const { stances } = await loadScenario("standoff");
    const take = await mouth.say({ voice: DEFAULT_VOICE, words: SENTENCE, keep: false });
    const spoken = STANCES.map((stance) => inStance(take, stances[stance]));
    for (const [index, samples] of spoken.entries()) {
      expect(wordErrors(SENTENCE, await recognise(toBytes(samples), SPEAKING_RATE))).toBeLessThanOrEqual(3);
      const angrier = spoken[index - 1];
      if (!angrier) continue;
      expect(samples.length).toBeGreaterThan(1.02 * angrier.length);
      expect(rootMeanSquare(samples)).toBeLessThan(0.9 * rootMeanSquare(angrier));
    }
  });

  test("authored words are made once and kept, and a model's are not kept", async () => {
    const take = { voice: DEFAULT_VOICE, words: "Leave me alone.", keep: true };
    expect(await mouth.rehearse([take, take])).toBe(1);
    // The voice never makes the same take twice, so an equal one came from the disk.
    expect(await mouth.say(take)).toEqual(await mouth.say(take));
    await mouth.say({ ...take, words: "Go away.", keep: false });
    expect(readdirSync(join(folder, "lines"))).toHaveLength(1);
  });

  test("a recording is played from its first word, and one that is not a WAV file is refused by name", async () => {
    const recording = join(folder, "line.wav");
    writeFileSync(recording, wavOf(silence(1000), await synthesise("Thank you.")));
    const samples = await mouth.say({ recording });
    expect(samples.findIndex((sample) => Math.abs(sample) > 0.01)).toBeLessThan(SPEAKING_RATE / 20);
    expect(await recognise(toBytes(samples), SPEAKING_RATE)).toMatch(/^thank you/i);
    writeFileSync(recording, "This is not audio at all.");
    await expect(mouth.say({ recording })).rejects.toThrow("line.wav");
  });
});
