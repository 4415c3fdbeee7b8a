import type { Kysely } from "kysely";
import { required } from "./shorthand.ts";

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  const steps = [
    schema
      .createTable("drafts")
      .ifNotExists()
      .addColumn("id", "text", (column) => column.primaryKey())
      .addColumn("title", "text", required)
      .addColumn("body", "text", required)
      .addColumn("revision", "integer", required)
      .addColumn("saved_by", "text", required)
      .addColumn("saved_at", "double precision", required),
    schema
      .createTable("story_versions")
      .ifNotExists()
      .addColumn("story_id", "text", required)
      .addColumn("version", "integer", required)
      .addColumn("draft_id", "text", required)
      .addColumn("draft_revision", "integer", required)
      .addColumn("body", "text", required)
      .addColumn("listing", "text", required)
      .addColumn("scenario_hash", "text", required)
      .addColumn("author", "text", required)
      .addColumn("created_at", "double precision", required)
      .addPrimaryKeyConstraint("story_versions_key", ["story_id", "version"]),
    schema
      .createTable("offered_stories")
      .ifNotExists()
      .addColumn("story_id", "text", (column) => column.primaryKey())
      .addColumn("version", "integer", required),
  ];
  for (const step of steps) await step.execute();
}
