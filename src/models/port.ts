import type { ReasoningState } from "./reasoning-state.ts";

/** All that Parley asks of a language model. Providers, stand-ins and the meter implement it. */
export interface LanguageModel {
  /** As the user named it, such as `ollama:llama3.2`. */
  readonly spec: string;
  /** The limit on a request that gives none, and whether the user chose it. */
  readonly timeout?: { readonly ms: number; readonly chosen: boolean } | undefined;
  /** Rejects with a `ModelError` and nothing else. Retries have already been spent by then. */
  generate(request: ModelRequest): Promise<ModelReply>;
}

export type JsonSchema = Readonly<Record<string, unknown>>;

export interface ModelRequest {
  /** Fixed instructions. Keep what changes in `messages`, so that prefix caches work. */
  readonly system?: string;
  readonly messages: readonly Message[];
  readonly tools?: readonly ToolDefinition[];
  /** Asks for `text` to be JSON of this shape. Servers may ignore it, so always validate. */
  readonly output?: { readonly name: string; readonly schema: JsonSchema };
  /** For the reply itself. A model that is known to reason is allowed more for that. */
  readonly maxOutputTokens?: number;
  /** Somebody is waiting on the line, so the model is to reason as little as it can. */
  readonly quick?: boolean;
  readonly temperature?: number;
  readonly seed?: number;
  /** The limit on the whole request, retries included. The model's own setting applies otherwise. */
  readonly timeoutMs?: number;
  readonly signal?: AbortSignal;
  /** When given, the reply is streamed, and each piece of its text is passed here as it arrives. */
  readonly onText?: (piece: string) => void;
}

export type Message =
  | { readonly role: "user"; readonly text: string }
  | {
      readonly role: "assistant";
      readonly text: string;
      readonly toolCalls?: readonly ToolCall[];
      readonly reasoning?: ReasoningState | undefined;
    }
  | { readonly role: "tool"; readonly callId: string; readonly name: string; readonly text: string };

export interface ToolDefinition {
  readonly name: string;
  readonly description: string;
  readonly parameters: JsonSchema;
}

export interface ToolCall {
  /** Unique within a conversation. */
  readonly id: string;
  /** May name a tool that was never offered. */
  readonly name: string;
  /** Parsed JSON, not checked against the tool's schema; the raw text when `malformed`. */
  readonly input: unknown;
  readonly malformed?: boolean;
}

export interface ModelReply {
  /** Without reasoning blocks. */
  readonly text: string;
  readonly toolCalls: readonly ToolCall[];
  /** `tool_calls` whenever there are any, whatever the server said, unless the reply was cut short. */
  readonly finish: FinishReason;
  readonly usage: Usage;
  readonly quirks: readonly Quirk[];
  /** In a conversation with tools, it goes back in the message that repeats this reply. */
  readonly reasoning?: ReasoningState | undefined;
}

export type FinishReason = "stop" | "tool_calls" | "length" | "refused" | "other";

/** Tokens, in buckets that do not overlap. Null means that the server did not say. */
export type Usage = TokenCounts | null;

export interface TokenCounts {
  /** Input that was neither read from a cache nor written to one. */
  readonly input: number;
  readonly cacheRead: number;
  readonly cacheWrite: number;
  /** Output other than reasoning. */
  readonly output: number;
  readonly reasoning: number;
}

/**
 * A departure from the wire format. All are repaired but `tool_call_as_text`, which points to a
 * server whose chat template does not parse this model's calls.
 */
export type Quirk =
  | "arguments_as_object"
  | "missing_call_id"
  | "missing_call_index"
  | "stop_despite_calls"
  | "tool_call_as_text";

/** `setup` is the user's to mend, `server` may pass by itself, and `caller` is a cancellation. */
export type Fault = "setup" | "server" | "caller";

const FAULTS = {
  auth: "setup",
  quota: "setup",
  unknown_model: "setup",
  bad_request: "setup",
  context_length: "setup",
  unreachable: "server",
  rate_limit: "server",
  server_error: "server",
  bad_response: "server",
  timeout: "server",
  aborted: "caller",
} as const satisfies Record<string, Fault>;

export type FailureKind = keyof typeof FAULTS;

/** A failed request. It holds no key, prompt or server's text, so it is safe to log and to show. */
export class ModelError extends Error {
  override readonly name: string = "ModelError";
  readonly kind: FailureKind;
  readonly fault: Fault;
  /** Every later request would fail the same way, so a batch should stop. */
  readonly fatal: boolean;

  constructor(kind: FailureKind, message: string) {
    super(message);
    this.kind = kind;
    this.fault = FAULTS[kind];
    this.fatal = kind === "auth" || kind === "quota" || kind === "unknown_model";
  }
}
