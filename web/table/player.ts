import { device, tab } from "../shared/storage.ts";

const KEY = "parley.table.player";

/** The secret that holds this browser's seats. Its tabs share it, so they are one player. */
export function playerKey(): string {
  // `randomUUID` is missing over plain HTTP, which is how a friend on the same network may well come.
  const key = device.get(KEY) ?? tab.get(KEY) ?? crypto.getRandomValues(new Uint32Array(6)).join("-");
  device.set(KEY, key);
  tab.set(KEY, key);
  return key;
}

/** What has been typed in one game and not yet accepted, by field. It outlives a redraw and a reload. */
export class Drafts {
  readonly #key: string;
  readonly #fields: Record<string, string>;

  constructor(token: string) {
    this.#key = `parley.table.drafts.${token}`;
    this.#fields = JSON.parse(tab.get(this.#key) ?? "{}");
  }

  get(field: string): string {
    return this.#fields[field] ?? "";
  }

  set(field: string, text: string): void {
    this.#fields[field] = text;
    tab.set(this.#key, JSON.stringify(this.#fields));
  }
}
