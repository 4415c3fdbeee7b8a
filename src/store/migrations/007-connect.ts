import type { Kysely } from "kysely";
import { buildersOf, key, partOf, required, TIME } from "./shorthand.ts";

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  const { table, index } = buildersOf(schema);

  const steps = [
    table("lti_platforms")
      .addColumn("id", "text", key)
      .addColumn("issuer", "text", required)
      .addColumn("client_id", "text", required)
      .addColumn("body", "text", required)
      .addUniqueConstraint("lti_platforms_client", ["issuer", "client_id"]),
    table("lti_courses")
      .addColumn("id", "text", key)
      .addColumn("platform_id", "text", partOf("lti_platforms.id"))
      .addColumn("deployment_id", "text", required)
      .addColumn("context_id", "text", required)
      .addColumn("title", "text", required)
      .addColumn("roster_url", "text")
      .addColumn("cohort_id", "text", (column) =>
        column.unique().references("cohorts.id").onDelete("cascade"),
      )
      .addUniqueConstraint("lti_courses_context", ["platform_id", "deployment_id", "context_id"]),
    table("lti_members")
      .addColumn("course_id", "text", partOf("lti_courses.id"))
      .addColumn("subject", "text", required)
      .addColumn("name", "text", required)
      .addColumn("reference", "text", required)
      .addColumn("trainee_id", "text", (column) => partOf("trainees.id")(column).unique())
      .addColumn("confirmed", "integer", required)
      .addPrimaryKeyConstraint("lti_members_key", ["course_id", "subject"]),
    table("lti_columns")
      .addColumn("id", "text", key)
      .addColumn("course_id", "text", partOf("lti_courses.id"))
      .addColumn("assignment_id", "text", partOf("assignments.id"))
      .addColumn("url", "text", required),
    table("passes")
      .addColumn("code_hash", "text", key)
      .addColumn("trainee_id", "text", partOf("lti_members.trainee_id"))
      .addColumn("expires_at", TIME, required),
    table("instructor_accounts")
      .addColumn("issuer", "text", required)
      .addColumn("subject", "text", required)
      .addColumn("email", "text")
      .addColumn("instructor_id", "text", partOf("instructors.id"))
      .addPrimaryKeyConstraint("instructor_accounts_key", ["issuer", "subject"]),
    table("outbox")
      .addColumn("id", "text", key)
      .addColumn("channel", "text", required)
      .addColumn("trainee_id", "text", partOf("trainees.id"))
      .addColumn("column_id", "text", (column) => column.references("lti_columns.id").onDelete("cascade"))
      .addColumn("call_id", "text", (column) => column.references("calls.id").onDelete("set null"))
      .addColumn("wanted", "text")
      .addColumn("progress", "text")
      .addColumn("revision", "integer", (column) => column.notNull().defaultTo(0))
      .addColumn("due_at", TIME)
      .addColumn("leased_until", TIME, (column) => column.notNull().defaultTo(0))
      .addColumn("failures", "integer", (column) => column.notNull().defaultTo(0))
      .addColumn("problem", "text"),
    index("lti_columns_by_assignment", "lti_columns", ["assignment_id"]),
    index("passes_by_time", "passes", ["expires_at"]),
    index("outbox_by_time", "outbox", ["channel", "due_at", "call_id"]),
    index("outbox_by_trainee", "outbox", ["trainee_id"]),
    index("outbox_by_call", "outbox", ["call_id"]),
  ];
  for (const step of steps) await step.execute();
}
