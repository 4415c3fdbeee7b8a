import { readFile } from "node:fs/promises";
import { modelFile } from "./model-file.ts";
import { openPlainSession, type PlainSession } from "./runtime.ts";
import { type ModelSource, SessionThread } from "./session-thread.ts";

const REPOSITORY = "Xenova/all-MiniLM-L6-v2";
export const MINILM_WIDTH = 384;

/** A row of `MINILM_WIDTH` values for each piece. */
interface States {
  rows: number;
  columns: number;
  values: Float32Array;
}

export interface MiniLm {
  /** Where its ONNX file is. */
  path: string;
  vocabulary: Map<string, number>;
  /** The model's state at each piece, with its opening and closing marks as the first and last rows. */
  run(pieces: readonly number[]): Promise<States>;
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

export async function miniLmTokenizer(): Promise<{ model: { vocab: Record<string, number> } }> {
  return JSON.parse(await readFile(await modelFile(REPOSITORY, "tokenizer.json"), "utf8"));
}

export async function openMiniLm(options?: MiniLmOptions): Promise<MiniLm> {
  const tokenizer = await miniLmTokenizer();
  const vocabulary = new Map(Object.entries(tokenizer.model.vocab));
  const path = await modelFile(REPOSITORY, "onnx/model_quantized.onnx");
  const session = await openModel(() => path, options);
  async function run(pieces: readonly number[]): Promise<States> {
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
