import type { Kysely } from "kysely";

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable("table_status")
    .ifNotExists()
    .addColumn("save_id", "text", (column) =>
      column.primaryKey().references("table_saves.id").onDelete("cascade"),
    )
    .addColumn("body", "text", (column) => column.notNull())
    .execute();
}
