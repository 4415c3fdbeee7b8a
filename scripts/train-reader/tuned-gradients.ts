import { OnnxGraph } from "../../src/models/embedded/onnx-graph.ts";
import { type Matrix, transpose } from "../../src/moves/network/matrix.ts";
import {
  type DenseStep,
  type LayerSteps,
  type NormStep,
  TunedGraph,
} from "../../src/moves/node/tuned/graph.ts";
import type { Dense, StockWeights } from "../../src/moves/node/tuned/stock-weights.ts";
import { MISS_WEIGHT } from "./loss.ts";

/** ONNX's default. */
const EPSILON = 1e-5;
const SWAP_LAST = { perm: [0, 1, 3, 2] };

function inFullPrecision({ inputs, outputs, levels, scales }: Dense): Matrix {
  const values = Float32Array.from(levels, (level, at) => level * (scales[at % outputs] as number));
  return { rows: inputs, columns: outputs, values };
}

/** Back-propagation, written as more nodes of the same graph so that a whole step runs in native code. */
class Backward {
  readonly #model: TunedGraph;
  readonly #graph: OnnxGraph;

  constructor(model: TunedGraph) {
    this.#model = model;
    this.#graph = model.graph;
  }

  run(errors: string): void {
    const [model, graph] = [this.#model, this.#graph];
    graph.output("slope of output", graph.node("Gemm", [model.pooled, errors], { transA: 1 }));
    graph.output("slope of outputBias", graph.node("ReduceSum", [errors, graph.integers(0)]));
    const pooled = graph.node("Gemm", [errors, "output"], { transB: 1 });
    const flat = graph.node("Gemm", [model.pooling, pooled], { transA: 1 });
    const last = graph.node("Reshape", [flat, graph.node("Shape", [model.embedding.output])]);
    const first = model.layers.reduceRight((slope, layer) => this.#layer(layer, slope), last);
    this.#report("features", model.features, this.#norm(model.embedding, first));
  }

  #report(name: string, input: string, slope: string): void {
    const operands = [input, slope].map((value) => this.#model.flatten(value));
    this.#graph.output(`slope of ${name}`, this.#graph.node("Gemm", operands, { transA: 1 }));
  }

  #times(left: string, right: string): string {
    return this.#graph.node("Mul", [left, right]);
  }

  #dense({ name, dense, input, thin }: DenseStep, slope: string): string {
    const graph = this.#graph;
    const throughLearned = (value: string, part: string): string =>
      graph.node("MatMul", [value, graph.node("Transpose", [`${name}.${part}`])]);
    const thinSlope = throughLearned(slope, "up");
    this.#report(`${name}.up`, thin, slope);
    this.#report(`${name}.down`, input, thinSlope);
    const { rows, columns, values } = transpose(inFullPrecision(dense));
    const throughStock = graph.node("MatMul", [slope, graph.constant(values, [rows, columns])]);
    return graph.node("Add", [throughStock, throughLearned(thinSlope, "down")]);
  }

  #norm({ norm, input }: NormStep, slope: string): string {
    const graph = this.#graph;
    const mean = (value: string): string => graph.node("ReduceMean", [value], { axes: [-1] });
    const centre = (value: string): string => graph.node("Sub", [value, mean(value)]);
    const centred = centre(input);
    const variance = graph.node("Add", [mean(this.#times(centred, centred)), this.#model.number(EPSILON)]);
    const gained = this.#times(slope, graph.constant(norm.gain));
    const along = this.#times(centred, graph.node("Div", [mean(this.#times(gained, centred)), variance]));
    return graph.node("Div", [graph.node("Sub", [centre(gained), along]), graph.node("Sqrt", [variance])]);
  }

  #gelu(input: string, slope: string): string {
    const graph = this.#graph;
    const scaled = (value: string, factor: number): string => this.#times(value, this.#model.number(factor));
    const shrunk = scaled(input, Math.SQRT1_2);
    const below = scaled(graph.node("Add", [graph.node("Erf", [shrunk]), this.#model.number(1)]), 0.5);
    const density = graph.node("Exp", [graph.node("Neg", [this.#times(shrunk, shrunk)])]);
    const rise = scaled(this.#times(shrunk, density), 1 / Math.sqrt(Math.PI));
    return this.#times(slope, graph.node("Add", [below, rise]));
  }

  #attention({ queries, keys, values, attention }: LayerSteps, slope: string): string {
    const [model, graph] = [this.#model, this.#graph];
    const turnedTimes = (left: string, right: string): string =>
      graph.node("MatMul", [graph.node("Transpose", [left], SWAP_LAST), right]);
    const mixed = model.byHead(slope);
    const weighted = this.#times(model.timesTurned(mixed, values), attention);
    const total = graph.node("ReduceSum", [weighted, graph.integers(-1)]);
    const scores = graph.node("Sub", [weighted, this.#times(attention, total)]);
    const slopes = [
      model.temper(graph.node("MatMul", [scores, keys])),
      turnedTimes(scores, queries),
      turnedTimes(attention, mixed),
    ];
    return graph.node(
      "Concat",
      slopes.map((one) => model.joinHeads(one)),
      { axis: 2 },
    );
  }

  #layer(layer: LayerSteps, slope: string): string {
    const graph = this.#graph;
    const outer = this.#norm(layer.afterNarrow, slope);
    const wide = this.#gelu(layer.widen.output, this.#dense(layer.narrow, outer));
    const inner = this.#norm(layer.afterMix, graph.node("Add", [outer, this.#dense(layer.widen, wide)]));
    const attended = this.#attention(layer, this.#dense(layer.mix, inner));
    return graph.node("Add", [inner, this.#dense(layer.attend, attended)]);
  }
}

/** As `logitErrors`, but a part's push is shared among its clauses by how likely each already is. */
function errorsOf(graph: OnnxGraph, logits: string): string {
  const shares = graph.node("Softmax", [graph.node("Add", [logits, graph.input("outside")])], { axis: 1 });
  const pushes = graph.node("Mul", [shares, graph.input("present")]);
  const pushed = graph.node("ReduceSum", [pushes, graph.integers(0)], { keepdims: 0 });
  const up = graph.node("Mul", [pushed, graph.constant(Float32Array.of(MISS_WEIGHT))]);
  const weight = graph.node("Add", [up, graph.input("absent")]);
  return graph.node("Sub", [graph.node("Mul", [graph.node("Sigmoid", [logits]), weight]), up]);
}

/**
 * An ONNX model of one training step. It takes a batch, its targets and the learned matrices, and gives the
 * logits, their errors, and for each matrix `slope of NAME`.
 */
export function gradientModel(stock: StockWeights): Uint8Array {
  const graph = new OnnxGraph();
  const model = new TunedGraph(graph, stock, {
    stock: (value, dense) => {
      const { rows, columns, values } = inFullPrecision(dense);
      const product = graph.node("MatMul", [value, graph.constant(values, [rows, columns])]);
      return graph.node("Add", [product, graph.constant(dense.bias)]);
    },
    learned: (name) => graph.input(name),
  });
  const errors = errorsOf(graph, model.logits);
  graph.output("logits", model.logits);
  graph.output("errors", errors);
  new Backward(model).run(errors);
  return graph.encode();
}
