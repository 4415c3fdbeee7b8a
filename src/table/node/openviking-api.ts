import { z } from "zod";
import { parseJson } from "../../base/json.ts";

export interface OpenVikingSettings {
  readonly url: string;
  readonly key?: string | undefined;
  /** The limit on a search, for which a turn waits. */
  readonly searchMs: number;
}

interface Call {
  readonly method: "GET" | "POST" | "DELETE";
  readonly path: string;
  readonly body?: object;
  readonly limitMs?: number | undefined;
  /** A status that means there was nothing to do. */
  readonly harmless?: number;
}

/** The limit on a request that nobody waits for. */
const BACKGROUND_MS = 120_000;
const MOST_ENTRIES = 100_000;

const refusal = z.object({ error: z.object({ message: z.string() }) });
const listing = z.object({ result: z.array(z.string()) });
const findings = z.object({
  result: z.object({ resources: z.array(z.object({ uri: z.string(), score: z.number() })) }),
});
const written = z.object({ result: z.object({ vector_status: z.string() }) });

/** The few calls of OpenViking's HTTP API that the table makes. Each rejects with a message that names the cause. */
export class OpenVikingApi {
  readonly #settings: OpenVikingSettings;
  readonly #signal: AbortSignal;

  constructor(settings: OpenVikingSettings, signal: AbortSignal) {
    this.#settings = settings;
    this.#signal = signal;
  }

  async makeFolder(uri: string): Promise<void> {
    await this.#send({ method: "POST", path: "fs/mkdir", body: { uri }, harmless: 409 }, z.unknown());
  }

  async list(uri: string): Promise<string[]> {
    const path = `fs/ls?${new URLSearchParams({ uri, simple: "true", node_limit: String(MOST_ENTRIES) })}`;
    return (await this.#send({ method: "GET", path, harmless: 404 }, listing))?.result ?? [];
  }

  async remove(uri: string): Promise<void> {
    const path = `fs?${new URLSearchParams({ uri, recursive: "true" })}`;
    await this.#send({ method: "DELETE", path, harmless: 404 }, z.unknown());
  }

  /** Resolves once the files can be found. They are embedded as they are, so the server needs no language model. */
  async write(folder: string, files: readonly { uri: string; content: string }[]): Promise<void> {
    const operations = files.map((file) => ({ ...file, mode: "upsert" }));
    const body = { root_uri: folder, operations, processing_mode: "vectors_only", wait: true };
    const reply = await this.#send({ method: "POST", path: "content/batch-write", body }, written);
    if (reply?.result.vector_status === "failed") throw new Error("its embedding model failed");
  }

  /** The files that can be found, which leaves out any that were stored and never embedded. */
  async searchable(folder: string): Promise<string[]> {
    return [...(await this.#find(folder, "anything", MOST_ENTRIES)).keys()];
  }

  /** Scores by address. */
  find(folder: string, query: string, limit: number): Promise<Map<string, number>> {
    return this.#find(folder, query, limit, this.#settings.searchMs);
  }

  async #find(folder: string, query: string, limit: number, limitMs?: number): Promise<Map<string, number>> {
    const body = { query, target_uri: folder, limit, level: 2, score_threshold: -1 };
    const reply = await this.#send({ method: "POST", path: "search/find", body, limitMs }, findings);
    return new Map(reply?.result.resources.map(({ uri, score }) => [uri, score]));
  }

  async #send<Reply>(call: Call, schema: z.ZodType<Reply>): Promise<Reply | undefined> {
    const { url, key } = this.#settings;
    const { method, path, body, limitMs = BACKGROUND_MS, harmless } = call;
    const limit = AbortSignal.timeout(limitMs);
    try {
      const response = await fetch(`${url}/api/v1/${path}`, {
        method,
        headers: { "Content-Type": "application/json", ...(key && { "X-API-Key": key }) },
        body: body ? JSON.stringify(body) : null,
        // A redirect would take the key and the players' words to an address that nobody chose.
        redirect: "error",
        signal: AbortSignal.any([this.#signal, limit]),
      });
      const reply = parseJson(await response.text());
      if (response.status === harmless && refusal.safeParse(reply).success) return undefined;
      const why = refusal.safeParse(reply).data?.error.message.slice(0, 200) ?? response.statusText;
      if (!response.ok) throw new Error(`it answered ${response.status}: ${why}`);
      const parsed = schema.safeParse(reply);
      if (!parsed.success) throw new Error("its answer is not OpenViking's");
      return parsed.data;
    } catch (error) {
      throw limit.aborted ? new Error(`it gave no answer in ${limitMs / 1000} s`) : error;
    }
  }
}
