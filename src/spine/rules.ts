import type { Feeling, MoverId } from "./moves.ts";

/** From most agitated to least. */
export const STANCES = ["frantic", "hostile", "guarded", "listening", "open"] as const;
export type StanceId = (typeof STANCES)[number];

export const RISK_LEVELS = ["none", "low", "medium", "high"] as const;
export type RiskLevel = (typeof RISK_LEVELS)[number];

export interface Mood {
  agitation: number;
  trust: number;
}

export interface Mover extends Mood {
  backfires?: Mood & { belowTrust: number };
}

export interface FactRule {
  id: string;
  price: number;
  volunteers?: number;
  is?: "name" | "demand";
  /** A fact that has any needs a precise question. */
  vagueAsks: readonly string[];
}

/** The spine counts lines, to know when he has no more to say, and never reads them. */
type Lines = readonly unknown[];

export interface ConcernRule {
  id: string;
  feeling: Feeling;
  cues: Lines;
  more: Lines;
}

export interface PromiseRule {
  id: string;
  label: string;
  deliverable: boolean;
  /** It is a thing that has to be brought to him. */
  delivery?: { takes: number; text: string };
  /** It should be given only for something. */
  concession: boolean;
  /** It is a promise to put his request to whoever decides. */
  refers: boolean;
  /** What whoever decides says about it. */
  decision?: { takes: number; approved: boolean; text: string };
}

export interface Conditions {
  trustAtLeast: number;
  agitationAtMost: number;
  concerns: number;
  /** He must have been asked about suicide. */
  screened: boolean;
  facts: readonly string[];
  outcomes: readonly string[];
}

export interface OutcomeRule {
  id: string;
  needs: Conditions;
  /** The kinds of promise that he takes in exchange. With none, he gives it freely. */
  wants: readonly string[];
  /** The facts that cannot stay hidden once he has done it. */
  tells: readonly string[];
  steps: readonly { id: string; settledBy?: string; anyTime?: boolean }[];
  /** It exists only at these levels of suicide risk. */
  risk?: readonly RiskLevel[];
}

export interface DeadlineRule {
  id: string;
  label: string;
  /** The seconds into the call from which he may set it, and how many it then runs. */
  from: number;
  runs: number;
  /** The outcome that makes it moot. */
  unless?: string;
  agitation: number;
  text: string;
}

/** The part of a scenario that the spine reads. */
export interface Rules {
  start: Mood;
  clock: { seconds: number };
  ruptureAbove: number;
  /** How often the trainee may ring back after he has hung up. */
  ringBacks: number;
  stabilised: { agitationAtMost: number; trustAtLeast: number; concerns: number };
  diminishing: number;
  movers: Partial<Record<MoverId, Mover>>;
  stances: Record<StanceId, { from: number }>;
  facts: readonly FactRule[];
  feelings: readonly Feeling[];
  concerns: readonly ConcernRule[];
  concernsInPlay: number;
  topics: readonly { id: string; stirs?: "calms" | "provokes" }[];
  promises: readonly PromiseRule[];
  outcomes: readonly OutcomeRule[];
  deadlines: readonly DeadlineRule[];
  lines: { pushes: Lines };
  risk: { levels: readonly RiskLevel[] };
}
