import {
  extractReasoningMiddleware,
  generateText,
  type LanguageModelMiddleware,
  type StepResult,
  streamText,
  type ToolSet,
  wrapLanguageModel,
} from "ai";
import { z } from "zod";
import { InputError } from "../base/input-error.ts";
import { isWorthRetrying, toModelError } from "./failures.ts";
import { type LanguageModel, ModelError, type ModelReply, type ModelRequest } from "./port.ts";
import { EFFORTS, type Provider, type Settings, type WireNotes } from "./providers/provider.ts";
import { providerFor } from "./providers/provider-for.ts";
import {
  fromSdkCall,
  fromSdkFinish,
  fromSdkUsage,
  reasoningIn,
  toSdkMessage,
  toSdkTools,
} from "./sdk-format.ts";
import { looksLikeToolCall, withUniqueIds } from "./tool-calls.ts";

export type { Settings };

// The SDK would print its warnings on standard output, in the middle of `--json`.
globalThis.AI_SDK_LOG_WARNINGS = false;

/** Gateways drop a connection that is silent for long, so a reply that may take longer than this is streamed. */
const LONGEST_SILENCE_MS = 300_000;
/** Reasoning counts against a request's limit, and would otherwise leave no room for the reply. */
const REASONING_TOKENS = 8000;

const USUAL_TIMEOUT_SECONDS = 120;

const tuningSchema = z.object({
  PARLEY_MODEL_TIMEOUT: z.coerce.number().positive().max(3600).optional(),
  PARLEY_MODEL_RETRIES: z.coerce.number().int().min(0).max(10).default(2),
  PARLEY_MODEL_REASONING: z.enum(EFFORTS).optional(),
});
type Tuning = z.output<typeof tuningSchema>;
type Answer = Pick<StepResult<ToolSet>, "content" | "text" | "toolCalls" | "finishReason" | "usage">;
type SdkCall = Parameters<typeof generateText<ToolSet>>[0] & Parameters<typeof streamText<ToolSet>>[0];

/** Opens a model such as `ollama:llama3.2`. A bad spec or setting is an `InputError`; nothing is sent yet. */
export function openModel(spec: string, settings: Settings): LanguageModel {
  const provider = providerFor(spec, settings);
  const tuning = readTuning(settings);
  const seconds = tuning.PARLEY_MODEL_TIMEOUT;
  const timeout = { ms: Math.ceil((seconds ?? USUAL_TIMEOUT_SECONDS) * 1000), chosen: seconds !== undefined };
  return {
    spec,
    timeout,
    async generate(request: ModelRequest): Promise<ModelReply> {
      const timeoutMs = Math.ceil(request.timeoutMs ?? timeout.ms);
      const deadline = AbortSignal.timeout(timeoutMs);
      const signal = request.signal ? AbortSignal.any([request.signal, deadline]) : deadline;
      const notes: WireNotes = { quirks: new Set(), messageFields: {}, callFields: [] };
      try {
        await provider.check?.({ ...request, signal });
        const call = sdkCall({ ...request, signal }, provider, tuning, notes);
        const onText = request.onText ?? (timeoutMs > LONGEST_SILENCE_MS ? ignore : undefined);
        return toReply(await (onText ? stream(call, onText) : generateText(call)), request, notes);
      } catch (error) {
        const remedy = request.timeoutMs ? "" : "; PARLEY_MODEL_TIMEOUT allows longer";
        if (request.signal?.aborted) throw new ModelError("aborted", `${spec}: the request was cancelled.`);
        if (deadline.aborted)
          throw new ModelError("timeout", `${spec}: no full reply in ${timeoutMs / 1000} s${remedy}.`);
        throw toModelError(error, spec, provider);
      }
    },
  };
}

function ignore(): void {}

function readTuning(settings: Settings): Tuning {
  const given = Object.keys(tuningSchema.shape).map((name) => [name, settings[name]?.trim() || undefined]);
  const tuning = tuningSchema.safeParse(Object.fromEntries(given));
  if (tuning.success) return tuning.data;
  throw new InputError(
    tuning.error.issues.map((issue) => `${String(issue.path[0])}: ${issue.message}`).join("\n"),
  );
}

function sdkCall(request: ModelRequest, provider: Provider, tuning: Tuning, notes: WireNotes): SdkCall {
  const { options, reasons } = provider.plan(request, tuning.PARLEY_MODEL_REASONING);
  const cached = { anthropic: { cacheControl: { type: "ephemeral" } } };
  return {
    model: wrapLanguageModel({
      model: provider.connect(request, notes),
      middleware: [extractReasoningMiddleware({ tagName: "think" }), policy(request)],
    }),
    system: request.system ? { role: "system", content: request.system, providerOptions: cached } : undefined,
    messages: request.messages.map(toSdkMessage),
    tools: request.tools?.length ? toSdkTools(request.tools) : undefined,
    maxOutputTokens: request.maxOutputTokens && request.maxOutputTokens + (reasons ? REASONING_TOKENS : 0),
    temperature: request.temperature ?? (request.quick ? provider.quickTemperature : undefined),
    seed: request.seed,
    maxRetries: tuning.PARLEY_MODEL_RETRIES,
    abortSignal: request.signal,
    providerOptions: options,
  };
}

/** Asks for JSON without letting the SDK throw a bad reply away, and keeps it from retrying in vain. */
function policy({ output }: ModelRequest): LanguageModelMiddleware {
  async function attempt<Result>(send: () => PromiseLike<Result>): Promise<Result> {
    try {
      return await send();
    } catch (error) {
      throw error instanceof Error ? Object.assign(error, { isRetryable: isWorthRetrying(error) }) : error;
    }
  }
  return {
    specificationVersion: "v3",
    transformParams: async ({ params }) =>
      output ? { ...params, responseFormat: { type: "json", ...output } } : params,
    wrapGenerate: ({ doGenerate }) => attempt(doGenerate),
    wrapStream: ({ doStream }) => attempt(doStream),
  };
}

async function stream(call: SdkCall, onText: (piece: string) => void): Promise<Answer> {
  // The default handler prints the error, prompt and all. The loop below receives it instead.
  const result = streamText({ ...call, onError: ignore });
  for await (const part of result.fullStream) {
    if (part.type === "text-delta") onText(part.text);
    if (part.type === "error") throw part.error;
  }
  call.abortSignal?.throwIfAborted();
  const [answer] = await result.steps;
  if (!answer) throw new Error("The stream was empty.");
  return answer;
}

function toReply(answer: Answer, request: ModelRequest, notes: WireNotes): ModelReply {
  const { quirks } = notes;
  const toolCalls = withUniqueIds(answer.toolCalls.map(fromSdkCall), request.messages);
  const hasCalls = toolCalls.length > 0;
  // Some templates open the reasoning block themselves, and a reply that is cut short never closes it.
  const text = answer.text.replace(/^.*<\/think>|<think>.*$/gs, "").trim();
  if (hasCalls && answer.finishReason === "stop") quirks.add("stop_despite_calls");
  if (!hasCalls && looksLikeToolCall(text, request.tools ?? [])) quirks.add("tool_call_as_text");
  return {
    text,
    toolCalls,
    finish: fromSdkFinish(answer.finishReason, hasCalls),
    usage: fromSdkUsage(answer.usage),
    quirks: [...quirks],
    reasoning: request.tools?.length ? reasoningIn(answer.content, notes) : undefined,
  };
}
