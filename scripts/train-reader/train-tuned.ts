import { availableParallelism } from "node:os";
import { openPlainSession, type PlainTensors } from "../../src/models/embedded/runtime.ts";
import { numbered } from "../../src/moves/network/linear.ts";
import { type Matrix, row, zeros } from "../../src/moves/network/matrix.ts";
import { pack } from "../../src/moves/network/packing.ts";
import { type Piece, piecesOf, tunedInputs } from "../../src/moves/node/tuned/inputs.ts";
import type { TunedFile } from "../../src/moves/node/tuned/scorer.ts";
import { DENSE_PARTS, type StockWeights } from "../../src/moves/node/tuned/stock-weights.ts";
import { adam } from "./adam.ts";
import { batches } from "./batches.ts";
import { type Targets, targetsOf } from "./loss.ts";
import { noise, Random } from "./random.ts";
import { commonNames, type Sample, type Syllabus } from "./samples.ts";
import { gradientModel } from "./tuned-gradients.ts";

type Learned = Record<string, Matrix>;

const EPOCHS = 4;
const BATCH = 32;
const RATE = 0.0015;
/** Shares of the rate. Features are added to the pieces' small vectors, and would soon drown them. */
const PACES: Record<string, number> = {
  features: 0.1,
  output: 5,
  outputBias: 4,
};
const RANK = 32;
/** The share of training over which the rate rises. */
const WARM_UP = 0.04;
const OUTSIDE = -10_000;

export function initialLearned(
  stock: StockWeights,
  sizes: { features: number; outputs: number; rank: number },
  random: Random,
): Learned {
  const { features, outputs, rank } = sizes;
  const learned: Learned = {
    features: zeros(features, stock.width),
    output: noise(stock.width, outputs, random, 0.03),
    outputBias: zeros(1, outputs),
  };
  learned.outputBias?.values.fill(-4);
  stock.layers.forEach((layer, index) => {
    for (const part of DENSE_PARTS) {
      learned[`${index}.${part}.down`] = noise(layer[part].inputs, rank, random);
      // So that training starts from the stock model.
      learned[`${index}.${part}.up`] = zeros(rank, layer[part].outputs);
    }
  });
  return learned;
}

/** What `gradientModel` takes besides the batch. */
export function trainingInputs(learned: Learned, { parts, absent }: Targets): PlainTensors {
  const outside = zeros(parts.length, absent.rows);
  const present = zeros(parts.length, absent.columns);
  outside.values.fill(OUTSIDE);
  parts.forEach((part, at) => {
    for (const clause of part.clauses) row(outside, at)[clause] = 0;
    for (const output of part.present) row(present, at)[output] = 1;
  });
  const tensors: PlainTensors = {
    outside: { type: "float32", data: outside.values, dims: [parts.length, absent.rows, 1] },
    present: { type: "float32", data: present.values, dims: [parts.length, 1, absent.columns] },
  };
  for (const [name, { rows, columns, values }] of Object.entries({ ...learned, absent }))
    tensors[name] = { type: "float32", data: values, dims: [rows, columns] };
  return tensors;
}

/** Fine-tunes MiniLM. Every epoch has a fresh drawing of the examples. */
export async function trainTuned(
  { outputs, draw }: Syllabus,
  stock: StockWeights,
  pieces: ReadonlyMap<string, number>,
): Promise<TunedFile> {
  const random = new Random(1);
  // The model reads the words itself, and needs no cues to them.
  const names = draw(random).flatMap((sample) => sample.features.flat());
  const features = commonNames(
    names.filter((name) => !/^(?:word|cue):/.test(name)),
    1,
  );
  const vocabularies = { pieces, features: numbered(features) };
  const learned = initialLearned(
    stock,
    { features: features.length, outputs: outputs.length, rank: RANK },
    random,
  );
  const update = adam(learned, (name) => PACES[name] ?? 1);
  const session = await openPlainSession(gradientModel(stock), {
    intraOpNumThreads: availableParallelism(),
    enableCpuMemArena: true,
  });
  type Spelt = { sample: Sample; sequence: Piece[] };
  const shape = { size: BATCH, slack: 2, lengthOf: ({ sequence }: Spelt): number => sequence.length };
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    const spelt = draw(random).map((sample) => ({ sample, sequence: piecesOf(sample, vocabularies) }));
    const all = batches(spelt, shape, random);
    for (const [index, batch] of all.entries()) {
      const targets = targetsOf(
        batch.map(({ sample }) => sample),
        outputs,
      );
      const step = await session.run({
        ...tunedInputs(
          batch.map(({ sequence }) => sequence),
          features.length,
        ),
        ...trainingInputs(learned, targets),
      });
      const progress = (epoch + (index + 1) / all.length) / EPOCHS;
      const rate = RATE * Math.min(progress / WARM_UP, 1 - progress);
      update((name) => step[`slope of ${name}`]?.data as Float32Array, rate);
    }
    process.stderr.write(".");
  }
  const packed = Object.entries(learned).map(([name, matrix]) => [name, pack(matrix, 8)]);
  return { outputs, features, weights: Object.fromEntries(packed) };
}
