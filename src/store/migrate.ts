import { type Migration, Migrator } from "kysely";
import * as calls from "./migrations/001-calls.ts";
import * as tableSaves from "./migrations/002-table-saves.ts";
import * as desk from "./migrations/003-desk.ts";
import * as records from "./migrations/004-records.ts";
import * as course from "./migrations/005-course.ts";
import * as stories from "./migrations/006-stories.ts";
import * as connect from "./migrations/007-connect.ts";
import * as tableStatus from "./migrations/008-table-status.ts";
import { Outage } from "./outage.ts";
import type { Database } from "./tables.ts";

const MIGRATIONS: Record<string, Migration> = {
  "001-calls": calls,
  "002-table-saves": tableSaves,
  "003-desk": desk,
  "004-records": records,
  "005-course": course,
  "006-stories": stories,
  "007-connect": connect,
  "008-table-status": tableStatus,
};

export async function migrate(db: Database): Promise<void> {
  const migrator = new Migrator({ db, provider: { getMigrations: () => Promise.resolve(MIGRATIONS) } });
  // SQLite has no lock for this, so two servers that start together can collide once on each migration.
  for (let collisions = 0; ; collisions++) {
    const { error } = await migrator.migrateToLatest();
    if (!error) return;
    if (error instanceof Outage || collisions === Object.keys(MIGRATIONS).length) throw error;
  }
}
