import type { Encoder } from "../../src/moves/encoder.ts";
import type { VoterFile } from "../../src/moves/portable-voter.ts";
import { Random } from "./random.ts";
import type { EncodedSample, Syllabus } from "./samples.ts";
import { trainLinear } from "./train-linear.ts";
import { trainNetwork } from "./train-network.ts";

/** The epochs cycle through this many differently varied copies of the examples. */
const DRAWINGS = 6;

export async function trainVoter({ outputs, draw }: Syllabus, encode: Encoder): Promise<VoterFile> {
  const random = new Random(1);
  const drawings: EncodedSample[][] = [];
  while (drawings.length < DRAWINGS) {
    const drawing: EncodedSample[] = [];
    for (const sample of draw(random))
      drawing.push({ ...sample, vectors: (await encode(sample.words)).words });
    drawings.push(drawing);
  }
  return {
    outputs,
    linear: trainLinear(drawings, outputs, random),
    network: await trainNetwork(drawings, outputs, random),
  };
}
