import {
  type FailureKind,
  type LanguageModel,
  ModelError,
  type ModelReply,
  type ModelRequest,
  type TokenCounts,
  type Usage,
} from "./port.ts";
import { costOf, type Prices } from "./prices.ts";

export interface Spend {
  readonly requests: number;
  readonly failed: number;
  /** Requests that may have been billed but whose tokens the server never reported. */
  readonly unmetered: number;
  readonly tokens: TokenCounts;
  /** US dollars. Null when a price is unknown or a request was unmetered. */
  readonly cost: number | null;
  /** The part of the cost that is known. */
  readonly knownCost: number;
}

export interface RoleSpend extends Spend {
  readonly role: string;
  readonly model: string;
}

export interface MeterReport {
  readonly roles: readonly RoleSpend[];
  readonly total: Spend;
}

const NO_TOKENS: TokenCounts = { input: 0, cacheRead: 0, cacheWrite: 0, output: 0, reasoning: 0 };
const NOTHING: Spend = { requests: 0, failed: 0, unmetered: 0, tokens: NO_TOKENS, cost: 0, knownCost: 0 };
/** After any other failure the server has refused the request, which costs nothing. */
const MAY_BE_BILLED: readonly FailureKind[] = ["timeout", "aborted", "bad_response"];

/** Counts tokens and cost for each role that a model plays. */
export class Meter {
  readonly #prices: Prices;
  readonly #onSpend: ((spend: RoleSpend) => void) | undefined;
  readonly #roles = new Map<string, RoleSpend>();

  /** `onSpend` hears of each request as it ends. */
  constructor(prices: Prices = {}, onSpend?: (spend: RoleSpend) => void) {
    this.#prices = prices;
    this.#onSpend = onSpend;
  }

  /** The same model, with its requests counted under `role`. */
  watch(model: LanguageModel, role: string): LanguageModel {
    return {
      spec: model.spec,
      timeout: model.timeout,
      generate: async (request: ModelRequest): Promise<ModelReply> => {
        try {
          const reply = await model.generate(request);
          this.#record(role, model.spec, reply.usage, false);
          return reply;
        } catch (error) {
          const refused = error instanceof ModelError && !MAY_BE_BILLED.includes(error.kind);
          this.#record(role, model.spec, refused ? NO_TOKENS : null, true);
          throw error;
        }
      },
    };
  }

  report(): MeterReport {
    const roles = [...this.#roles.values()];
    return { roles, total: sumSpend(roles) };
  }

  #record(role: string, model: string, usage: Usage, failed: boolean): void {
    const price = this.#prices[model];
    const cost = usage && price ? costOf(usage, price) : null;
    const spend = {
      requests: 1,
      failed: failed ? 1 : 0,
      unmetered: usage ? 0 : 1,
      tokens: usage ?? NO_TOKENS,
      cost,
      knownCost: cost ?? 0,
    };
    const key = `${role} ${model}`;
    this.#roles.set(key, { role, model, ...sumSpend([this.#roles.get(key) ?? NOTHING, spend]) });
    this.#onSpend?.({ role, model, ...spend });
  }
}

export function sumSpend(spends: readonly Spend[]): Spend {
  return spends.reduce(
    (sum, spend) => ({
      requests: sum.requests + spend.requests,
      failed: sum.failed + spend.failed,
      unmetered: sum.unmetered + spend.unmetered,
      tokens: {
        input: sum.tokens.input + spend.tokens.input,
        cacheRead: sum.tokens.cacheRead + spend.tokens.cacheRead,
        cacheWrite: sum.tokens.cacheWrite + spend.tokens.cacheWrite,
        output: sum.tokens.output + spend.tokens.output,
        reasoning: sum.tokens.reasoning + spend.tokens.reasoning,
      },
      cost: sum.cost === null || spend.cost === null ? null : sum.cost + spend.cost,
      knownCost: sum.knownCost + spend.knownCost,
    }),
    NOTHING,
  );
}

/** Such as "3 requests, 1200 tokens in, 85 out, cost unknown". */
export function describeSpend({ requests, failed, unmetered, tokens, cost, knownCost }: Spend): string {
  const floor = knownCost > 0 ? ` (at least $${knownCost.toFixed(4)})` : "";
  const counted = `${tokens.input + tokens.cacheRead + tokens.cacheWrite} tokens in, ${tokens.output + tokens.reasoning} out`;
  return [
    `${requests} ${requests === 1 ? "request" : "requests"}${failed > 0 ? ` (${failed} failed or cancelled)` : ""}`,
    unmetered > 0 && unmetered === requests
      ? "tokens unknown"
      : `${unmetered > 0 ? "at least " : ""}${counted}`,
    cost === null ? `cost unknown${floor}` : `$${cost.toFixed(4)}`,
  ].join(", ");
}
