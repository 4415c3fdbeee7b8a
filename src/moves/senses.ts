import type { Encoder } from "./encoder.ts";
import type { GistModel } from "./gist-model.ts";
import type { Scorer } from "./scorer.ts";

/** All that differs between one reader and another. */
export interface Senses {
  name: string;
  encode: Encoder;
  /** One fixed vector a word, in every reader. */
  wordVectors: Encoder;
  score: Scorer;
  gist: GistModel;
  /** Runs slow work on a scenario's examples, or returns what the same work gave before. */
  keep(key: unknown, work: () => Promise<Float32Array[]>): Promise<Float32Array[]>;
  /** The least similarity, on this encoder's scale, that counts for each purpose. */
  closeEnough: { ask: number; topic: number; kind: number; reflection: number };
}
