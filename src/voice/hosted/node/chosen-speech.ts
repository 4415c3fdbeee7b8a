import { type CarefulEar, openCarefulEar } from "../../ears/careful-ear.ts";
import { type Ears, openEars } from "../../ears/ears.ts";
import type { Ending } from "../../ears/ending.ts";
import { DEFAULT_CAREFUL_RECOGNISER, DEFAULT_RECOGNISER } from "../../ears/whisper-files.ts";
import { LineCache } from "../../mouth/line-cache.ts";
import { type Mouth, type MouthOptions, openMouth, type Take } from "../../mouth/mouth.ts";
import { wordsIn } from "../../turns/words.ts";
import { castAs } from "../settings.ts";
import { endpointsFrom, speak, transcribe } from "./endpoints.ts";

type Variables = Record<string, string | undefined>;

const DEFAULT_VOICE = "onyx";

/** An endpoint gives no probabilities, so its punctuation has to say whether a turn sounds over. */
function endingOf(text: string): Ending {
  if (text.endsWith("?")) return { closure: 0.9, finality: 6.5, hesitation: 0.001 };
  return { closure: /[.!]$/.test(text) ? 0.8 : 0.3, finality: 6, hesitation: 0.001 };
}

/** The transcription endpoint if one is set, and else the embedded recogniser. */
export async function chosenEars(settings: Variables, workers: number): Promise<Ears> {
  const { transcription } = endpointsFrom(settings);
  if (!transcription) return openEars(settings.PARLEY_RECOGNISER || DEFAULT_RECOGNISER, workers);
  return {
    async recognise({ samples = new Float32Array() }, urgency) {
      const heard = await transcribe(transcription, samples, urgency?.signal);
      const text = wordsIn(heard).length > 0 ? heard : "";
      return { text, tokens: [], ...endingOf(text) };
    },
    close: () => undefined,
  };
}

function* recordingsIn(takes: Iterable<Take>): Generator<Take> {
  for (const take of takes) if ("recording" in take) yield take;
}

/** A transcription endpoint is taken to be careful already. */
export function chosenCarefulEar(settings: Variables): CarefulEar | undefined {
  const repository = settings.PARLEY_CAREFUL_RECOGNISER || DEFAULT_CAREFUL_RECOGNISER;
  return repository === "off" || endpointsFrom(settings).transcription
    ? undefined
    : openCarefulEar(repository);
}

/** The speech endpoint if one is set, and else the embedded voice. Recordings play either way. */
export function chosenMouth(settings: Variables, options: MouthOptions): Mouth {
  const { speech } = endpointsFrom(settings);
  const embedded = openMouth(options);
  if (!speech) return embedded;
  const cache = new LineCache(options.folder);
  return {
    async say(take, urgency) {
      if ("recording" in take) return embedded.say(take, urgency);
      const voice = castAs(speech.voices, take.voice) ?? DEFAULT_VOICE;
      const key = `${speech.url} ${speech.model} ${voice}`;
      const kept = take.keep ? await cache.read(key, take.words) : null;
      if (kept) return kept;
      const samples = await speak(speech, voice, take.words);
      if (take.keep) await cache.write(key, take.words, samples).catch(options.onCacheFailure);
      return samples;
    },
    // To make lines ahead would hand the endpoint every locked fact, and a bill for lines that are never said.
    rehearse: (takes) => embedded.rehearse(recordingsIn(takes)),
    close: () => embedded.close(),
  };
}
