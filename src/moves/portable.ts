import gistWeights from "../../content/moves/weights/gists-portable.json" with { type: "json" };
import weights from "../../content/moves/weights/portable.json" with { type: "json" };
import vectors from "../../content/moves/weights/vectors.json" with { type: "json" };
import { gistModel } from "./gist-model.ts";
import { portableVoter } from "./portable-voter.ts";
import { scorer } from "./scorer.ts";
import type { Senses } from "./senses.ts";
import { wordVectorEncoder } from "./word-vectors.ts";

let unpacked: Senses | undefined;

/** Unpacked on first use, so that commands which read no turn do not pay for it. */
export function portableSenses(): Senses {
  if (unpacked) return unpacked;
  const encode = wordVectorEncoder(vectors);
  const closeEnough = {
    ask: 0.4,
    topic: 0.52,
    kind: 0.55,
    reflection: 0.15,
  };
  unpacked = {
    name: "portable",
    encode,
    wordVectors: encode,
    score: scorer(weights.outputs, portableVoter(weights, encode)),
    gist: gistModel(gistWeights),
    keep: (_, work) => work(),
    closeEnough,
  };
  return unpacked;
}
