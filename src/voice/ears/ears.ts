import { Pool, type Urgency } from "../pool/pool.ts";
import { WorkerProcess } from "../pool/worker-process.ts";
import { areWhole } from "./built-graphs.ts";
import type { Clip, Recognition } from "./recogniser.ts";
import { type WhisperFiles, whisperFiles } from "./whisper-files.ts";

/** Hearing, off the event loop. */
export interface Ears {
  recognise(clip: Clip, urgency?: Urgency): Promise<Recognition>;
  close(): void;
}

export async function openEars(repository: string, workers: number): Promise<Ears> {
  const files = await whisperFiles(repository);
  await ensureBuilt(files);
  const pool = new Pool(Array.from({ length: workers }, () => new WorkerProcess(1)));
  return {
    recognise: ({ mel, draft }, urgency) => pool.run("recognise", { files, clip: { mel, draft } }, urgency),
    close: () => pool.close(),
  };
}

/** The worker is stopped afterwards, to give back the memory that building takes. */
export async function ensureBuilt(
  files: WhisperFiles,
  builder: Pool = new Pool([new WorkerProcess(0)]),
): Promise<void> {
  if (areWhole(files.built)) return;
  try {
    await builder.run("build", files);
  } catch (cause) {
    throw new Error(`The recogniser could not be loaded: ${(cause as Error).message}`, { cause });
  } finally {
    builder.rest();
  }
}
