import { wordsIn } from "../../src/voice/turns/words.ts";
import type { Exchange } from "./phone.ts";
import { kindOf } from "./recordings.ts";

export type Figures = Record<string, number>;

const FLUENT_PAUSE_MS = 1000;

/** The value at or below which `share` of the values lie, by nearest rank. */
export function percentile(share: number, values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? Number.NaN;
}

/** A cut-off has no gap, so it is left out. */
export function gapAt(share: number, exchanges: readonly Exchange[]): number {
  return percentile(
    share,
    exchanges.map(({ gapMs }) => gapMs).filter((gap) => gap >= 0),
  );
}

export function cutOffs(exchanges: readonly Exchange[]): number {
  return exchanges.filter(({ gapMs }) => gapMs < 0).length;
}

export function gapsOf(exchanges: readonly Exchange[]): Figures {
  return {
    turns: exchanges.length,
    medianMs: gapAt(0.5, exchanges),
    p90Ms: gapAt(0.9, exchanges),
    cutIns: cutOffs(exchanges),
    charged: exchanges.filter(({ charged }) => charged).length,
  };
}

/** The same for read speech, for telephone talk, and for telephone turns with no long pause. */
export function gapsByKind(exchanges: readonly Exchange[]): Figures {
  const read = exchanges.filter(({ recording }) => kindOf(recording) !== "telephone");
  const telephone = exchanges.filter((exchange) => !read.includes(exchange));
  const fluent = telephone.filter(({ recording }) => (recording.longestPauseMs ?? 0) <= FLUENT_PAUSE_MS);
  const named = Object.entries({ read, telephone, fluent }).flatMap(([kind, some]) =>
    Object.entries(some.length > 0 ? gapsOf(some) : {}).map(([name, value]) => [
      kind + name[0]?.toUpperCase() + name.slice(1),
      value,
    ]),
  );
  return { ...gapsOf(exchanges), ...Object.fromEntries(named) };
}

/** The fewest items to add, drop or change to make one list the other. */
export function editDistance(reference: readonly string[], items: readonly string[]): number {
  let costs = Array.from({ length: items.length + 1 }, (_, index) => index);
  for (const [row, wanted] of reference.entries()) {
    const next = [row + 1];
    for (const [column, item] of items.entries()) {
      const [changed = 0, dropped = 0] = costs.slice(column);
      next.push(Math.min(changed + Number(item !== wanted), dropped + 1, (next[column] ?? 0) + 1));
    }
    costs = next;
  }
  return costs.at(-1) ?? 0;
}

/** Case and punctuation do not count. */
export function wordErrors(reference: string, heard: string): number {
  return editDistance(wordsIn(reference), wordsIn(heard));
}

/** In per cent, over pairs of what was said and what was heard. */
export function wordErrorRate(pairs: readonly (readonly [string, string])[]): number {
  const errors = pairs.reduce((sum, [said, heard]) => sum + wordErrors(said, heard), 0);
  return (100 * errors) / pairs.reduce((sum, [said]) => sum + wordsIn(said).length, 0);
}
