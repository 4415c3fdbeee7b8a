import { Hono } from "hono";
import { z } from "zod";
import blank from "../../../../content/studio/blank.json" with { type: "json" };
import { InputError } from "../../../base/input-error.ts";
import { found } from "../../../course/fields.ts";
import type { Story } from "../../../scenario/library.ts";
import { identifier } from "../../../scenario/line-schema.ts";
import type { Desk } from "../../desk/sign-in.ts";
import { bodyOf } from "../../refusal.ts";
import type { Services } from "../../services.ts";
import { findingsOf } from "../check.ts";
import { type DraftDesk, draftRow, versionOf } from "../drafts.ts";
import { publish } from "../publish.ts";
import { isStory, storyIn, yamlOf } from "../story-file.ts";
import type { Checked, Draft, ImportedDraft } from "../wire.ts";

const story = z.custom<Story>(isStory, "it should be an object");
const counter = z
  .int32()
  .positive()
  .max(2 ** 30);
const newDraft = z.discriminatedUnion("from", [
  z.object({ from: z.literal("blank") }),
  z.object({ from: z.literal("shipped"), id: identifier }),
  z.object({ from: z.literal("version"), id: identifier, version: counter }),
  z.object({ from: z.literal("story"), story }),
]);

/** A blank form opens with the entries that every story needs. */
const BLANK: Story = {
  ...blank,
  lines: {},
  concerns: [1, 2, 3].map((n) => ({ id: `concern_${n}`, feeling: "fear" })),
  facts: [{ id: "fact_1", price: 30, truths: [{}] }],
};

async function startingPoint(
  { store, catalogue }: Services,
  request: z.output<typeof newDraft>,
): Promise<Story> {
  if (request.from === "blank") return BLANK;
  if (request.from === "story") return request.story;
  if (request.from === "version")
    return JSON.parse(found(await store.stories.find(request.id, request.version), "version").body);
  const { library } = catalogue;
  // Without its id, so that publishing the copy leaves the original on offer.
  const { id, ...copy } = await library.story(
    found(
      library.ids.scenarios.find((one) => one === request.id),
      "story",
    ),
  );
  return { ...copy, title: `${copy.title} (copy)` };
}

export function draftRoutes(services: Services, desk: DraftDesk): Hono<Desk> {
  const { store } = services;

  async function whole(id: string): Promise<Draft> {
    const draft = await desk.open(id);
    const versions =
      typeof draft.story.id === "string" && identifier.safeParse(draft.story.id).success
        ? await store.stories.versions(draft.story.id)
        : [];
    return { ...draftRow(draft), story: JSON.parse(draft.body), versions: versions.map(versionOf) };
  }

  return new Hono<Desk>()
    .post("/", async (c) =>
      c.json(
        await desk.create(await startingPoint(services, await bodyOf(c, newDraft)), c.var.instructor.name),
      ),
    )
    .post("/import", async (c) => {
      const form = await c.req
        .formData()
        .catch(() => Promise.reject(new InputError("Send the files as a form.")));
      const files = form.getAll("file").filter((file): file is File => typeof file !== "string");
      const { story, warnings } = await storyIn(files);
      return c.json<ImportedDraft>({ ...(await desk.create(story, c.var.instructor.name)), warnings });
    })
    .get("/:id", async (c) => c.json(await whole(c.req.param("id"))))
    .post("/:id", async (c) => {
      const sent = await bodyOf(c, z.object({ revision: counter, story }));
      return c.json(await desk.save(c.req.param("id"), sent.revision, sent.story, c.var.instructor.name));
    })
    .get("/:id/check", async (c) => {
      const draft = await desk.open(c.req.param("id"));
      const compiled = await desk.compiled(draft);
      const plays = compiled.scenario !== undefined;
      return c.json<Checked>({ revision: draft.revision, findings: findingsOf(compiled), plays });
    })
    .get("/:id/yaml", async (c) =>
      c.body(yamlOf((await desk.open(c.req.param("id"))).story), 200, {
        "Content-Type": "application/yaml; charset=utf-8",
      }),
    )
    .post("/:id/publish", async (c) => {
      const { revision, replace } = await bodyOf(
        c,
        z.object({ revision: counter, replace: z.boolean().default(false) }),
      );
      const draft = await desk.open(c.req.param("id"), revision);
      await publish(services, draft, await desk.compiled(draft), { author: c.var.instructor.name, replace });
      return c.json((await whole(draft.id)).versions);
    })
    .post("/:id/delete", async (c) => {
      await store.drafts.erase(c.req.param("id"));
      return c.json({});
    });
}
