import MiniSearch from "minisearch";
import { stem } from "../../base/stem.ts";
import type { Ranker, RankerKind } from "./ranker.ts";

/** Questions are full of these and narration is not, so their rarity would count for them. */
const EMPTY_WORDS = new Set(
  `a about again am an and are as at be been but by can could d did do does for from had has have he her here him his
  how i if in is it its ll m me my of on or our re s she so t that the their them there they this those to us ve
  was we were what when where which who whom whose why will with would you your`.split(/\s+/),
);
/** A word is rare while it is in no more passages than this. */
const RARE = 10;

function stemsOf(text: string): string[] {
  const words = text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return words.filter((word) => !EMPTY_WORDS.has(word)).map(stem);
}

function openWords(): Ranker {
  const index = new MiniSearch<{ id: string }>({ fields: ["id"], tokenize: stemsOf });
  return {
    add: (texts) =>
      index.addAllAsync(
        texts.map((id) => ({ id })),
        { chunkSize: texts.length },
      ),
    async rank(query, among) {
      const hits = index.search(query, { filter: ({ id }) => among.has(id) });
      return new Map(hits.map(({ id, score }) => [id, score]));
    },
  };
}

function openRareWords(): Ranker {
  const holders = new Map<string, string[]>();
  return {
    async add(texts) {
      for (const text of texts) {
        for (const word of new Set(stemsOf(text))) {
          const earlier = holders.get(word) ?? [];
          if (earlier.length <= RARE) holders.set(word, [...earlier, text]);
        }
      }
      // A server has calls to attend to between one batch and the next.
      await new Promise((resolve) => setTimeout(resolve));
    },
    async rank(query, among) {
      const scores = new Map<string, number>();
      for (const word of new Set(stemsOf(query))) {
        const texts = holders.get(word) ?? [];
        for (const text of texts.length > RARE ? [] : texts)
          if (among.has(text)) scores.set(text, (scores.get(text) ?? 0) + 1 / Math.max(1, texts.length - 1));
      }
      return scores;
    },
  };
}

const LOCAL = { name: "its search by words", isRemote: false, batch: 100, weight: 0.5 };

/** BM25 over stems. It finds names, which a text's vector blurs. */
export const BY_WORDS: RankerKind = { ...LOCAL, open: openWords };

/** Given a passage, it finds others about the same person or thing, by the words that few besides them have. */
export const BY_RARE_WORDS: RankerKind = { ...LOCAL, open: openRareWords };
