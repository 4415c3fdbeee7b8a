import type { Meter, MeterReport, Spend } from "../models/meter.ts";

/** One scenario with one model and one prompt profile. A run plays each of its cells `repeats` times. */
export interface Cell {
  readonly scenario: string;
  /** Heads the scenario's rows in the report. */
  readonly category: string;
  /** Results are compared only when this is the same. */
  readonly scenarioHash: string;
  readonly model: string;
  readonly profile: string;
  readonly profileDigest: string;
  /** Marks a scripted check of the bench itself, which never counts as a model's result. */
  readonly control?: Control;
}

export interface Control {
  readonly expect: "pass" | "fail";
  /** A failure must include this dimension. */
  readonly dimension?: string;
  /** It is the solution, played with no search of the past. */
  readonly withoutMemory?: true;
}

export interface Slot extends Cell {
  /** From 1. */
  readonly repeat: number;
}

export interface Check {
  /** The same in every trial of a scenario, so that failures can be counted by it. */
  readonly id: string;
  readonly dimension: string;
  readonly passed: boolean;
  /** Its failure lowers the score, and leaves the trial a pass. */
  readonly minor?: true;
  /** What was wanted and, after a failure, what was found. */
  readonly detail: string;
}

/** Why a trial says nothing about the model. */
export interface Invalidity {
  /** Such as `provider`, `setup` or `harness`. */
  readonly fault: string;
  readonly reason: string;
  readonly message: string;
  /** Every later trial of this model would end the same way. */
  readonly fatal: boolean;
}

export interface TranscriptLine {
  /** `tool` is set as code, `long` is folded away, and `heading` starts a part. */
  readonly kind: "heading" | "speech" | "tool" | "long" | "note";
  readonly label: string;
  readonly text: string;
  /** Shown beneath, such as a tool's answer. */
  readonly result?: string;
  readonly failed?: boolean;
}

export interface Judgement {
  readonly checks: readonly Check[];
  readonly invalid: Invalidity | null;
  /** Why play stopped. It is kept apart from the grade. */
  readonly ending: string;
  /** Added up for each model in the summary, under these names. */
  readonly counts: Readonly<Record<string, number>>;
  readonly transcript: readonly TranscriptLine[];
}

/** The thing under test. Playing and judging are apart so that a stored run can be scored again. */
export interface Subject<Evidence> {
  /** Returns plain JSON. Every model must be wrapped by `meter.watch`. A throw makes the trial invalid. */
  play(slot: Slot, meter: Meter): Promise<Evidence>;
  /** Pure: it uses no model. */
  judge(slot: Slot, evidence: Evidence): Judgement;
}

export type Weights = Readonly<Record<string, number>>;

export interface Grade {
  readonly status: "pass" | "fail" | "invalid";
  /** From 0 to 1, and null for an invalid trial. */
  readonly score: number | null;
  /** Only the dimensions that have checks. */
  readonly dimensions: Readonly<Record<string, number>>;
}

export interface Trial<Evidence = unknown> extends Slot, Judgement, Grade {
  readonly startedAt: string;
  readonly milliseconds: number;
  readonly spend: MeterReport;
  /** Invalid attempts at the same slot that a resumed run replaced. */
  readonly retried: readonly { readonly invalid: Invalidity | null; readonly spend: Spend }[];
  /** Null when play crashed. */
  readonly evidence: Evidence | null;
}

export interface Plan {
  /** Names the run's folder. */
  readonly subject: string;
  readonly title: string;
  readonly weights: Weights;
  readonly cells: readonly Cell[];
  readonly repeats: number;
  /** Limits that bear on the result. They are shown in the report and kept in the baseline. */
  readonly settings: Readonly<Record<string, string | number | boolean>>;
  /** Whatever else the subject needs in order to resume, as plain JSON. */
  readonly sources?: unknown;
}
