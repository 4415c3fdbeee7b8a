import type { AdviserOptions } from "../memory/adviser.ts";
import { byMeaning, type Embed } from "../memory/by-meaning.ts";
import { BY_WORDS } from "../memory/by-words.ts";
import type { RankerKind } from "../memory/ranker.ts";
import type { Retriever } from "../memory/retriever.ts";
import { searchWith } from "../memory/search.ts";

export interface RetrieverOptions extends Partial<AdviserOptions> {
  readonly sidecar?: RankerKind | undefined;
}

let opened: Promise<Embed> | undefined;

/** The model is loaded when a game first outgrows its brief, and again after a failure to load. */
export async function embedWithMiniLm(text: string): Promise<Float32Array> {
  opened ??= import("../../models/embedded/sentence-vectors.ts")
    .then(({ openSentenceVectors }) => openSentenceVectors())
    .catch((error) => {
      opened = undefined;
      throw error;
    });
  return (await opened)(text);
}

/** The built-in search, with a sidecar's advice if there is one. */
export function openRetriever({ warn = console.error, closing, sidecar }: RetrieverOptions = {}): Retriever {
  return searchWith([BY_WORDS, byMeaning(embedWithMiniLm), ...(sidecar ? [sidecar] : [])], { warn, closing });
}
