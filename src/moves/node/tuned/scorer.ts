import { readFileSync } from "node:fs";
import { OnnxGraph } from "../../../models/embedded/onnx-graph.ts";
import type { TurnWords } from "../../features.ts";
import { numbered } from "../../network/linear.ts";
import { zeros } from "../../network/matrix.ts";
import { type PackedMatrix, unpack } from "../../network/packing.ts";
import { type Scorer, scorer } from "../../scorer.ts";
import { type MiniLm, type MiniLmOptions, openModel } from "../minilm.ts";
import { TunedGraph } from "./graph.ts";
import { piecesOf, tunedInputs } from "./inputs.ts";
import { type StockWeights, stockWeights } from "./stock-weights.ts";

/** What training adds to MiniLM. */
export interface TunedFile {
  outputs: string[];
  features: string[];
  weights: Record<string, PackedMatrix>;
}

/** Attention is quadratic, so a long turn goes through in runs of whole clauses of about this many words. */
const WINDOW = 60;

function tunedModel(stock: StockWeights, { weights }: TunedFile): Uint8Array {
  const graph = new OnnxGraph();
  const { logits } = new TunedGraph(graph, stock, {
    stock: (value, { inputs, outputs, levels, scales, bias }) => {
      const matrix = graph.constant(levels, [inputs, outputs]);
      return graph.node("DynamicQuantizeMatMul", [
        value,
        matrix,
        graph.constant(scales),
        "",
        graph.constant(bias),
      ]);
    },
    learned: (name) => {
      const { rows, columns, values } = unpack(weights[name] as PackedMatrix);
      return graph.constant(values, [rows, columns]);
    },
  });
  graph.output("logits", logits);
  return graph.encode();
}

function windowsOf(turn: TurnWords): TurnWords[] {
  const windows: TurnWords[] = [];
  let start = 0;
  for (const length of turn.clauseLengths) {
    const isFull = (windows.at(-1)?.words.length ?? WINDOW) + length > WINDOW;
    if (isFull) windows.push({ words: [], features: [], clauseLengths: [], hisWords: turn.hisWords });
    const window = windows.at(-1) as TurnWords;
    window.words.push(...turn.words.slice(start, start + length));
    window.features.push(...turn.features.slice(start, start + length));
    window.clauseLengths.push(length);
    start += length;
  }
  return windows;
}

/** MiniLM, fine-tuned by the weights in the file at `path`. */
export async function tunedScorer(model: MiniLm, path: string, options?: MiniLmOptions): Promise<Scorer> {
  const tuned = (): TunedFile => JSON.parse(readFileSync(path, "utf8"));
  const session = await openModel(() => tunedModel(stockWeights(model.path), tuned()), options);
  const { outputs, features } = tuned();
  const vocabularies = { pieces: model.vocabulary, features: numbered(features) };
  return scorer(outputs, async (turn) => {
    const logits = zeros(turn.clauseLengths.length, outputs.length);
    let filled = 0;
    for (const window of windowsOf(turn)) {
      const output = await session.run(tunedInputs([piecesOf(window, vocabularies)], features.length));
      logits.values.set(output.logits?.data as Float32Array, filled);
      filled += window.clauseLengths.length * outputs.length;
    }
    return logits;
  });
}
