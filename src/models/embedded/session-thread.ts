import { extname } from "node:path";
import { Worker } from "node:worker_threads";
import { type PlainSession, type PlainTensors, switchTelemetryOff } from "./runtime.ts";

export type ThreadReply = { outputs: PlainTensors } | { error: string };
/** Gives a path, or builds the bytes, which the thread then takes over. */
export type ModelSource = () => string | Uint8Array;

const SCRIPT = new URL(`session-worker${extname(import.meta.filename)}`, import.meta.url);
/** The thread holds next to nothing on its heap, so it need not reserve the usual room. */
const RESOURCE_LIMITS = { maxYoungGenerationSizeMb: 2 };

function startWorker(): Worker {
  switchTelemetryOff();
  const options = { resourceLimits: RESOURCE_LIMITS, execArgv: [] };
  if (SCRIPT.pathname.endsWith(".js")) return new Worker(SCRIPT, options);
  // From source, a thread does not inherit the loader of TypeScript.
  const loader = JSON.stringify(import.meta.resolve("tsx/esm/api"));
  const boot = `import(${loader}).then((tsx) => tsx.register()).then(() => import(${JSON.stringify(SCRIPT.href)}));`;
  return new Worker(boot, { ...options, eval: true });
}

/**
 * An ONNX model on a thread of its own, since a run blocks the thread that it is on. Runs are answered in order.
 * The thread starts with the first run, and again after a failure.
 */
export class SessionThread implements PlainSession {
  readonly #model: ModelSource;
  readonly #waiting: ((reply: ThreadReply) => void)[] = [];
  #worker: Worker | undefined;

  constructor(model: ModelSource) {
    this.#model = model;
  }

  async run(inputs: PlainTensors): Promise<PlainTensors> {
    this.#worker ??= this.#start();
    this.#worker.postMessage(inputs);
    this.#worker.ref();
    const reply = await new Promise<ThreadReply>((resolve) => this.#waiting.push(resolve));
    if ("error" in reply) throw new Error(reply.error);
    return reply.outputs;
  }

  #start(): Worker {
    const model = this.#model();
    const worker = startWorker();
    worker.postMessage(model, typeof model === "string" ? [] : [model.buffer as ArrayBuffer]);
    worker.on("message", (reply: ThreadReply) => {
      this.#waiting.shift()?.(reply);
      // Only a run in hand keeps the process alive.
      if (this.#waiting.length === 0) worker.unref();
    });
    worker.on("error", ({ message }) => {
      this.#worker = undefined;
      for (const settle of this.#waiting.splice(0)) settle({ error: message });
    });
    return worker;
  }
}
