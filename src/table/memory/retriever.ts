export interface Wording {
  readonly text: string;
  /** Whether it may be sent to another program. What only the game master knows or wrote may not. */
  readonly shareable: boolean;
}

/** A piece of a game's past, short enough to quote. Its text tells it from the others. */
export interface Passage extends Wording {
  /** The part of the brief that holds it, when there is room. */
  readonly source: string;
  /** How many exchanges have followed it. A note has no age. */
  readonly age: number | null;
}

/** All that can be searched in one game. It is made from the log and the notes, which stay the only record. */
export interface Archive {
  /** The same for a game from one turn to the next. */
  readonly opening: string;
  /** Oldest first, and notes last. */
  readonly passages: readonly Passage[];
}

/** The port through which the game master recalls. Neither method rejects. */
export interface Retriever {
  /** Resolves once every passage that can be indexed has been. A search does not need it, and waits only briefly. */
  prepare(archive: Archive): Promise<void>;
  /** Passages of this archive and no others, best first. */
  search(archive: Archive, query: Wording): Promise<Passage[]>;
}

export const NO_MEMORY: Retriever = {
  prepare: () => Promise.resolve(),
  search: () => Promise.resolve([]),
};
