import { readFile } from "node:fs/promises";
import { modelFile } from "../../models/embedded/model-file.ts";
import { openPlainSession, type PlainSession } from "../../models/embedded/runtime.ts";
import { type ModelSource, SessionThread } from "../../models/embedded/session-thread.ts";
import type { Encoder } from "../encoder.ts";
import { addRow, type Matrix, normalise, zeroVectors } from "../network/matrix.ts";
import { wordPieces } from "../word-pieces.ts";

const REPOSITORY = "Xenova/all-MiniLM-L6-v2";
export const MINILM_WIDTH = 384;
/** Attention is quadratic, so a long turn goes through in windows of this many pieces. */
const WINDOW = 96;

export interface MiniLm {
  /** Where its ONNX file is. */
  path: string;
  vocabulary: Map<string, number>;
  /** The model's state at each piece, with its opening and closing marks as the first and last rows. */
  run(pieces: readonly number[]): Promise<Matrix>;
}

export interface MiniLmOptions {
  /** For a server, whose other calls should not wait while the model runs. */
  ownThread?: boolean;
}

export async function openModel(
  model: ModelSource,
  { ownThread }: MiniLmOptions = {},
): Promise<PlainSession> {
  return ownThread ? new SessionThread(model) : openPlainSession(model());
}

export async function openMiniLm(options?: MiniLmOptions): Promise<MiniLm> {
  const tokenizer: { model: { vocab: Record<string, number> } } = JSON.parse(
    await readFile(await modelFile(REPOSITORY, "tokenizer.json"), "utf8"),
  );
  const vocabulary = new Map(Object.entries(tokenizer.model.vocab));
  const path = await modelFile(REPOSITORY, "onnx/model_quantized.onnx");
  const session = await openModel(() => path, options);
  async function run(pieces: readonly number[]): Promise<Matrix> {
    const marked = [vocabulary.get("[CLS]") as number, ...pieces, vocabulary.get("[SEP]") as number];
    const ids = BigInt64Array.from(marked, BigInt);
    const shape = { type: "int64", dims: [1, ids.length] } as const;
    const output = await session.run({
      input_ids: { ...shape, data: ids },
      attention_mask: { ...shape, data: new BigInt64Array(ids.length).fill(1n) },
      token_type_ids: { ...shape, data: new BigInt64Array(ids.length) },
    });
    return {
      rows: ids.length,
      columns: MINILM_WIDTH,
      values: output.last_hidden_state?.data as Float32Array,
    };
  }
  // A model that cannot run should fail now, and not on the first turn of a call.
  await run([]);
  return { path, vocabulary, run };
}

/** Gives each word a vector that depends on the words around it. */
export function miniLmEncoder(model: MiniLm): Encoder {
  return async (words) => {
    const pieces = words.flatMap((word, owner) =>
      wordPieces(word, model.vocabulary).map((id) => ({ id, owner })),
    );
    const vectors = zeroVectors(words.length, MINILM_WIDTH);
    const whole = new Float32Array(MINILM_WIDTH);
    for (let start = 0; start < pieces.length; start += WINDOW) {
      const window = pieces.slice(start, start + WINDOW);
      const states = await model.run(window.map((piece) => piece.id));
      for (let index = 0; index < states.rows; index++) addRow(whole, states, index, 1);
      window.forEach(({ owner }, index) => {
        addRow(vectors[owner] as Float32Array, states, index + 1, 1);
      });
    }
    return { words: vectors.map(normalise), whole: normalise(whole) };
  };
}
