import { reasonOf } from "../../base/reason.ts";
import { GameIndex } from "./game-index.ts";
import type { RankerKind } from "./ranker.ts";
import type { Archive, Wording } from "./retriever.ts";

export interface AdviserOptions {
  /** Told when a ranker is lost, and not again until it has worked. */
  readonly warn: (message: string) => void;
  /** Stops the work in the background, so that the process can end. */
  readonly closing?: AbortSignal | undefined;
}

const REST_MS = 60_000;
const GAMES_KEPT = 32;

/** Makes a kind of ranker safe to ask: it never rejects, and after a failure it rests and starts afresh. */
export class Adviser {
  readonly kind: RankerKind;
  readonly #options: AdviserOptions;
  /** By opening, with the most recently used last. */
  readonly #games = new Map<string, { index: GameIndex; stop: AbortController }>();
  #restsUntil = 0;
  #hasWarned = false;

  constructor(kind: RankerKind, options: AdviserOptions) {
    this.kind = kind;
    this.#options = options;
    options.closing?.addEventListener("abort", () => {
      this.#restsUntil = Number.POSITIVE_INFINITY;
      for (const opening of this.#games.keys()) this.#drop(opening);
    });
  }

  async prepare({ opening, passages }: Archive): Promise<void> {
    const index = this.#indexOf(opening);
    await index?.catchUp(passages).catch((error) => this.#fail(opening, index, reasonOf(error)));
  }

  /** Empty when it has no answer. */
  async rank({ opening, passages }: Archive, query: Wording): Promise<Map<string, number>> {
    const index = this.#indexOf(opening);
    if (!index) return new Map();
    try {
      const scores = await index.rank(query, passages);
      if (scores.size > 0) this.#hasWarned = false;
      return scores;
    } catch (error) {
      this.#fail(opening, index, reasonOf(error));
      return new Map();
    }
  }

  #indexOf(opening: string): GameIndex | undefined {
    if (Date.now() < this.#restsUntil) return undefined;
    const stop = new AbortController();
    const game = this.#games.get(opening) ?? { index: new GameIndex(this.kind, opening, stop.signal), stop };
    this.#games.delete(opening);
    this.#games.set(opening, game);
    for (const old of [...this.#games.keys()].slice(0, -GAMES_KEPT)) this.#drop(old);
    return game.index;
  }

  #drop(opening: string): void {
    this.#games.get(opening)?.stop.abort();
    this.#games.delete(opening);
  }

  #fail(opening: string, index: GameIndex, reason: string): void {
    // Dropping an index fails whatever it had under way.
    if (this.#games.get(opening)?.index !== index) return;
    this.#drop(opening);
    this.#restsUntil = Date.now() + REST_MS;
    if (!this.#hasWarned)
      this.#options.warn(`The game master's memory goes on without ${this.kind.name}: ${reason}`);
    this.#hasWarned = true;
  }
}
