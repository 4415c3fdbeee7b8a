// Writes the end-of-turn model's examples as JSON Lines, for training/turn_end/fit.py.
import { writeFile } from "node:fs/promises";
import { cachePath } from "../../src/base/node/files.ts";
import { amplify, peakOf } from "../../src/voice/audio/pcm.ts";
import { resample } from "../../src/voice/audio/wav.ts";
import { DEFAULT_RECOGNISER } from "../../src/voice/ears/whisper-files.ts";
import { openMouth } from "../../src/voice/mouth/mouth.ts";
import { SPEAKING_RATE } from "../../src/voice/mouth/voice-files.ts";
import { sentenceFeatures, soundFeatures, turnFeatures } from "../../src/voice/turns/end-features.ts";
import type { Pause } from "../../src/voice/turns/end-model.ts";
import { wordsIn } from "../../src/voice/turns/words.ts";
import { RATE, recordingOf, TELEPHONE_RATE } from "../bench-voice/recordings.ts";
import { rememberedEar } from "../bench-voice/remembered-ear.ts";
import { SimulatedLine } from "../bench-voice/simulation.ts";
import { type Example, pick, random, readTurns } from "./pauses.ts";

const VOICES = ["en_US-john-medium", "en_US-kristin-medium", "en_US-norman-medium"];
const SPOKEN_TURNS = 360;
const LONGEST_SPOKEN_WORDS = 13;
/** Each natural turn is also heard this many times with this share of its words wrong, as the quick ear might. */
const MISHEARD = { times: 3, share: 0.2 };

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

/** The text with some words swapped for others of `vocabulary`, and some stops taken for commas. */
function misheard(text: string, vocabulary: readonly string[]): string {
  return text
    .replace(/[\p{L}']+/gu, (word) => (random() < MISHEARD.share ? pick(vocabulary) : word))
    .replace(/[.,](?= )/g, (mark) => (random() < MISHEARD.share ? pick([".", ","]) : mark));
}

const [, , path = "turn-end.jsonl"] = process.argv;
const { labelled, natural } = await readTurns();
const turns = [...labelled, ...natural];
const short = turns.filter(([whole]) => (whole?.text.split(" ").length ?? 0) <= LONGEST_SPOKEN_WORDS);
const spoken = new Set(short.filter((_, index) => index % Math.floor(short.length / SPOKEN_TURNS) === 0));
// The spoken turns are kept from the model of the words, so that the model of the sound learns how far to trust it.
const rows: object[] = turns
  .filter((turn) => !spoken.has(turn))
  .flat()
  .map(({ text, his, ends, weight }) => ({
    model: "sentence",
    over: ends !== null,
    weight,
    words: sentenceFeatures(text, his),
  }));

const vocabulary = natural.flatMap(([whole]) => wordsIn(whole?.text ?? ""));
for (const { text, his, ends } of natural.flat().filter(({ ends }) => ends !== null)) {
  const hearings = [text, ...Array.from({ length: MISHEARD.times }, () => misheard(text, vocabulary))];
  for (const heard of hearings)
    rows.push({
      model: "turn",
      over: ends === "turn",
      weight: 1 / hearings.length,
      words: turnFeatures(heard, his),
    });
}

for (const [index, turn] of [...spoken].entries()) {
  const voice = VOICES[Math.floor((index * VOICES.length) / spoken.size)] as string;
  for (const example of [...turn.slice(0, 1), ...beginningOf(turn.filter(({ ends }) => ends === null))]) {
    const pause = await pauseAfter(example, voice, index % 2 === 1);
    if (!pause) continue;
    const sound = soundFeatures(pause.ending, pause.voice);
    rows.push({
      model: "sound",
      over: example.ends !== null,
      weight: 1,
      words: sentenceFeatures(pause.text, example.his),
      sound,
    });
  }
}
mouth.close();
await writeFile(path, rows.map((row) => JSON.stringify(row)).join("\n"));
