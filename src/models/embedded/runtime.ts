import type { InferenceSession, Tensor } from "onnxruntime-node";

export type Runtime = typeof import("onnxruntime-node");

/** Tensors by name, in a form that can cross between threads. */
export type PlainTensors = Record<string, Pick<Tensor, "type" | "data" | "dims">>;

export interface PlainSession {
  run(inputs: PlainTensors): Promise<PlainTensors>;
}

/** The native library reads the real environment, so call this on the main thread before starting a worker. */
export function switchTelemetryOff(): void {
  process.env.ORT_DISABLE_TELEMETRY = "1";
}

export function loadRuntime(): Promise<Runtime> {
  switchTelemetryOff();
  return import("onnxruntime-node");
}

/** Opens an ONNX model, from a path or its bytes, to run on the calling thread alone unless told otherwise. */
export async function openSession(
  model: string | Uint8Array,
  options: InferenceSession.SessionOptions = {},
): Promise<InferenceSession> {
  const { InferenceSession } = await loadRuntime();
  const settings: InferenceSession.SessionOptions = { intraOpNumThreads: 1, logSeverityLevel: 3, ...options };
  return typeof model === "string"
    ? InferenceSession.create(model, settings)
    : InferenceSession.create(model, settings);
}

export async function openPlainSession(
  model: string | Uint8Array,
  options: InferenceSession.SessionOptions = {},
): Promise<PlainSession> {
  // Inputs differ in length, and an arena would keep room for the longest.
  const session = await openSession(model, { enableMemPattern: false, enableCpuMemArena: false, ...options });
  const runtime = await loadRuntime();
  return {
    async run(inputs: PlainTensors): Promise<PlainTensors> {
      const feeds = Object.entries(inputs).map(([name, { type, data, dims }]) => [
        name,
        new runtime.Tensor(type, data, dims),
      ]);
      const outputs = Object.entries(await session.run(Object.fromEntries(feeds)));
      return Object.fromEntries(outputs.map(([name, { type, data, dims }]) => [name, { type, data, dims }]));
    },
  };
}
