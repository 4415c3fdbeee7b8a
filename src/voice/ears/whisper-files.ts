import { createHash } from "node:crypto";
import { readFile, stat } from "node:fs/promises";
import { z } from "zod";
import { cachePath } from "../../base/node/files.ts";
import { modelFile } from "../../models/embedded/model-file.ts";
import type { WhisperShape } from "./whisper-layers.ts";

export const DEFAULT_RECOGNISER = "Xenova/whisper-tiny.en";
export const DEFAULT_CAREFUL_RECOGNISER = "openai/whisper-small.en";
/** Raise this when the graphs change, so that those in users' caches are built again. */
const GRAPH_VERSION = 3;

export interface WhisperFiles {
  /** The quick one is an ONNX export. The careful one is safetensors, and takes a prompt. */
  role: "quick" | "careful";
  shape: WhisperShape;
  /** Tokens that Whisper's authors rule out of a transcript, such as musical notes and brackets. */
  suppressed: number[];
  multilingual: boolean;
  tokenizer: string;
  exported: { encoder: string; decoder: string };
  /** Where the graphs that are built from the exported weights are kept. */
  built: { encoder: string; decoder: string };
}

const configSchema = z.object({
  d_model: z.number(),
  encoder_attention_heads: z.number(),
  encoder_layers: z.number(),
  decoder_layers: z.number(),
  num_mel_bins: z.literal(80, "only a Whisper with 80 mel bands can be used"),
  vocab_size: z.number(),
  suppress_tokens: z.array(z.number()).default([]),
});

const ENGLISH_VOCABULARY = 51_864;

/** Finds or downloads a Whisper. */
export async function whisperFiles(
  repository: string,
  role: WhisperFiles["role"] = "quick",
): Promise<WhisperFiles> {
  const parsed = configSchema.safeParse(
    JSON.parse(await readFile(await modelFile(repository, "config.json"), "utf8")),
  );
  if (!parsed.success)
    throw new Error(`${repository} cannot be the recogniser. ${z.prettifyError(parsed.error)}`);
  const config = parsed.data;
  const quick = role === "quick";
  const encoder = await modelFile(repository, quick ? "onnx/encoder_model.onnx" : "model.safetensors");
  const decoder = quick ? await modelFile(repository, "onnx/decoder_model_merged.onnx") : encoder;
  const { size, mtimeMs } = await stat(decoder);
  const key = createHash("sha256")
    .update([GRAPH_VERSION, decoder, size, mtimeMs].join())
    .digest("hex")
    .slice(0, 16);
  return {
    role,
    shape: {
      width: config.d_model,
      heads: config.encoder_attention_heads,
      encoderLayers: config.encoder_layers,
      decoderLayers: config.decoder_layers,
    },
    suppressed: config.suppress_tokens,
    multilingual: config.vocab_size > ENGLISH_VOCABULARY,
    tokenizer: await modelFile(repository, "tokenizer.json"),
    exported: { encoder, decoder },
    built: {
      encoder: cachePath("graphs", `${key}-encoder.onnx`),
      decoder: cachePath("graphs", `${key}-decoder.onnx`),
    },
  };
}
