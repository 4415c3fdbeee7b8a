import { createOpenAI } from "@ai-sdk/openai";
import { APICallError, type LanguageModelMiddleware, wrapLanguageModel } from "ai";
import { isOpenAiHost } from "../../base/openai-host.ts";
import { patientFetch } from "../patient-fetch.ts";
import {
  addressIn,
  type Effort,
  keyIn,
  missing,
  type Provider,
  type SdkModel,
  type Settings,
} from "./provider.ts";

const REASONING_MODEL = /^(?:o\d|gpt-(?:[5-9]|\d\d))/;
const NO_SUCH_ROUTE = [404, 405, 501];

/** OpenAI refuses an effort that a model lacks. */
function leastEffort(name: string): Effort | undefined {
  if (!REASONING_MODEL.test(name) || /-(?:pro|chat)\b/.test(name)) return undefined;
  return /^gpt-5\.\d(?!.*codex)/.test(name) ? "none" : "low";
}

/** Unless told otherwise, the Responses API makes a tool strict, and so every optional argument required. */
const looseTools: LanguageModelMiddleware = {
  specificationVersion: "v3",
  transformParams: async ({ params }) => ({
    ...params,
    tools: params.tools?.map((tool) => ({ ...tool, strict: false })),
  }),
};

/** A gateway at `OPENAI_BASE_URL` may offer Chat Completions alone. */
function orElse(chat: SdkModel): LanguageModelMiddleware {
  let lacksResponses = false;
  async function either<Result>(
    first: () => PromiseLike<Result>,
    second: () => PromiseLike<Result>,
  ): Promise<Result> {
    try {
      if (!lacksResponses) return await first();
    } catch (error) {
      if (!APICallError.isInstance(error) || !NO_SUCH_ROUTE.includes(error.statusCode ?? 0)) throw error;
    }
    const result = await second();
    lacksResponses = true;
    return result;
  }
  return {
    specificationVersion: "v3",
    wrapGenerate: ({ doGenerate, params }) => either(doGenerate, () => chat.doGenerate(params)),
    wrapStream: ({ doStream, params }) => either(doStream, () => chat.doStream(params)),
  };
}

export function openAiProvider(name: string, settings: Settings): Provider {
  const baseURL = addressIn(settings, "OPENAI_BASE_URL") ?? "https://api.openai.com/v1";
  const apiKey = keyIn(settings, "OPENAI_API_KEY") ?? missing(`openai:${name}`, "OPENAI_API_KEY");
  const openai = createOpenAI({ baseURL, apiKey, fetch: patientFetch });
  const isGateway = !isOpenAiHost(baseURL);
  const chat = openai.chat(name);
  // On Chat Completions, OpenAI's current models refuse tools while they reason.
  const responses = wrapLanguageModel({
    model: openai.responses(name),
    middleware: isGateway ? [orElse(chat), looseTools] : looseTools,
  });
  return {
    keySetting: "OPENAI_API_KEY",
    origin: new URL(baseURL).origin,
    connect: ({ tools }) => (isGateway && !tools?.length ? chat : responses),
    plan({ quick }, chosen) {
      const reasoningEffort = chosen ?? (quick ? leastEffort(name) : undefined);
      return {
        // The Responses API keeps each request unless it is told not to.
        options: { openai: { store: false, strictJsonSchema: false, reasoningEffort } },
        reasons: REASONING_MODEL.test(name) && reasoningEffort !== "none",
      };
    },
  };
}
