import type { InferenceSession } from "onnxruntime-node";
import { OnnxGraph } from "../../models/embedded/onnx-graph.ts";
import { loadRuntime, openSession } from "../../models/embedded/runtime.ts";
import { type Matrix, multiply, stack, transpose, zeros } from "../network/matrix.ts";
import {
  addFeatures,
  DIRECTIONS,
  logitsOf,
  type NetworkRunner,
  poolClauses,
  type Weights,
} from "../network/network.ts";

/** ONNX wants the gates as input, output, forget and candidate; these are their places in ours. */
const GATE_ORDER = [0, 2, 1, 3];

const sessions: WeakMap<Weights, Promise<InferenceSession>> = new WeakMap();

function gatesOf(matrix: Matrix): number[] {
  const { values } = transpose(matrix);
  const share = values.length / GATE_ORDER.length;
  return GATE_ORDER.flatMap((gate) => [...values.subarray(gate * share, (gate + 1) * share)]);
}

/** From the words' vectors and their summed features to each direction's states. */
function graphOf(weights: Weights): Uint8Array {
  const graph = new OnnxGraph();
  const { project } = weights;
  const size = weights.forwardCarry.rows;
  const projection = graph.constant(project.values, [project.rows, project.columns]);
  const embedded = graph.node("Gemm", [graph.input("vectors"), projection, graph.input("features")]);
  const sequence = graph.node("Unsqueeze", [embedded, graph.integers(1)]);
  for (const direction of DIRECTIONS) {
    const input = Float32Array.from(gatesOf(weights[`${direction}Input`]));
    const carry = Float32Array.from(gatesOf(weights[`${direction}Carry`]));
    // ONNX has a second bias, for the carried share, which stays at zero.
    const bias = new Float32Array(8 * size);
    bias.set(gatesOf(weights[`${direction}Bias`]));
    const operands = [
      sequence,
      graph.constant(input, [1, 4 * size, project.columns]),
      graph.constant(carry, [1, 4 * size, size]),
      graph.constant(bias, [1, 8 * size]),
    ];
    const attributes = { hidden_size: size, direction: direction === "forward" ? "forward" : "reverse" };
    graph.output(direction, graph.node("LSTM", operands, attributes));
  }
  return graph.encode();
}

/** The same network as in plain code, to within rounding, and many times as fast. */
export const inOnnxRuntime: NetworkRunner = async (weights, turn) => {
  const session = sessions.get(weights) ?? openSession(graphOf(weights), { enableMemPattern: false });
  sessions.set(weights, session);
  const { Tensor } = await loadRuntime();
  const vectors = stack(turn.vectors, weights.project.rows);
  const features = zeros(vectors.rows, weights.project.columns);
  addFeatures(features, weights, turn.features);
  const output = await (await session).run({
    vectors: new Tensor(vectors.values, [vectors.rows, vectors.columns]),
    features: new Tensor(features.values, [features.rows, features.columns]),
  });
  const states = DIRECTIONS.map((direction) => ({
    rows: vectors.rows,
    columns: weights.forwardCarry.rows,
    values: output[direction]?.data as Float32Array,
  }));
  return logitsOf(poolClauses(states, turn.clauseLengths).pooled, weights, multiply);
};
