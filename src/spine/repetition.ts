/** The share of their words that two lines must have in common to count as the same line. */
const SAME_LINE = 0.65;

const PADDING: ReadonlySet<string> = new Set(
  `a an the i im ive ill me my you youre youve your it its this that thats is are am was be been do does to of
   in on at and but so like just really very quite pretty truly honestly please now right well okay ok oh um uh
   sir mate man friend here there bit little all about totally completely`.split(/\s+/),
);

export function wordsOf(text: string): string[] {
  return (
    text
      .toLowerCase()
      .replace(/['’]/g, "")
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}

/** The words that carry a line, so that padding and word endings do not disguise a repeat. */
export function keyWordsOf(text: string): string[] {
  const words = wordsOf(text);
  const carrying = words.filter((word) => !PADDING.has(word));
  return [
    ...new Set(
      (carrying.length > 0 ? carrying : words).map((word) => word.replace(/(?<=...)(ing|ed|s)$/, "")),
    ),
  ];
}

export function timesSaid(keyWords: readonly string[], earlier: readonly (readonly string[])[]): number {
  const words = new Set(keyWords);
  return earlier.filter((other) => {
    const shared = other.filter((word) => words.has(word)).length;
    return shared > 0 && shared / (words.size + other.length - shared) >= SAME_LINE;
  }).length;
}
