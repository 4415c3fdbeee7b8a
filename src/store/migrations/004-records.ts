import { type Kysely, sql } from "kysely";
import { buildersOf, key, partOf, required } from "./shorthand.ts";

/** It adds tables and no columns, as SQLite cannot add a column only if it is missing, and this may run twice. */
export async function up(db: Kysely<unknown>): Promise<void> {
  const { schema } = db;
  const { table } = buildersOf(schema);
  const steps = [
    table("flags")
      .addColumn("call_id", "text", partOf("calls.id"))
      .addColumn("flag", "text", required)
      .addColumn("owner", "text")
      .addPrimaryKeyConstraint("flags_key", ["call_id", "flag"]),
    table("refunds").addColumn("call_id", "text", key).addColumn("trainee_id", "text", partOf("trainees.id")),
    table("seats")
      .addColumn("call_id", "text", key)
      .addColumn("client", "text", required)
      .addColumn("taken_at", "double precision", required),
    table("table_owners")
      .addColumn("save_id", "text", (column) => partOf("table_saves.id")(key(column)))
      .addColumn("trainee_id", "text", partOf("trainees.id")),
    table("stale_summaries").addColumn("call_id", "text", (column) => partOf("calls.id")(key(column))),
    schema.createIndex("flags_by_owner").ifNotExists().on("flags").columns(["flag", "owner"]),
    schema.createIndex("refunds_by_trainee").ifNotExists().on("refunds").column("trainee_id"),
    schema.createIndex("seats_by_client").ifNotExists().on("seats").column("client"),
    schema.createIndex("calls_by_origin").ifNotExists().on("calls").column("forked_from"),
  ];
  for (const step of steps) await step.execute();

  // Scores that must not count go at once. The rest of these summaries takes the engine, so they are queued for it.
  const changes = [
    sql`update summaries set score = first_score where misheard > 0`,
    sql`update summaries set score = null, first_score = null where call_id in (
      select id from calls where forked_from is not null
      union select call_id from events where body like '{"type":"end","cause":"server"%')`,
    sql`insert into stale_summaries select call_id from summaries where score is null or misheard > 0
      on conflict do nothing`,
    // These do not say which code they were made with, so a change of code could not end them.
    sql`delete from sign_ins`,
  ];
  for (const change of changes) await change.execute(db);
}
