import { joinSamples } from "../audio/pcm.ts";
import { Pool, type Urgency } from "../pool/pool.ts";
import { WorkerProcess } from "../pool/worker-process.ts";
import { ensureBuilt } from "./ears.ts";
import { MEL_BANDS } from "./mel.ts";
import type { Clip } from "./recogniser.ts";
import { whisperFiles } from "./whisper-files.ts";

/** A larger recogniser, in a process of its own that yields to all that a caller waits on. */
export interface CarefulEar {
  /** Rejects if the model cannot be had. Until it settles, clips wait. */
  readonly loaded: Promise<void>;
  hear(clip: Clip, urgency: Urgency): Promise<string>;
  close(): void;
}

const NICENESS = 19;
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

export function openCarefulEar(repository: string): CarefulEar {
  const pool = new Pool([new WorkerProcess(NICENESS)]);
  const ready = whisperFiles(repository, "careful").then(async (files) => {
    await ensureBuilt(files, pool);
    await pool.run("recognise", { files, clip: { mel: new Float32Array(MEL_BANDS) } });
    return files;
  });
  return {
    loaded: ready.then(() => undefined),
    hear: async (clip, urgency) => (await pool.run("recognise", { files: await ready, clip }, urgency)).text,
    close: () => pool.close(),
  };
}
