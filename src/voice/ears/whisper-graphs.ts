import { OnnxGraph } from "../../models/embedded/onnx-graph.ts";
import { WhisperLayers, type WhisperShape } from "./whisper-layers.ts";
import type { Weight, Weights } from "./whisper-weights.ts";

/** What the encoder makes of an empty window, by output name: each layer's keys and values, and its result. */
export type Silence = Record<string, Weight>;

/**
 * Whisper expects 30 s of audio, and babbles without the padding. This encoder runs on the speech alone, and
 * attends to a sample of `silence` in place of the padding: `silent` picks the rows, and `bias` gives each the
 * weight of those it stands for. Built without `silence`, it is the plain encoder that measures it.
 */
export function encoderGraph(
  encoder: Weights,
  decoder: Weights,
  shape: WhisperShape,
  silence?: Silence,
): Uint8Array {
  const graph = new OnnxGraph();
  const layers = new WhisperLayers(graph, encoder, shape);
  const bias = graph.input("bias");
  const silent = silence ? graph.input("silent", "INT32") : "";

  function padded(name: string, value: string): string {
    const measured = silence?.[name];
    if (!measured) {
      graph.output(name, value);
      return value;
    }
    const padding = graph.node("Gather", [graph.constant(measured.data, measured.dims), silent]);
    return graph.node("Concat", [value, padding], { axis: 0 });
  }

  let state = graph.input("mel");
  for (const stride of [1, 2]) {
    const inputs = [state, layers.weight(`conv${stride}.weight`), layers.weight(`conv${stride}.bias`)];
    state = graph.node("Gelu", [graph.node("Conv", inputs, { pads: [1, 1], strides: [stride] })]);
  }
  state = graph.node("Transpose", [graph.node("Squeeze", [state, graph.integers(0)])]);
  const places = graph.node("Gather", [
    layers.weight("embed_positions.weight"),
    graph.input("positions", "INT32"),
  ]);
  state = graph.node("Add", [state, places]);

  for (let index = 0; index < shape.encoderLayers; index++) {
    const name = `layers.${index}.self_attn`;
    const normal = layers.normalise(`${name}_layer_norm`, state);
    const keys = layers.byHead(padded(`keys${index}`, layers.project(`${name}.k_proj`, normal)), "key");
    const values = layers.byHead(padded(`values${index}`, layers.linear(`${name}.v_proj`, normal)), "value");
    state = graph.node("Add", [state, layers.attend(name, normal, keys, values, bias)]);
    state = layers.feedForward(`layers.${index}`, state);
  }
  state = layers.normalise("layer_norm", state);

  // The decoder's view of the audio does not change from token to token, so it is made here.
  const listener = new WhisperLayers(graph, decoder, shape);
  for (let index = 0; index < shape.decoderLayers; index++) {
    const name = `layers.${index}.encoder_attn`;
    const keys = padded(`heardKeys${index}`, listener.project(`${name}.k_proj`, state));
    const values = padded(`heardValues${index}`, listener.linear(`${name}.v_proj`, state));
    graph.output(`audioKeys${index}`, listener.byHead(keys, "key"));
    graph.output(`audioValues${index}`, listener.byHead(values, "value"));
  }
  return graph.encode();
}

/** Takes any number of new tokens after any number of earlier ones, so that a draft is checked in one run. */
export function decoderGraph(decoder: Weights, shape: WhisperShape): Uint8Array {
  const graph = new OnnxGraph();
  const layers = new WhisperLayers(graph, decoder, shape);
  const [mask, bias] = [graph.input("mask"), graph.input("bias")];
  let state = graph.node("Add", [
    layers.lookUp("embed_tokens.weight", graph.input("tokens", "INT32")),
    graph.node("Gather", [layers.weight("embed_positions.weight"), graph.input("positions", "INT32")]),
  ]);

  function remembered(name: string, value: string): string {
    const all = graph.node("Concat", [graph.input(`past_${name}`), value], { axis: 0 });
    graph.output(name, all);
    return all;
  }

  for (let index = 0; index < shape.decoderLayers; index++) {
    const [own, audio] = [`layers.${index}.self_attn`, `layers.${index}.encoder_attn`];
    const normal = layers.normalise(`${own}_layer_norm`, state);
    const keys = layers.byHead(remembered(`keys${index}`, layers.project(`${own}.k_proj`, normal)), "key");
    const values = layers.byHead(
      remembered(`values${index}`, layers.linear(`${own}.v_proj`, normal)),
      "value",
    );
    state = graph.node("Add", [state, layers.attend(own, normal, keys, values, mask)]);
    const heard = layers.attend(
      audio,
      layers.normalise(`${audio}_layer_norm`, state),
      graph.input(`audioKeys${index}`),
      graph.input(`audioValues${index}`),
      bias,
    );
    state = layers.feedForward(`layers.${index}`, graph.node("Add", [state, heard]));
  }
  const vocabulary = decoder("embed_tokens.weight").data;
  const logits = layers.projectOnRows(layers.normalise("layer_norm", state), vocabulary, shape.width);
  graph.output("logProbabilities", graph.node("LogSoftmax", [logits]));
  return graph.encode();
}
