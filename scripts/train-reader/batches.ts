import type { Random } from "./random.ts";

/** Items of like length go together, give or take `slack`, since a batch costs as much as its longest. */
export function batches<Item>(
  items: readonly Item[],
  shape: { size: number; slack: number; lengthOf: (item: Item) => number },
  random: Random,
): Item[][] {
  const { size, slack, lengthOf } = shape;
  const keyed = items.map((item) => ({ item, key: lengthOf(item) + slack * random.next() }));
  const sorted = keyed.sort((one, other) => one.key - other.key).map(({ item }) => item);
  const count = Math.ceil(sorted.length / size);
  return random.shuffled(Array.from({ length: count }, (_, at) => sorted.slice(at * size, (at + 1) * size)));
}
