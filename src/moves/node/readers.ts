import { readFile } from "node:fs/promises";
import names from "../../../content/moves/weights/names.json" with { type: "json" };
import { cachePath, packagePath } from "../../base/node/files.ts";
import { type MiniLmOptions, openMiniLm, openModel } from "../../models/embedded/minilm.ts";
import { rememberingLast } from "../encoder.ts";
import { gistModel } from "../gist-model.ts";
import { portableReaders } from "../index.ts";
import type { ReaderModels } from "../models.ts";
import { portableModels } from "../portable.ts";
import { readersWith } from "../reader.ts";
import type { ReaderSource } from "../reader-types.ts";
import { keptOnDisk } from "./kept-on-disk.ts";
import { miniLmEncoder } from "./minilm.ts";
import { transformerNetwork } from "./transformer.ts";

/** Enough for the texts of every turn that a busy server has under way. */
const RECENT_TEXTS = 192;

export async function miniLmModels(options?: MiniLmOptions): Promise<ReaderModels> {
  const encode = rememberingLast(miniLmEncoder(await openMiniLm(options)), RECENT_TEXTS);
  const graph = packagePath("content/moves/weights/network.onnx");
  const gistWeights = await readFile(packagePath("content/moves/weights/gists-minilm.json"), "utf8");
  const portable = portableModels();
  return {
    name: "minilm",
    network: await transformerNetwork(await openModel(() => graph, options), portable.network.vocabulary),
    bars: { grave: 0.45, attack: 0.5, falsePromise: 0.8, accurate: 0.45, wrong: 0.98, stop: 0.5 },
    encode,
    wordVectors: portable.encode,
    gist: gistModel(JSON.parse(gistWeights)),
    keep: keptOnDisk(cachePath("examples"), names.digest + gistWeights),
    closeEnough: { ask: 0.48, topic: 0.62, promise: 0.55, kind: 0.55 },
  };
}

/** The model is downloaded the first time. */
export async function miniLmReaders(options?: MiniLmOptions): Promise<ReaderSource> {
  const models = await miniLmModels(options);
  return readersWith(() => models);
}

/** MiniLM's reader where its models can be had and run; otherwise the portable one, and `warn` is told why. */
export async function bestAvailableReaders(
  warn: (message: string) => void,
  options?: MiniLmOptions,
): Promise<ReaderSource> {
  try {
    return await miniLmReaders(options);
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    warn(
      `The minilm reader could not be loaded, so turns are read by the less accurate portable reader. ${cause}`,
    );
    return portableReaders;
  }
}
