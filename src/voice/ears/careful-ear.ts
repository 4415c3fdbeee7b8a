import type { Reheard } from "../../call/second-hearing.ts";
import { joinSamples } from "../audio/pcm.ts";
import { Pool, type Urgency } from "../pool/pool.ts";
import { WorkerProcess } from "../pool/worker-process.ts";
import { joinPieces, wordsIn } from "../turns/words.ts";
import { ensureBuilt } from "./ears.ts";
import { MEL_BANDS } from "./mel.ts";
import type { Clip, Recognition } from "./recogniser.ts";
import { whisperFiles } from "./whisper-files.ts";

export type Words = Pick<Recognition, "text" | "confidence">;

/** A larger recogniser, in a process of its own that yields to all that a caller waits on. */
export interface CarefulEar {
  /** Rejects if the model cannot be had. Until it settles, clips wait. */
  readonly loaded: Promise<void>;
  hear(clip: Clip, urgency: Urgency): Promise<Words>;
  close(): void;
}

const NICENESS = 19;
/** Below this confidence, many of the words are usually wrong. */
const GARBLED = 0.68;
const LONGEST_CLIP = 2000 * MEL_BANDS;

/** Joins a turn's pieces into as few clips as will do, since a word is heard better with its neighbours. */
export function joinClips(pieces: readonly Clip[]): Clip[] {
  const clips: Clip[] = [];
  for (const { mel, draft = [] } of pieces) {
    const last = clips.at(-1);
    if (!last || last.mel.length + mel.length > LONGEST_CLIP) clips.push({ mel, draft });
    else clips.splice(-1, 1, { mel: joinSamples([last.mel, mel]), draft: [...(last.draft ?? []), ...draft] });
  }
  return clips;
}

/** The careful words of a turn, from its clips. They are in doubt if it was unsure, and the `quick` words differ. */
export function reheardFrom(clips: readonly Words[], quick: string): Reheard | null {
  const text = joinPieces(clips.map((clip) => clip.text));
  const [words, quickWords] = [wordsIn(text), wordsIn(quick)];
  // Whisper can stop early, and half a turn is no better hearing of it.
  if (2 * words.length < quickWords.length) return null;
  const isUnsure = clips.some(({ confidence = 1 }) => confidence < GARBLED);
  return { text, garbled: isUnsure && words.join() !== quickWords.join() };
}

export function openCarefulEar(repository: string): CarefulEar {
  const pool = new Pool([new WorkerProcess(NICENESS)]);
  const ready = whisperFiles(repository, "careful").then(async (files) => {
    await ensureBuilt(files, pool);
    await pool.run("recognise", { files, clip: { mel: new Float32Array(MEL_BANDS) } });
    return files;
  });
  return {
    loaded: ready.then(() => undefined),
    hear: async (clip, urgency) => pool.run("recognise", { files: await ready, clip }, urgency),
    close: () => pool.close(),
  };
}
