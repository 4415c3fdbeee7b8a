import { type Kysely, sql } from "kysely";
import { buildersOf, type Column, key, partOf, required, TIME } from "./shorthand.ts";

const ofCall: Column = (column) => partOf("calls.id")(key(column));

export async function up(db: Kysely<unknown>): Promise<void> {
  const { schema } = db;
  const { table, index } = buildersOf(schema);

  const steps = [
    table("assignments")
      .addColumn("id", "text", key)
      .addColumn("cohort_id", "text", partOf("cohorts.id"))
      .addColumn("title", "text", required)
      .addColumn("kind", "text", required)
      .addColumn("stories", "text", required)
      .addColumn("due_at", TIME)
      .addColumn("attempts", "integer")
      .addColumn("standard", "integer", required)
      .addColumn("created_at", TIME, required),
    table("assigned_calls")
      .addColumn("call_id", "text", key)
      .addColumn("assignment_id", "text", partOf("assignments.id"))
      .addColumn("trainee_id", "text", partOf("trainees.id"))
      .addColumn("scenario_id", "text", required)
      .addColumn("slot", "integer", required)
      .addColumn("created_at", TIME, required)
      .addColumn("ended", "integer", required)
      .addColumn("score", "integer")
      .addUniqueConstraint("assigned_calls_slot", ["assignment_id", "trainee_id", "scenario_id", "slot"]),
    table("extensions")
      .addColumn("assignment_id", "text", partOf("assignments.id"))
      .addColumn("trainee_id", "text", partOf("trainees.id"))
      .addColumn("extra_attempts", "integer", required)
      .addColumn("due_at", TIME)
      .addPrimaryKeyConstraint("extensions_key", ["trainee_id", "assignment_id"]),
    table("private_reasons").addColumn("decision_id", "text", (column) =>
      partOf("decisions.id")(key(column)),
    ),
    table("drill_calls").addColumn("call_id", "text", ofCall).addColumn("drill_id", "text", required),
    table("coach_seats")
      .addColumn("token_hash", "text", key)
      .addColumn("code_hash", "text", (column) => column.notNull().unique())
      .addColumn("trainee_id", "text", (column) => column.references("trainees.id").onDelete("cascade"))
      .addColumn("call_id", "text", (column) => column.unique().references("calls.id").onDelete("cascade"))
      .addColumn("board", "text", required)
      .addColumn("expires_at", TIME, required),
    table("coach_notes")
      .addColumn("id", "text", key)
      .addColumn("seat", "text", partOf("coach_seats.token_hash"))
      .addColumn("after_turn", "integer", required)
      .addColumn("text", "text", required)
      .addColumn("created_at", TIME, required),
    table("handovers").addColumn("call_id", "text", ofCall).addColumn("answers", "text", required),
    table("review_items")
      .addColumn("call_id", "text", partOf("calls.id"))
      .addColumn("turn", "integer", required)
      .addColumn("kind", "text", required)
      .addColumn("label", "text", required)
      .addColumn("cohort_id", "text")
      .addColumn("priority", "integer", required)
      .addColumn("created_at", TIME, required)
      .addPrimaryKeyConstraint("review_items_key", ["call_id", "turn", "kind", "label"]),
    table("rulings")
      .addColumn("call_id", "text", partOf("calls.id"))
      .addColumn("turn", "integer", required)
      .addColumn("label", "text", required)
      .addColumn("reader_said", "text", required)
      .addColumn("holds", "integer", required)
      .addPrimaryKeyConstraint("rulings_key", ["call_id", "turn", "label"]),
    index("coach_seats_by_trainee", "coach_seats", ["trainee_id"]),
    index("coach_notes_by_seat", "coach_notes", ["seat"]),
    index("review_items_in_order", "review_items", ["priority", "created_at"]),
    index("assignments_by_cohort", "assignments", ["cohort_id"]),
    index("assigned_calls_totals", "assigned_calls", [
      "assignment_id",
      "trainee_id",
      "scenario_id",
      "ended",
      "score",
      "created_at",
    ]),
    index("assigned_calls_by_trainee", "assigned_calls", ["trainee_id"]),
  ];
  for (const step of steps) await step.execute();

  // Their authors were told that these were for instructors.
  await sql`insert into private_reasons select id from decisions where note <> '' on conflict do nothing`.execute(
    db,
  );
}
