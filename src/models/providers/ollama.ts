import { z } from "zod";
import { ModelError, type ModelRequest } from "../port.ts";
import { compatibleProvider } from "./compatible.ts";
import { addressIn, keyIn, type Provider, type Settings } from "./provider.ts";

/** Fewer than prose has, since a prompt that is wrongly thought to fit is cut in silence. */
const CHARACTERS_A_TOKEN = 3.5;
const REPLY_TOKENS = 500;
const WINDOW_STEP = 4096;

const loadedModels = z.object({
  models: z.array(z.object({ name: z.string(), context_length: z.number().optional() })),
});

function tokensNeeded({ system, messages, tools, maxOutputTokens = REPLY_TOKENS }: ModelRequest): number {
  const prompt = JSON.stringify([system, messages, tools]);
  return Math.ceil(prompt.length / CHARACTERS_A_TOKEN) + Math.min(maxOutputTokens, REPLY_TOKENS);
}

export function ollamaProvider(name: string, settings: Settings): Provider {
  const baseURL = addressIn(settings, "PARLEY_MODEL_URL") ?? "http://127.0.0.1:11434/v1";
  const server = compatibleProvider(name, baseURL, settings);
  const api = baseURL.replace(/(?:\/v1)?\/*$/, "/api");
  const key = keyIn(settings, "PARLEY_MODEL_KEY");
  const headers: Record<string, string> = key ? { Authorization: `Bearer ${key}` } : {};
  const names = [name, `${name}:latest`].map((form) => form.toLowerCase());

  async function loaded(signal?: AbortSignal): Promise<{ context_length?: number } | undefined> {
    const { models } = loadedModels.parse(await (await fetch(`${api}/ps`, { headers, signal })).json());
    return models.find((model) => names.includes(model.name.toLowerCase()));
  }

  /** A model's window is listed only once it is loaded, which a request with no prompt does. */
  async function contextLength(signal?: AbortSignal): Promise<number | undefined> {
    const model = await loaded(signal);
    if (model) return model.context_length;
    const body = JSON.stringify({ model: name });
    await (await fetch(`${api}/generate`, { method: "POST", headers, body, signal })).text();
    return (await loaded(signal))?.context_length;
  }

  return {
    ...server,
    // This endpoint sets 1 over the model's own, and at that a small model rambles.
    quickTemperature: 0.6,
    plan: (request, chosen) => server.plan(request, chosen ?? (request.quick ? "none" : undefined)),
    async check(request) {
      // If the server is down, the request itself says so better.
      const window = await contextLength(request.signal).catch(() => undefined);
      const needed = tokensNeeded(request);
      if (!window || needed <= window) return;
      const enough = Math.max(2, Math.ceil(needed / WINDOW_STEP)) * WINDOW_STEP;
      throw new ModelError(
        "context_length",
        `ollama:${name}: the request needs about ${needed} tokens, and Ollama would cut it to ${window}. ` +
          `Start Ollama with OLLAMA_CONTEXT_LENGTH=${enough} or more.`,
      );
    },
  };
}
