import { createHash, randomUUID } from "node:crypto";
import { createReadStream, existsSync, statSync } from "node:fs";
import { readFile, rename, rm, writeFile } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { cachePath } from "../../base/node/files.ts";
import { reasonOf } from "../../base/reason.ts";
import { download, sizeOf } from "./download.ts";
import { PINS } from "./pins.ts";

const HUGGING_FACE = "https://huggingface.co";
const MOST_TRIES = 5;

/** A model is neither on disk nor to be downloaded. The message says why, and what to do about it. */
export class ModelUnavailableError extends Error {
  override readonly name: string = "ModelUnavailableError";
}

interface Wanted {
  url: string;
  label: string;
  path: string;
}

export function modelsFolder(): string {
  const named = process.env.PARLEY_MODELS_DIR;
  return named ? resolve(named) : cachePath("models");
}

const underWay = new Map<string, Promise<string>>();
/** By path, size and time of change, so that a process reads each file through only once. */
const digests = new Map<string, string>();

/**
 * The path on disk of a file of a Hugging Face repository, which is downloaded if it is missing or damaged.
 * A file that a default setting uses belongs in `PINS`.
 */
export function modelFile(repository: string, file: string): Promise<string> {
  const path = join(modelsFolder(), repository, file);
  const running = underWay.get(path) ?? provide(repository, file, path).finally(() => underWay.delete(path));
  underWay.set(path, running);
  return running;
}

async function provide(repository: string, file: string, path: string): Promise<string> {
  const pin = PINS[repository];
  const sha256 = pin?.files[file];
  const url = `${process.env.HF_ENDPOINT || HUGGING_FACE}/${repository}/resolve/${sha256 ? pin.commit : "main"}/${file}`;
  const wanted = { url, path, label: `${repository} ${basename(file)}` };
  try {
    await (sha256 ? providePinned(wanted, sha256) : provideLatest(wanted));
    return path;
  } catch (cause) {
    throw new ModelUnavailableError(
      `${existsSync(path) ? "The copy on disk is damaged. " : ""}` +
        `Could not download ${file} of ${repository} from Hugging Face (${reasonOf(cause)}). ` +
        `Try again, or put the file at ${path}. PARLEY_MODELS_DIR names another folder.`,
      { cause },
    );
  }
}

/** Every try, in any process, writes the same bytes to the same places, so they can all share one partial file. */
async function providePinned({ url, label, path }: Wanted, sha256: string): Promise<void> {
  const partial = `${path}.part`;
  for (let tries = 1; (await digestOf(path)) !== sha256; tries++) {
    const had = sizeOf(partial);
    try {
      await download(url, partial, label);
      if ((await digestOf(partial)) === sha256) return await rename(partial, path);
      await rm(partial, { force: true });
      throw new Error(`what arrived does not have the SHA-256 ${sha256}`);
    } catch (error) {
      // Another process may have finished first, and moved the partial file.
      if ((await digestOf(path)) === sha256) return;
      // It is worth going on if this try got further, or threw away a bad start.
      if (sizeOf(partial) === had || tries === MOST_TRIES) throw error;
    }
  }
}

/** A branch can move, so nothing is resumed. What arrived is noted beside it; a file with no note is the user's own. */
async function provideLatest({ url, label, path }: Wanted): Promise<void> {
  const note = `${path}.sha256`;
  if (sizeOf(path) > 0 && (!existsSync(note) || (await readFile(note, "utf8")) === (await digestOf(path))))
    return;
  const partial = `${path}.${randomUUID()}.part`;
  try {
    await download(url, partial, label);
    await writeFile(note, (await digestOf(partial)) ?? "");
    await rename(partial, path);
  } finally {
    if (existsSync(partial)) await rm(partial);
  }
}

async function digestOf(path: string): Promise<string | undefined> {
  if (!existsSync(path)) return undefined;
  const { size, ctimeMs } = statSync(path);
  const key = `${path} ${size} ${ctimeMs}`;
  if (!digests.has(key)) {
    const hash = createHash("sha256");
    for await (const chunk of createReadStream(path)) hash.update(chunk);
    digests.set(key, hash.digest("hex"));
  }
  return digests.get(key);
}
