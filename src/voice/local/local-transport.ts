import { availableParallelism } from "node:os";
import { cachePath } from "../../base/node/files.ts";
import { joinSamples } from "../audio/pcm.ts";
import { resample } from "../audio/wav.ts";
import type { CarefulEar } from "../ears/careful-ear.ts";
import type { Ears } from "../ears/ears.ts";
import { analyseFrames, FRAME_HISTORY } from "../ears/frames.ts";
import { HEARING_RATE } from "../ears/mel.ts";
import { chosenCarefulEar, chosenEars, chosenMouth } from "../hosted/node/chosen-speech.ts";
import { endpointsFrom } from "../hosted/node/endpoints.ts";
import { LinesAhead, type LinesAheadListeners } from "../mouth/lines-ahead.ts";
import type { Mouth } from "../mouth/mouth.ts";
import { DEFAULT_VOICE, SPEAKING_RATE, voiceFiles } from "../mouth/voice-files.ts";
import type { VoiceTransport } from "../transport.ts";
import { loadEndModel } from "../turns/end-model.ts";
import { DEFAULT_CAUTION } from "../turns/patience.ts";
import { Admission } from "./admission.ts";
import { LocalLink } from "./local-link.ts";

export interface LocalVoiceOptions extends LinesAheadListeners {
  /** The settings of docs/voice.md are read from here. */
  settings: Record<string, string | undefined>;
  /** The voice to warm. Others load with their first line. */
  voice?: string;
  onCarefulEarReady?(): void;
}

const MOST_WORKERS = 4;
/** A gap between a class's calls is too short to be worth loading another voice for. */
const LULL_MS = 60_000;

/** Loads and warms the models. It rejects, with a message fit to show, if they cannot be had. */
export async function openLocalVoice({
  settings,
  voice = DEFAULT_VOICE,
  onError,
  onRehearsed,
  onCarefulEarReady,
}: LocalVoiceOptions): Promise<VoiceTransport> {
  const workers = Math.min(availableParallelism(), MOST_WORKERS);
  const admission = new Admission(settings.PARLEY_VOICE_CALLS, workers);
  if (!endpointsFrom(settings).speech) await voiceFiles(voice);
  const judge = { model: await loadEndModel(), caution: DEFAULT_CAUTION };
  const ears = await chosenEars(settings, workers);
  const folder = settings.PARLEY_LINES_DIR || cachePath("lines");
  const links = new Set<LocalLink>();
  let crowdedUntil = 0;
  function crowded(): boolean {
    if (links.size >= Math.max(2, workers)) crowdedUntil = performance.now() + LULL_MS;
    return performance.now() < crowdedUntil;
  }
  const mouth = chosenMouth(settings, {
    folder,
    workers: Math.ceil(workers / 2),
    crowded,
    onCacheFailure: onError,
  });
  let closed = false;
  let carefulEar: CarefulEar | undefined;
  const report = (error: unknown): void => (closed ? undefined : onError(error));
  const ahead = new LinesAhead(mouth, {
    onRehearsed,
    onError: report,
  });

  const transport: VoiceTransport = {
    hasRoom: () => admission.hasRoom(links.size),
    connect(call, earpiece) {
      const link = new LocalLink(call, earpiece, {
        ears,
        carefulEar,
        mouth,
        judge,
        onError,
        onWait: (ms) => admission.note(ms),
        onClose: () => links.delete(link),
      });
      links.add(link);
      return link;
    },
    rehearse: (scenario, extent) => ahead.request(scenario, extent),
    rehearsed: (id) => ahead.progress(id),
    async close() {
      closed = true;
      for (const link of links) link.close();
      ears.close();
      carefulEar?.close();
      mouth.close();
    },
  };
  try {
    await warm(ears, mouth, voice, workers);
    // It is the largest download by far, so calls do not wait for it.
    carefulEar = chosenCarefulEar(settings);
    carefulEar?.loaded.then(onCarefulEarReady, report);
    return transport;
  } catch (error) {
    await transport.close();
    throw error;
  }
}

/** Every worker does a real job, so that no caller waits for a model to load. */
async function warm(ears: Ears, mouth: Mouth, voice: string, workers: number): Promise<void> {
  const several = <Result>(count: number, job: () => Promise<Result>): Promise<Result[]> =>
    Promise.all(Array.from({ length: count }, job));
  const [spoken = new Float32Array()] = await several(Math.ceil(workers / 2), () =>
    mouth.say({ voice, words: "Can you hear me on this line?", keep: false }),
  );
  await several(workers, () => hearBack(ears, spoken));
}

/** The words that the ears find in audio from the mouth. */
export async function hearBack(ears: Ears, spoken: Float32Array): Promise<string> {
  const samples = resample(spoken, SPEAKING_RATE, HEARING_RATE);
  const { mel } = analyseFrames(joinSamples([new Float32Array(FRAME_HISTORY), samples]));
  return (await ears.recognise({ mel, samples })).text;
}
