import type { OnnxGraph } from "../../models/embedded/onnx-graph.ts";
import { transpose, type Weights } from "./whisper-weights.ts";

export interface WhisperShape {
  width: number;
  heads: number;
  encoderLayers: number;
  decoderLayers: number;
}

const BLOCK = 128;

/** Rounds each run of `BLOCK` weights to eight bits, with a scale of its own. */
export function quantise(rows: Float32Array): { bytes: Uint8Array; scales: Float32Array } {
  const bytes = new Uint8Array(rows.length);
  const scales = new Float32Array(rows.length / BLOCK);
  for (let block = 0; block < scales.length; block++) {
    const [from, to] = [block * BLOCK, (block + 1) * BLOCK];
    let peak = 1e-12;
    for (let at = from; at < to; at++) peak = Math.max(peak, Math.abs(rows[at] as number));
    const scale = peak / 127;
    scales[block] = scale;
    for (let at = from; at < to; at++) bytes[at] = 128 + Math.round((rows[at] as number) / scale);
  }
  return { bytes, scales };
}

/** The parts that Whisper's encoder and decoder share. A value has one row for each position. */
export class WhisperLayers {
  constructor(
    private readonly graph: OnnxGraph,
    private readonly weights: Weights,
    private readonly shape: WhisperShape,
  ) {}

  weight(name: string): string {
    const { data, dims } = this.weights(name);
    return this.graph.constant(data, dims);
  }

  normalise(name: string, value: string): string {
    return this.graph.node("LayerNormalization", [
      value,
      this.weight(`${name}.weight`),
      this.weight(`${name}.bias`),
    ]);
  }

  project(name: string, value: string): string {
    const matrix = this.weights(`${name}.weight`);
    return this.projectOnRows(value, transpose(matrix).data, matrix.dims[0] ?? 0);
  }

  linear(name: string, value: string): string {
    return this.graph.node("Add", [this.project(name, value), this.weight(`${name}.bias`)]);
  }

  /** Multiplies by a matrix that has one row of length `width` for each output, in eight bits. */
  projectOnRows(value: string, rows: Float32Array, width: number): string {
    const { bytes, scales } = quantise(rows);
    const outputs = rows.length / width;
    return this.graph.node(
      "MatMulNBits",
      [value, this.graph.constant(bytes, [outputs, width / BLOCK, BLOCK]), this.graph.constant(scales)],
      { K: width, N: outputs, bits: 8, block_size: BLOCK, accuracy_level: 4 },
    );
  }

  /** Picks rows of a table that is kept in eight bits. */
  lookUp(name: string, indices: string): string {
    const { graph, shape } = this;
    const { bytes, scales } = quantise(this.weights(name).data);
    const blocks = [bytes.length / shape.width, shape.width / BLOCK];
    const picked = graph.node("Gather", [graph.constant(bytes, [...blocks, BLOCK]), indices]);
    const centred = graph.node("Sub", [
      graph.node("Cast", [picked], { to: 1 }),
      graph.constant(Float32Array.of(128)),
    ]);
    const scaled = graph.node("Mul", [
      centred,
      graph.node("Gather", [graph.constant(scales, [...blocks, 1]), indices]),
    ]);
    return graph.node("Reshape", [scaled, graph.integers(-1, shape.width)]);
  }

  /** Splits by head: keys are laid out to be multiplied by queries, and values by the attention. */
  byHead(value: string, role: "query" | "key" | "value"): string {
    const { heads, width } = this.shape;
    const split = this.graph.node("Reshape", [value, this.graph.integers(-1, heads, width / heads)]);
    return this.graph.node("Transpose", [split], { perm: role === "key" ? [1, 2, 0] : [1, 0, 2] });
  }

  attend(name: string, value: string, keysByHead: string, valuesByHead: string, bias: string): string {
    const { graph, shape } = this;
    const scale = graph.constant(Float32Array.of((shape.width / shape.heads) ** -0.5));
    const queries = this.byHead(graph.node("Mul", [this.linear(`${name}.q_proj`, value), scale]), "query");
    const attention = graph.node("Softmax", [
      graph.node("Add", [graph.node("MatMul", [queries, keysByHead]), bias]),
    ]);
    const mixed = graph.node("Transpose", [graph.node("MatMul", [attention, valuesByHead])], {
      perm: [1, 0, 2],
    });
    return this.linear(`${name}.out_proj`, graph.node("Reshape", [mixed, graph.integers(-1, shape.width)]));
  }

  feedForward(layer: string, value: string): string {
    const wide = this.project(`${layer}.fc1`, this.normalise(`${layer}.final_layer_norm`, value));
    const active = this.graph.node("BiasGelu", [wide, this.weight(`${layer}.fc1.bias`)]);
    return this.graph.node("Add", [value, this.linear(`${layer}.fc2`, active)]);
  }
}
