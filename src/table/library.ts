import MiniSearch from "minisearch";
import type { Retriever } from "./memory/retriever.ts";
import { type Section, sectionsOf } from "./sections.ts";

/** One set of instructions for the game master. */
export interface Profile {
  readonly id: string;
  /** Changes whenever any of the text does. */
  readonly digest: string;
  /** How to run a game. The model can also read it as `skills.md`. */
  readonly skills: string;
  /** How a turn is committed and handed over. */
  readonly contract: string;
  /** Guidance by mode, and the reminder for each gate, under headings of those names. */
  readonly modes: readonly Section[];
}

export interface RulePage {
  readonly id: string;
  readonly title: string;
  readonly text: string;
}

/** The rules reference: one page for each `##` section of a Markdown text. */
export class Rulebook {
  readonly pages: readonly RulePage[];
  readonly #index = new MiniSearch<RulePage>({
    fields: ["title", "text"],
    searchOptions: { boost: { title: 4 }, prefix: (term) => term.length > 3, fuzzy: 0.15 },
  });

  constructor(markdown: string) {
    this.pages = sectionsOf(markdown)
      .filter((section) => section.heading)
      .map(({ heading, body }) => ({ id: slugOf(heading), title: heading, text: body }));
    this.#index.addAll(this.pages);
  }

  search(query: string, limit: number): RulePage[] {
    const hits = this.#index.search(query).slice(0, limit);
    return hits.flatMap((hit) => this.pages.filter((page) => page.id === hit.id));
  }
}

/** What every game reads and none changes. Load it once and share it. */
export interface Library {
  readonly profile: Profile;
  readonly rulebook: Rulebook;
  readonly retriever: Retriever;
}

export function slugOf(name: string): string {
  return (name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join("-");
}
