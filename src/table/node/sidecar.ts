import { createHash } from "node:crypto";
import { InputError } from "../../base/input-error.ts";
import { DEPTH, type Ranker, type RankerKind } from "../memory/ranker.ts";
import { OpenVikingApi, type OpenVikingSettings } from "./openviking-api.ts";

const ROOT = "viking://resources/parley";
const SEARCH_SECONDS = { usual: 2, most: 60 };

function digestOf(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 24);
}

function settingsFrom(env: NodeJS.ProcessEnv): OpenVikingSettings | undefined {
  const given = env.PARLEY_OPENVIKING_URL?.trim();
  if (!given) return undefined;
  const url = URL.canParse(given) ? new URL(given) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search || url.hash) {
    throw new InputError(
      "PARLEY_OPENVIKING_URL must be an address such as http://127.0.0.1:1933. A key goes in PARLEY_OPENVIKING_KEY.",
    );
  }
  const seconds = Number(env.PARLEY_OPENVIKING_TIMEOUT || SEARCH_SECONDS.usual);
  if (!(seconds > 0 && seconds <= SEARCH_SECONDS.most))
    throw new InputError(
      `PARLEY_OPENVIKING_TIMEOUT must be a number of seconds, up to ${SEARCH_SECONDS.most}.`,
    );
  const key = env.PARLEY_OPENVIKING_KEY?.trim();
  // `fetch` would quote a key that is no valid header in its error, and so in the log.
  if (key && /[^!-~]/.test(key))
    throw new InputError("PARLEY_OPENVIKING_KEY has a space or a character that no key has.");
  return { url: url.href.replace(/(\/api\/v1)?\/*$/, ""), key, searchMs: Math.ceil(seconds * 1000) };
}

/** An OpenViking server that holds a copy of each game's passages, a folder a game and a file a passage. */
export class Sidecar implements RankerKind {
  readonly name: string;
  readonly isRemote: boolean = true;
  readonly batch: number = 20;
  readonly weight: number = 1;
  readonly #settings: OpenVikingSettings;
  readonly #root: string;

  /** `owner` names the folder of this program's games. */
  constructor(settings: OpenVikingSettings, owner: string) {
    this.name = `OpenViking at ${settings.url}`;
    this.#settings = settings;
    this.#root = `${ROOT}/${owner}`;
  }

  open(opening: string, signal: AbortSignal): Ranker {
    const api = new OpenVikingApi(this.#settings, signal);
    const folder = this.#folderOf(opening);
    /** By address. Only addresses are taken from the server, so it cannot put words in the game's past. */
    const held = new Map<string, string>();
    let earlier: Set<string> | undefined;
    return {
      async add(texts) {
        earlier ??= await api.makeFolder(folder).then(async () => new Set(await api.searchable(folder)));
        const files = texts.map((content) => ({ uri: `${folder}/${digestOf(content)}.md`, content }));
        const missing = files.filter(({ uri }) => !earlier?.has(uri));
        if (missing.length > 0) await api.write(folder, missing);
        for (const { uri, content } of files) held.set(uri, content);
      },
      async rank(query, among) {
        const due = Math.min(DEPTH, held.size);
        const found = await api.find(folder, query, DEPTH);
        if (found.size < due) throw new Error("it has lost its copy of a game, which will be sent again");
        const scores = [...found].map(([uri, score]): [string, number] => [held.get(uri) ?? "", score]);
        return new Map(scores.filter(([text]) => among.has(text)));
      },
    };
  }

  /** Deletes the copy of every game but those whose openings are given. They are asked for only if there are copies. */
  async keepOnly(openings: () => Promise<readonly string[]>, signal: AbortSignal): Promise<void> {
    const api = new OpenVikingApi(this.#settings, signal);
    // Listed first, so that a game which is begun meanwhile is not taken for a deleted one.
    const folders = (await api.list(this.#root)).filter((uri) => uri.startsWith(`${this.#root}/`));
    if (folders.length === 0) return;
    const kept = new Set((await openings()).map((opening) => this.#folderOf(opening)));
    for (const folder of folders) if (!kept.has(folder)) await api.remove(folder);
  }

  #folderOf(opening: string): string {
    return `${this.#root}/${digestOf(opening)}`;
  }
}

/** Undefined when none is set up. Throws an `InputError` for a bad setting. */
export function sidecarFrom(env: NodeJS.ProcessEnv, owner: string): Sidecar | undefined {
  const settings = settingsFrom(env);
  return settings && new Sidecar(settings, owner);
}
