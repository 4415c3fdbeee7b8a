import type { Generated, Kysely } from "kysely";
import type { ConnectTables } from "./connect/tables.ts";
import type { StoryTables } from "./story-tables.ts";

export type Outcome = "passed" | "not_yet";

export type ReviewKind = "mark" | "doubt" | "error";
export type ReaderSaid = "yes" | "no" | "doubt";

export const ASSIGNMENT_KINDS = ["practice", "assessment"] as const;
export type AssignmentKind = (typeof ASSIGNMENT_KINDS)[number];

/**
 * A call with a misheard mark that waits for an instructor; one that counts and has no grade; such a one with a
 * fault in it; one with a doubt that waits for an instructor.
 */
export const FLAGS = ["waiting", "ungraded", "stood", "doubt"] as const;
export type Flag = (typeof FLAGS)[number];

/** Times are milliseconds since 1970. Structured values are JSON in text columns, which every database has. */
export interface Tables extends StoryTables, ConnectTables {
  scenarios: { hash: string; body: string };
  calls: {
    id: string;
    token_hash: string;
    scenario_id: string;
    scenario_hash: string;
    seed: number;
    transport: string;
    engine_version: string;
    /** The trainee's id; null for a call made with the shared code. */
    owner: string | null;
    forked_from: string | null;
    forked_at_turn: number | null;
    status: "live" | "ended";
    created_at: number;
    /** When it was first connected, which starts its clock. */
    started_at: number | null;
    ended_at: number | null;
    /** The server that runs it. Null while it waits for a connection, which it does until `lease_until`. */
    lease_holder: string | null;
    lease_until: number;
    brief: string | null;
    review: string | null;
  };
  events: { call_id: string; seq: number; body: string };
  attempts: { key: string; count: number; expires_at: number };
  spent_tickets: { id: string; expires_at: number };
  table_saves: { id: string; body: string };
  /** A game's seats and its last failed turn, as JSON. */
  table_status: { save_id: string; body: string };
  /** For a game that was begun with a personal code. */
  table_owners: { save_id: string; trainee_id: string };
  settings: { name: string; value: string };
  /** One who has only ever used the server's desk code has no code of their own. */
  instructors: { id: string; name: string; code_hash: string | null };
  sign_ins: { token_hash: string; instructor_id: string; expires_at: number };
  /** `seconds` is the length of its calls; null leaves that to each scenario. */
  cohorts: { id: string; name: string; seconds: number | null; created_at: number };
  trainees: {
    id: string;
    cohort_id: string;
    name: string;
    /** An email address or staff number; it may be empty. */
    reference: string;
    /** What tells two people in a cohort apart, so that a roster can be imported twice. */
    identity: string;
    code_hash: string;
    revoked_at: number | null;
    expires_at: number | null;
    allowance: number | null;
    /** Refunded ones too. */
    calls_made: Generated<number>;
  };
  decisions: {
    id: string;
    trainee_id: string;
    outcome: Outcome;
    note: string;
    author: string;
    created_at: number;
  };
  /** Decisions from before trainees could read the reasons. */
  private_reasons: { decision_id: string };
  assignments: {
    id: string;
    cohort_id: string;
    title: string;
    kind: AssignmentKind;
    /** The ids of its scenarios. */
    stories: string;
    due_at: number | null;
    /** At each story; null for any number. */
    attempts: number | null;
    standard: number;
    created_at: number;
  };
  /** An attempt at an assignment. It outlasts a call that is erased for its age, as a grade has to. */
  assigned_calls: {
    call_id: string;
    assignment_id: string;
    trainee_id: string;
    scenario_id: string;
    /** Which of the attempts allowed it takes. It is unique, so two servers cannot both give the last. */
    slot: number;
    created_at: number;
    ended: 0 | 1;
    score: number | null;
  };
  /** What one trainee has been given beyond an assignment's own terms. */
  extensions: { assignment_id: string; trainee_id: string; extra_attempts: number; due_at: number | null };
  drill_calls: { call_id: string; drill_id: string };
  /** `call_id` is null until a caller gives its code, and `trainee_id` for the shared code. */
  coach_seats: {
    token_hash: string;
    code_hash: string;
    trainee_id: string | null;
    call_id: string | null;
    board: string;
    expires_at: number;
  };
  coach_notes: { id: string; seat: string; after_turn: number; text: string; created_at: number };
  handovers: { call_id: string; answers: string };
  /** What an instructor should look at in an ended call. Lower priorities come first. */
  review_items: {
    call_id: string;
    turn: number;
    kind: ReviewKind;
    label: string;
    cohort_id: string | null;
    priority: number;
    created_at: number;
  };
  /** Whether a label is true of a turn, by an instructor, beside what the reader first made of it. */
  rulings: { call_id: string; turn: number; label: string; reader_said: ReaderSaid; holds: 0 | 1 };
  summaries: {
    call_id: string;
    owner: string | null;
    cohort_id: string | null;
    scenario_id: string;
    created_at: number;
    /** What the record counts, which need not be the brief's score. */
    score: number | null;
    first_score: number | null;
    misheard: number;
    findings: string;
  };
  flags: { call_id: string; flag: Flag; owner: string | null };
  /** Summaries that were made under earlier rules, and wait to be made again. */
  stale_summaries: { call_id: string };
  /** A call that was given back to the allowance. The row outlasts the call. */
  refunds: { call_id: string; trainee_id: string };
  /** Whose share a live call is on. */
  seats: { call_id: string; client: string; taken_at: number };
  comments: { id: string; call_id: string; turn: number; text: string; author: string; created_at: number };
  regrades: { id: string; call_id: string; due_at: number };
  watches: { call_id: string; expires_at: number };
  cues: { id: string; call_id: string; event: string; author: string; expires_at: number };
}

export type Database = Kysely<Tables>;
