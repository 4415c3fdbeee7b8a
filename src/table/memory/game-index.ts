import { maySee, type Ranker, type RankerKind } from "./ranker.ts";
import type { Passage, Wording } from "./retriever.ts";

/** One ranker's index of one game, which catches up in the background. */
export class GameIndex {
  readonly #kind: RankerKind;
  readonly #ranker: Ranker;
  readonly #signal: AbortSignal;
  readonly #known = new Set<string>();
  readonly #backlog: string[] = [];
  #work: Promise<void> = Promise.resolve();

  /** `signal` stops the work in the background. */
  constructor(kind: RankerKind, opening: string, signal: AbortSignal) {
    this.#kind = kind;
    this.#ranker = kind.open(opening, signal);
    this.#signal = signal;
  }

  /** Settles when the backlog is empty. Once it has rejected, the index is of no more use. */
  catchUp(passages: readonly Passage[]): Promise<void> {
    for (const text of this.#textsIn(passages)) {
      if (!this.#known.has(text)) this.#backlog.push(text);
      this.#known.add(text);
    }
    this.#work = this.#work.then(async () => {
      // From the end, so that the notes and the newest exchanges come first.
      while (this.#backlog.length > 0 && !this.#signal.aborted)
        await this.#ranker.add(this.#backlog.splice(-this.#kind.batch));
    });
    return this.#work;
  }

  async rank(query: Wording, passages: readonly Passage[]): Promise<Map<string, number>> {
    const among = this.#textsIn(passages);
    return maySee(this.#kind, query) && among.size > 0 ? this.#ranker.rank(query.text, among) : new Map();
  }

  #textsIn(passages: readonly Passage[]): Set<string> {
    return new Set(passages.filter((passage) => maySee(this.#kind, passage)).map(({ text }) => text));
  }
}
