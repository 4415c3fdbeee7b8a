import { type GroupFinder, groupFinder } from "./groups.ts";
import type { ReaderModels } from "./models.ts";
import type { ExampleGroup, Lessons, RequestGroup } from "./reader-types.ts";

export type Kind = Lessons["promises"][number];

/** What a scenario says can be promised, is false and can be asked of him, ready to match clauses against. */
export interface Story {
  models: ReaderModels;
  kinds: readonly Kind[];
  people: NonNullable<Lessons["people"]>;
  findKinds: GroupFinder<Kind>;
  findUntruths: GroupFinder<ExampleGroup>;
  findRequests: GroupFinder<RequestGroup>;
}

export async function prepareStory(lessons: Lessons, models: ReaderModels): Promise<Story> {
  return {
    models,
    kinds: lessons.promises,
    people: lessons.people ?? [],
    findKinds: await groupFinder(lessons.promises, "promise", models),
    findUntruths: await groupFinder(lessons.untruths ?? [], "claim", models),
    findRequests: await groupFinder(lessons.requests ?? [], "request", models),
  };
}
