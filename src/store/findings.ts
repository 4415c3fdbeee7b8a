import type { CriticalErrorId } from "../spine/moves.ts";
import type { Ending } from "../spine/step.ts";
import type { Flag } from "./tables.ts";

/** Only a `graded` call has a score in the record. An `ungraded` one was stopped, or was too short. */
export type Counting = "graded" | "ungraded" | "cut_short" | "practice";

/** The little of a brief that lists and trends need, so that they never read a transcript. */
export interface Findings {
  title: string;
  ending: Ending;
  durationMs: number;
  traineeTurns: number;
  retry: boolean;
  /** The title of the drill, if it was one. */
  drill?: string;
  corrected: boolean;
  counting: Counting;
  /** The score that the trainee was shown. */
  briefScore: number | null;
  /** The turns that are marked as misheard, and still count until an instructor accepts that. */
  waiting: number[];
  /** For a call with no grade to show for it: the faults that stood when it ended. */
  stood: string[];
  /** Each metric as a percentage of its points; none for a call that was not graded. */
  skills: { label: string; percent: number }[];
  /** The kinds of false promise that were made, withdrawn or not. */
  falsePromises: string[];
  /** The checklist items that were not earned. */
  missed: string[];
  /** Each critical error that was made, taken back or not. */
  errors: CriticalErrorId[];
  omissions: number;
  /** How many grave readings are still in doubt. */
  doubts: number;
  /** The outcomes that were reached and credited. */
  outcomes: string[];
}

/** What the record holds of one call. */
export interface Entry {
  score: number | null;
  /** How many lines are marked as misheard, accepted or not. */
  misheard: number;
  flags: Flag[];
  findings: Findings;
}

/** Summaries from 0.1.0 lack some fields. Those for which these defaults are wrong are made again. */
export function parseFindings(json: string, score: number | null): Findings {
  const counting: Counting = score === null ? "ungraded" : "graded";
  return {
    counting,
    briefScore: score,
    waiting: [],
    stood: [],
    errors: [],
    omissions: 0,
    doubts: 0,
    outcomes: [],
    ...JSON.parse(json),
  };
}
