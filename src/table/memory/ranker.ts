import type { Wording } from "./retriever.ts";

/** How many of a ranker's best matches count. */
export const DEPTH = 40;

/** One way of ranking one game's passages, which it knows by their texts. Either method may reject. */
export interface Ranker {
  /** Takes in passages that it does not have. */
  add(texts: readonly string[]): Promise<void>;
  /** Scores for those of `among` that match best. Higher is better. It must not take long. */
  rank(query: string, among: ReadonlySet<string>): Promise<Map<string, number>>;
}

export interface RankerKind {
  /** Completes "The game master's memory goes on without …". */
  readonly name: string;
  /** It is another program, and so is given only what is shareable. */
  readonly isRemote: boolean;
  /** How many passages `add` is given at a time. */
  readonly batch: number;
  /** Its say in the order, against the others'. */
  readonly weight: number;
  open(opening: string, signal: AbortSignal): Ranker;
}

export function maySee({ isRemote }: RankerKind, { shareable }: Wording): boolean {
  return shareable || !isRemote;
}
