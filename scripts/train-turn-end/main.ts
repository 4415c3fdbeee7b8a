// Writes the end-of-turn model's examples as JSON Lines, for training/turn_end/fit.py.
import { writeFile } from "node:fs/promises";
import { cachePath } from "../../src/base/node/files.ts";
import { amplify, peakOf } from "../../src/voice/audio/pcm.ts";
import { resample } from "../../src/voice/audio/wav.ts";
import { DEFAULT_RECOGNISER } from "../../src/voice/ears/whisper-files.ts";
import { openMouth } from "../../src/voice/mouth/mouth.ts";
import { SPEAKING_RATE } from "../../src/voice/mouth/voice-files.ts";
import { soundFeatures, wordFeatures } from "../../src/voice/turns/end-features.ts";
import type { Pause } from "../../src/voice/turns/end-model.ts";
import { RATE, recordingOf } from "../bench-voice/recordings.ts";
import { rememberedEar } from "../bench-voice/remembered-ear.ts";
import { SimulatedLine } from "../bench-voice/simulation.ts";
import { type Example, random, readTurns } from "./pauses.ts";

const VOICES = ["en_US-john-medium", "en_US-kristin-medium", "en_US-norman-medium"];
const SPOKEN_TURNS = 360;
const LONGEST_SPOKEN_WORDS = 13;
const TELEPHONE_RATE = 8000;

const mouth = openMouth({ folder: cachePath("training-lines"), workers: 1, onCacheFailure: console.error });
const ear = await rememberedEar(DEFAULT_RECOGNISER);

/** What the reducer would ask the model, once a synthetic voice has said the example. */
async function pauseAfter(
  { script }: Example,
  voice: string,
  telephone: boolean,
): Promise<Pause | undefined> {
  const take = await mouth.say({ voice, words: script, keep: true });
  const rate = telephone ? TELEPHONE_RATE : RATE;
  const samples = resample(resample(amplify(take, 0.5 / peakOf(take)), SPEAKING_RATE, rate), rate, RATE);
  let last: Pause | undefined;
  const model = (pause: Pause): number => {
    last = pause;
    return -Infinity;
  };
  await new SimulatedLine(ear, { model, caution: 0 }).say(recordingOf(script, script, samples), "");
  return last;
}

/** One of a turn's beginnings, by the chance of a pause there. */
function beginningOf(beginnings: readonly Example[]): Example[] {
  let left = random() * beginnings.reduce((sum, { weight }) => sum + weight, 0);
  for (const beginning of beginnings) {
    left -= beginning.weight;
    if (left <= 0) return [beginning];
  }
  return [];
}

const [, , path = "turn-end.jsonl"] = process.argv;
const turns = await readTurns();
const short = turns.filter(([whole]) => (whole?.text.split(" ").length ?? 0) <= LONGEST_SPOKEN_WORDS);
const spoken = new Set(short.filter((_, index) => index % Math.floor(short.length / SPOKEN_TURNS) === 0));
// The spoken turns are kept from the model of the words, so that the second stage learns how far to trust it.
const rows: object[] = turns
  .filter((turn) => !spoken.has(turn))
  .flat()
  .map(({ text, his, over, weight }) => ({ over, weight, words: wordFeatures(text, his) }));

for (const [index, turn] of [...spoken].entries()) {
  const voice = VOICES[Math.floor((index * VOICES.length) / spoken.size)] as string;
  for (const example of [...turn.slice(0, 1), ...beginningOf(turn.slice(1))]) {
    const pause = await pauseAfter(example, voice, index % 2 === 1);
    if (!pause) continue;
    const sound = soundFeatures(pause.ending, pause.voice);
    rows.push({ over: example.over, weight: 1, words: wordFeatures(pause.text, example.his), sound });
  }
}
mouth.close();
await writeFile(path, rows.map((row) => JSON.stringify(row)).join("\n"));
