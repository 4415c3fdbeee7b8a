import { Adviser, type AdviserOptions } from "./adviser.ts";
import { BY_RARE_WORDS } from "./by-words.ts";
import { DEPTH, type RankerKind } from "./ranker.ts";
import type { Archive, Passage, Retriever, Wording } from "./retriever.ts";

/** How many of the best matches are followed by their sequels. */
const FOLLOWED = 2;
/** How long a search waits for the indexes to catch up, before it makes do with what they have. */
const WAIT_MS = 1500;

function briefly(work: Promise<void>): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, WAIT_MS);
    void work.then(resolve).finally(() => clearTimeout(timer));
  });
}

function best(scores: ReadonlyMap<string, number>): [text: string, score: number][] {
  return [...scores].sort(([, one], [, other]) => other - one).slice(0, DEPTH);
}

/** Puts a ranker's best scores between 0 and 1, so that they can be added to another's. */
function scaled(scores: ReadonlyMap<string, number>): [text: string, score: number][] {
  const top = best(scores);
  const high = top[0]?.[1] ?? 0;
  const last = top.at(-1)?.[1] ?? 0;
  const low = top.length < DEPTH ? Math.min(0, last) : last;
  return top.map(([text, score]) => [text, (score - low) / (high - low || 1)]);
}

/** Merges the rankers' advice. Whatever they answer, only the archive's own passages come back. */
export function searchWith(kinds: readonly RankerKind[], options: AdviserOptions): Retriever {
  const advisers = kinds.map((kind) => new Adviser(kind, options));
  const linker = new Adviser(BY_RARE_WORDS, options);

  async function prepare(archive: Archive): Promise<void> {
    await Promise.all([...advisers, linker].map((adviser) => adviser.prepare(archive)));
  }

  async function matches(archive: Archive, query: Wording): Promise<string[]> {
    const rankings = await Promise.all(advisers.map((adviser) => adviser.rank(archive, query)));
    const totals = new Map<string, number>();
    advisers.forEach(({ kind }, index) => {
      for (const [text, score] of scaled(rankings[index] ?? new Map()))
        totals.set(text, (totals.get(text) ?? 0) + kind.weight * score);
    });
    return best(totals).map(([text]) => text);
  }

  /** A question resembles the passage that set a fact more than the one that changed it, which must not be missed. */
  async function sequelOf(archive: Archive, match: Passage): Promise<string[]> {
    const passages = archive.passages.filter(({ age }) => match.age !== null && (age ?? -1) < match.age);
    const linked = await linker.rank({ ...archive, passages }, match);
    return best(linked)
      .slice(0, 1)
      .map(([text]) => text);
  }

  async function search(archive: Archive, query: Wording): Promise<Passage[]> {
    await briefly(prepare(archive));
    // Of words that were said more than once, the latest.
    const byText = new Map(archive.passages.map((passage) => [passage.text, passage]));
    const own = (texts: readonly string[]): Passage[] => texts.flatMap((text) => byText.get(text) ?? []);
    const found = own(await matches(archive, query));
    const sequels = await Promise.all(found.slice(0, FOLLOWED).map((match) => sequelOf(archive, match)));
    return [...new Set(found.flatMap((match, place) => [match, ...own(sequels[place] ?? [])]))];
  }

  return { prepare, search };
}
