import { sentencesOf } from "./archive.ts";
import type { Ranker, RankerKind } from "./ranker.ts";

/** Gives a vector of length 1. */
export type Embed = (text: string) => Promise<Float32Array>;

/** A vector is kept at a byte a value, which holds up to a half either way. No value of a text's comes near that. */
const SCALE = 254;
const MOST_PARTS = 8;
/** Parts of a query are compared by how far their best matches stand above the one in this place. */
const ORDINARY_PLACE = 20;

function compact(vector: Float32Array): Int8Array {
  return Int8Array.from(vector, (value) => Math.round(Math.max(-0.5, Math.min(0.5, value)) * SCALE));
}

function dot(one: Float32Array, other: Int8Array): number {
  let sum = 0;
  for (let index = 0; index < one.length; index++) sum += (one[index] as number) * (other[index] as number);
  return sum / SCALE;
}

/** A post often does several things, and only one of them looks back. So each run of sentences is asked too. */
function partsOf(query: string): string[] {
  const sentences = sentencesOf(query);
  const step = Math.ceil(sentences.length / MOST_PARTS);
  const runs = sentences.flatMap((_, start) =>
    start % step === 0 && start + 1 < sentences.length
      ? sentences.slice(start, start + step + 1).join(" ")
      : [],
  );
  return [...new Set([query, ...runs])];
}

function open(embed: Embed): Ranker {
  const vectors = new Map<string, Int8Array>();
  return {
    async add(texts) {
      for (const text of texts) vectors.set(text, compact(await embed(text)));
    },
    async rank(query, among) {
      const held = [...vectors].filter(([text]) => among.has(text));
      const scores = new Map<string, number>();
      // With no vector yet, the model may still be on its way.
      for (const part of held.length > 0 ? partsOf(query) : []) {
        const asked = await embed(part);
        const near = Float32Array.from(held, ([, vector]) => dot(asked, vector));
        const ordinary = near.toSorted().at(-ORDINARY_PLACE) ?? 0;
        held.forEach(([text], index) => {
          scores.set(text, Math.max(scores.get(text) ?? -2, (near[index] as number) - ordinary));
        });
      }
      return scores;
    },
  };
}

/** Compares embeddings, and so finds what was said in other words. */
export function byMeaning(embed: Embed): RankerKind {
  return { name: "its search by meaning", isRemote: false, batch: 1, weight: 1, open: () => open(embed) };
}
