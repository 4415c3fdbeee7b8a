import type { JSONValue, wrapLanguageModel } from "ai";
import { InputError } from "../../base/input-error.ts";
import type { ModelRequest, Quirk } from "../port.ts";
import type { WireFields } from "../reasoning-state.ts";

/** Environment variables, or a Worker's bindings. */
export type Settings = Readonly<Record<string, string | undefined>>;
export type SdkModel = Parameters<typeof wrapLanguageModel>[0]["model"];

export const EFFORTS = ["none", "minimal", "low", "medium", "high"] as const;
export type Effort = (typeof EFFORTS)[number];

/** What one reply held on the wire that the SDK does not pass on. */
export interface WireNotes {
  readonly quirks: Set<Quirk>;
  readonly messageFields: WireFields;
  readonly callFields: WireFields[];
}

export interface ReasoningPlan {
  /** The SDK's options, by provider. */
  readonly options: Record<string, Record<string, JSONValue | undefined>>;
  /** The model will spend output tokens on reasoning. */
  readonly reasons: boolean;
}

export interface Provider {
  /** The setting to check when the server refuses the key. */
  readonly keySetting: string;
  /** The server's origin, without path or credentials. */
  readonly origin: string;
  /** For a request that is `quick` and names none, where the server's own default would be too high. */
  readonly quickTemperature?: number;
  /** A model for one request. */
  connect(request: ModelRequest, notes: WireNotes): SdkModel;
  /** `chosen` is the user's setting. */
  plan(request: ModelRequest, chosen: Effort | undefined): ReasoningPlan;
  /** Rejects with a `ModelError` for a request that the server would spoil without saying so. */
  check?(request: ModelRequest): Promise<void>;
}

export function missing(spec: string, setting: string): never {
  throw new InputError(`The model ${spec} needs ${setting} to be set.`);
}

export function keyIn(settings: Settings, setting: string): string | undefined {
  const value = settings[setting]?.trim() || undefined;
  if (value !== undefined && !/^[\x20-\x7e]+$/.test(value)) {
    throw new InputError(`${setting} holds a character that no key has. Copy it again.`);
  }
  return value;
}

export function addressIn(settings: Settings, setting: string): string | undefined {
  const value = settings[setting]?.trim();
  if (!value) return undefined;
  const url = URL.canParse(value) ? new URL(value) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
    throw new InputError(
      `${setting} must be an http or https address with no password in it, such as http://127.0.0.1:8080/v1.`,
    );
  }
  return value;
}
