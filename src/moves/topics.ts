import { gistOverlap } from "./gists.ts";
import { bestFirst, type Match, matcher } from "./matcher.ts";
import { meanOf } from "./network/matrix.ts";
import type { Lessons } from "./reader-types.ts";
import type { Senses } from "./senses.ts";

export type Topic = Lessons["topics"][number];

/** Scores topics against a meaning and the chances of its gists, best first. */
export type TopicMatcher = (meaning: Float32Array, gist: Float32Array) => Match<Topic>[];

const SHORTLIST = 8;
/** What a turn of quite another kind than a topic's examples takes off its similarity. */
const OTHER_KIND = 0.3;
/** A topic's examples differ among themselves, so this much overlap counts as the same kind. */
const SAME_KIND = 0.6;

/**
 * Similarity alone puts "a truck just went past here" beside "did you come in your truck?". So a topic loses by
 * how far the turn is from doing what its examples do.
 */
export async function topicMatcher(topics: readonly Topic[], senses: Senses): Promise<TopicMatcher> {
  const match = await matcher(topics, senses, SHORTLIST);
  const usualGists = new Map<Topic, Float32Array>();
  return (meaning, gist) =>
    bestFirst(
      match(meaning).map(({ group, meanings, score }) => {
        const usual =
          usualGists.get(group) ??
          meanOf(group.examples.map((example, at) => senses.gist(example, meanings[at] as Float32Array)));
        usualGists.set(group, usual);
        const unlike = Math.max(0, 1 - gistOverlap(gist, usual) / SAME_KIND);
        return { group, score: score - OTHER_KIND * unlike };
      }),
    );
}
