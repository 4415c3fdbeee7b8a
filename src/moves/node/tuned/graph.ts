import type { OnnxGraph } from "../../../models/embedded/onnx-graph.ts";
import type { Dense, DensePart, Norm, StockLayer, StockWeights, Table } from "./stock-weights.ts";

/** What differs between the graph that reads and the graph that learns. */
export interface Arithmetic {
  /** A value times a stock matrix, plus its bias. */
  stock(value: string, dense: Dense): string;
  /** One of the matrices that training sets. */
  learned(name: string): string;
}

/** The values along the way are named because training works back through them. */
export interface DenseStep {
  name: string;
  dense: Dense;
  input: string;
  /** The input as the adapter sees it, in a few dimensions. */
  thin: string;
  output: string;
}

export interface NormStep {
  norm: Norm;
  input: string;
  output: string;
}

export type LayerSteps = Record<DensePart, DenseStep> &
  Record<"afterMix" | "afterNarrow", NormStep> &
  Record<"queries" | "keys" | "values" | "attention", string>;

const FLOAT = 1;
/** Swaps the axis of places with that of heads. */
const BY_HEAD = { perm: [0, 2, 1, 3] };

/**
 * MiniLM with a low-rank adapter beside each of its matrices (Hu et al. 2021), and a score for each clause on top.
 * Its inputs are those of `tunedInputs`.
 */
export class TunedGraph {
  readonly features: string;
  readonly pooling: string;
  readonly embedding: NormStep;
  readonly layers: LayerSteps[] = [];
  readonly pooled: string;
  readonly logits: string;

  constructor(
    readonly graph: OnnxGraph,
    readonly weights: StockWeights,
    private readonly arithmetic: Arithmetic,
  ) {
    this.features = graph.input("flags");
    this.pooling = graph.input("pooling");
    const padding = graph.input("padding");
    const embedded = graph.node("Sum", [
      this.lookUp(weights.pieces, graph.input("pieces", "INT32")),
      this.lookUp(weights.places, graph.input("places", "INT32")),
      this.lookUp(weights.speakers, graph.input("speakers", "INT32")),
      graph.node("MatMul", [this.features, arithmetic.learned("features")]),
    ]);
    this.embedding = this.normalise(embedded, weights.norm);
    let states = this.embedding.output;
    weights.layers.forEach((layer, index) => {
      const steps = this.layer(states, padding, layer, index);
      this.layers.push(steps);
      states = steps.afterNarrow.output;
    });
    this.pooled = graph.node("MatMul", [this.pooling, this.flatten(states)]);
    this.logits = graph.node("Gemm", [
      this.pooled,
      arithmetic.learned("output"),
      arithmetic.learned("outputBias"),
    ]);
  }

  number(value: number): string {
    return this.graph.constant(Float32Array.of(value));
  }

  /** A row for each piece of every turn. */
  flatten(value: string): string {
    return this.graph.node("Flatten", [value], { axis: 2 });
  }

  byHead(value: string): string {
    const { graph, weights } = this;
    return graph.node(
      "Transpose",
      [graph.node("Reshape", [value, graph.integers(0, 0, weights.heads, -1)])],
      BY_HEAD,
    );
  }

  joinHeads(value: string): string {
    const { graph } = this;
    return graph.node("Reshape", [graph.node("Transpose", [value], BY_HEAD), graph.integers(0, 0, -1)]);
  }

  /** Multiplies the matrices on the last two axes, the second of them transposed. */
  timesTurned(left: string, right: string): string {
    return this.graph.node("MatMul", [left, this.graph.node("Transpose", [right], { perm: [0, 1, 3, 2] })]);
  }

  /** Keeps the products of queries and keys from growing with their width. */
  temper(value: string): string {
    return this.graph.node("Mul", [value, this.number((this.weights.width / this.weights.heads) ** -0.5)]);
  }

  private lookUp({ levels, scale, zero }: Table, indices: string): string {
    const { graph, weights } = this;
    const rows = graph.node("Gather", [
      graph.constant(levels, [levels.length / weights.width, weights.width]),
      indices,
    ]);
    const centred = graph.node("Sub", [graph.node("Cast", [rows], { to: FLOAT }), this.number(zero)]);
    return graph.node("Mul", [centred, this.number(scale)]);
  }

  private normalise(input: string, norm: Norm): NormStep {
    const { graph } = this;
    const output = graph.node("LayerNormalization", [
      input,
      graph.constant(norm.gain),
      graph.constant(norm.bias),
    ]);
    return { norm, input, output };
  }

  private adapted(input: string, dense: Dense, name: string): DenseStep {
    const { graph, arithmetic } = this;
    const thin = graph.node("MatMul", [input, arithmetic.learned(`${name}.down`)]);
    const change = graph.node("MatMul", [thin, arithmetic.learned(`${name}.up`)]);
    return { name, dense, input, thin, output: graph.node("Add", [arithmetic.stock(input, dense), change]) };
  }

  private layer(input: string, padding: string, layer: StockLayer, index: number): LayerSteps {
    const { graph, weights } = this;
    const dense = (part: DensePart, value: string): DenseStep =>
      this.adapted(value, layer[part], `${index}.${part}`);
    const attend = dense("attend", input);
    const third = (at: number): string => {
      const bounds = [at * weights.width, (at + 1) * weights.width, 2].map((bound) => graph.integers(bound));
      return this.byHead(graph.node("Slice", [attend.output, ...bounds]));
    };
    const [queries, keys, values] = [this.temper(third(0)), third(1), third(2)];
    const attention = graph.node("Softmax", [graph.node("Add", [this.timesTurned(queries, keys), padding])]);
    const mix = dense("mix", this.joinHeads(graph.node("MatMul", [attention, values])));
    const afterMix = this.normalise(graph.node("Add", [input, mix.output]), layer.afterMix);
    const widen = dense("widen", afterMix.output);
    const narrow = dense("narrow", graph.node("Gelu", [widen.output]));
    const afterNarrow = this.normalise(
      graph.node("Add", [afterMix.output, narrow.output]),
      layer.afterNarrow,
    );
    return { attend, queries, keys, values, attention, mix, afterMix, widen, narrow, afterNarrow };
  }
}
