import gistWeights from "../../content/moves/weights/gists-portable.json" with { type: "json" };
import names from "../../content/moves/weights/names.json" with { type: "json" };
import weights from "../../content/moves/weights/portable.json" with { type: "json" };
import vectors from "../../content/moves/weights/vectors.json" with { type: "json" };
import { gistModel } from "./gist-model.ts";
import type { ReaderModels } from "./models.ts";
import { recurrentNetwork } from "./network/recurrent.ts";
import { wordVectorEncoder } from "./word-vectors.ts";

let unpacked: ReaderModels | undefined;

/** Unpacked on first use, so that commands which read no turn do not pay for it. */
export function portableModels(): ReaderModels {
  if (unpacked) return unpacked;
  const encode = wordVectorEncoder(vectors);
  unpacked = {
    name: "portable",
    network: recurrentNetwork(weights, names.pieces, vectors),
    // It takes too many good reflections for wrong ones to be allowed to say so.
    bars: { grave: 0.8, attack: 0.7, falsePromise: 0.55, accurate: 0.4, wrong: Infinity, stop: 0.9 },
    encode,
    wordVectors: encode,
    gist: gistModel(gistWeights),
    keep: (_, work) => work(),
    closeEnough: { ask: 0.4, topic: 0.52, promise: 0.35, kind: 0.55 },
  };
  return unpacked;
}
