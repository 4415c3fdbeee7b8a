import { expect, test } from "vitest";
import { openPlainSession } from "../../src/models/embedded/runtime.ts";
import { dot, zeros } from "../../src/moves/network/matrix.ts";
import { tunedInputs } from "../../src/moves/node/tuned/inputs.ts";
import { MISS_WEIGHT } from "./loss.ts";
import { noise, Random } from "./random.ts";
import { initialLearned, trainingInputs } from "./train-tuned.ts";
import { gradientModel } from "./tuned-gradients.ts";

const random = new Random(3);
const floats = (count) => noise(1, count, random, 1).values;
const dense = (inputs, outputs) => ({
  inputs,
  outputs,
  levels: Int8Array.from(floats(inputs * outputs), (value) => 60 * value),
  scales: floats(outputs).map((value) => 0.01 + 0.002 * value),
  bias: floats(outputs),
});
const norm = () => ({ gain: floats(6).map((value) => 1 + value / 2), bias: floats(6) });
const table = () => ({
  levels: Uint8Array.from(floats(30), (value) => 128 + 100 * value),
  scale: 0.01,
  zero: 128,
});
const layer = () => ({
  attend: dense(6, 18),
  mix: dense(6, 6),
  afterMix: norm(),
  widen: dense(6, 8),
  narrow: dense(8, 6),
  afterNarrow: norm(),
});
const tiny = {
  width: 6,
  heads: 2,
  pieces: table(),
  places: table(),
  speakers: table(),
  norm: norm(),
  layers: [layer(), layer()],
};
const piece = (id, clause, features = []) => ({ id, clause, features, isHis: clause < 0 });
const long = [piece(0, 0, [0]), piece(1, 0, [0, 1]), piece(2, 1), piece(3, -1, [1])];
const short = [piece(4, 0), piece(1, 0, [1])];

const learned = initialLearned(tiny, { features: 2, outputs: 2, rank: 2 }, random);
for (const { values } of Object.values(learned)) values.set(floats(values.length).map((value) => value / 2));
const session = await openPlainSession(gradientModel(tiny));

function step(sequences, targets) {
  return session.run({ ...tunedInputs(sequences, 2), ...trainingInputs(learned, targets) });
}

const absent = { rows: 3, columns: 2, values: Float32Array.of(0, 1, 0, 1, 1, 0) };
const targets = {
  parts: [
    { clauses: [0, 1], present: [0] },
    { clauses: [2], present: [] },
  ],
  absent,
};

test("the graph's slopes agree with finite differences of its logits", async () => {
  const exact = await step([long, short], targets);
  const loss = async () => dot((await step([long, short], targets)).logits.data, exact.errors.data);
  for (const [name, { values }] of Object.entries(learned)) {
    expect(Math.max(...exact[`slope of ${name}`].data.map(Math.abs)), name).toBeGreaterThan(0.01);
    for (const [at, value] of [...values].entries()) {
      values[at] = value + 0.004;
      const above = await loss();
      values[at] = value - 0.004;
      const below = await loss();
      values[at] = value;
      expect(exact[`slope of ${name}`].data[at], name).toBeCloseTo((above - below) / 0.008, 2);
    }
  }
});

test("a label is pushed up across its clauses, an absent one down, and an unjudged one not at all", async () => {
  const { logits, errors } = await step([long, short], targets);
  const chances = [...logits.data].map((logit) => 1 / (1 + Math.exp(-logit)));
  const first = 1 / (1 + Math.exp(logits.data[2] - logits.data[0]));
  const expected = [
    MISS_WEIGHT * first * (chances[0] - 1),
    chances[1],
    MISS_WEIGHT * (1 - first) * (chances[2] - 1),
    chances[3],
    chances[4],
    0,
  ];
  expect([...errors.data]).toEqual(expected.map((error) => expect.closeTo(error, 4)));
});

test("padding changes nothing", async () => {
  const padded = await step([long, short], targets);
  const alone = await step([short], { parts: [{ clauses: [0], present: [] }], absent: zeros(1, 2) });
  expect([...padded.logits.data.slice(4)]).toEqual(
    [...alone.logits.data].map((logit) => expect.closeTo(logit, 4)),
  );
});
