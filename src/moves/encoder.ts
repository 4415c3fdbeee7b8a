import { remembering } from "./remembering.ts";

export interface Encoding {
  /** A vector of length 1 for each word. */
  words: Float32Array[];
  /** A vector of length 1 for them all together. */
  whole: Float32Array;
}

/** Turns words into vectors that lie close together when they mean much the same. */
export type Encoder = (words: readonly string[]) => Promise<Encoding>;

/** A turn's words are encoded for its moves, again for its topics, and often again as a clause. */
export function rememberingLast(encode: Encoder, count: number): Encoder {
  const remembered = remembering((key) => encode(JSON.parse(key)), count);
  return (words) => remembered(JSON.stringify(words));
}
