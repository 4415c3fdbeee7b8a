import { readFileSync } from "node:fs";
import onnxProto, { type onnx } from "onnx-proto";

/** A matrix in eight bits, with a scale for each column. */
export interface Dense {
  inputs: number;
  outputs: number;
  levels: Int8Array;
  scales: Float32Array;
  bias: Float32Array;
}

export interface Norm {
  gain: Float32Array;
  bias: Float32Array;
}

/** Rows in eight bits. A value is `(level - zero) * scale`. */
export interface Table {
  levels: Uint8Array;
  scale: number;
  zero: number;
}

export const DENSE_PARTS = ["attend", "mix", "widen", "narrow"] as const;
export type DensePart = (typeof DENSE_PARTS)[number];
/** `attend` gives the queries, the keys and the values, side by side. */
export type StockLayer = Record<DensePart, Dense> & { afterMix: Norm; afterNarrow: Norm };

export interface StockWeights {
  width: number;
  heads: number;
  pieces: Table;
  places: Table;
  speakers: Table;
  norm: Norm;
  layers: StockLayer[];
}

const LAYERS = 6;
const HEADS = 12;

function sideBySide(parts: readonly Dense[]): Dense {
  const { inputs, outputs } = parts[0] as Dense;
  const levels = new Int8Array(parts.length * inputs * outputs);
  for (let row = 0; row < inputs; row++) {
    parts.forEach((part, at) => {
      levels.set(
        part.levels.subarray(row * outputs, (row + 1) * outputs),
        (row * parts.length + at) * outputs,
      );
    });
  }
  return {
    inputs,
    outputs: parts.length * outputs,
    levels,
    scales: Float32Array.from(parts.flatMap(({ scales }) => [...scales])),
    bias: Float32Array.from(parts.flatMap(({ bias }) => [...bias])),
  };
}

/** Takes MiniLM's weights out of its published eight-bit ONNX file. */
export function stockWeights(path: string): StockWeights {
  const { graph } = onnxProto.onnx.ModelProto.decode(readFileSync(path));

  function tensor(name: string): onnx.ITensorProto {
    const found = graph?.initializer?.find((one) => one.name === name);
    if (!found) throw new Error(`The MiniLM file has no weights called ${name}.`);
    return found;
  }
  const bytes = (name: string): Uint8Array => tensor(name).rawData as Uint8Array;
  const floats = (name: string): Float32Array => new Float32Array(new Uint8Array(bytes(name)).buffer);
  const norm = (name: string): Norm => ({
    gain: floats(`${name}.LayerNorm.weight`),
    bias: floats(`${name}.LayerNorm.bias`),
  });
  const table = (name: string): Table => ({
    levels: bytes(`embeddings.${name}_embeddings.weight_quantized`),
    scale: tensor(`embeddings.${name}_embeddings.weight_scale`).floatData?.[0] as number,
    zero: tensor(`embeddings.${name}_embeddings.weight_zero_point`).int32Data?.[0] as number,
  });

  /** The export numbers its matrices, so each is found through the node that uses it. */
  function dense(layer: number, name: string): Dense {
    const nodeName = `/encoder/layer.${layer}/${name.replaceAll(".", "/")}/MatMul_quant`;
    const matrix = graph?.node?.find((node) => node.name === nodeName)?.input?.[1] ?? nodeName;
    const [inputs = 0, outputs = 0] = tensor(matrix).dims?.map(Number) ?? [];
    const { buffer, byteOffset, length } = bytes(matrix);
    return {
      inputs,
      outputs,
      levels: new Int8Array(buffer, byteOffset, length),
      scales: Float32Array.from(tensor(matrix.replace(/quantized$/, "scale")).floatData ?? []),
      bias: floats(`encoder.layer.${layer}.${name}.bias`),
    };
  }

  const first = norm("embeddings");
  return {
    width: first.gain.length,
    heads: HEADS,
    pieces: table("word"),
    places: table("position"),
    speakers: table("token_type"),
    norm: first,
    layers: Array.from({ length: LAYERS }, (_, layer) => ({
      attend: sideBySide(["query", "key", "value"].map((role) => dense(layer, `attention.self.${role}`))),
      mix: dense(layer, "attention.output.dense"),
      afterMix: norm(`encoder.layer.${layer}.attention.output`),
      widen: dense(layer, "intermediate.dense"),
      narrow: dense(layer, "output.dense"),
      afterNarrow: norm(`encoder.layer.${layer}.output`),
    })),
  };
}
