import type { Activity } from "./activity.ts";

/** What the call has shown of how this trainee pauses. */
export interface Habits {
  /** The latest silences after which they went on, in milliseconds. */
  pauses: readonly number[];
  /** For each of the latest turns, whether it was taken too soon. */
  tooSoon: readonly boolean[];
}

export const NO_HABITS: Habits = { pauses: [], tooSoon: [] };

export const WAIT_MS = { least: 220, most: 1500 } as const;
/** The log odds of an ending at which he waits least. Raising it trades a longer gap for fewer cut-ins. */
export const DEFAULT_CAUTION = 0.25;
/** The log odds at which he waits out an ordinary pause between sentences, and no longer. */
export const BETWEEN_SENTENCES = -1.25;

/** Before a trainee has been heard, they are taken to have made this many pauses of this length. */
const USUAL_PAUSES = { count: 4, ms: 450 };
/** A shorter silence is part of a word. */
const SHORTEST_PAUSE_MS = 150;
const [PAUSES_KEPT, TURNS_KEPT] = [12, 4];
/** Signs of going on that synthetic speech cannot teach, in log odds. */
const AGAINST = { brokenWord: 4, cutIn: 1 };
/** So many show no habit, beyond the pause itself, which is counted with the others. */
const CHANCE_CUT_INS = 1;

/**
 * How long a silence has to last before he answers. The chance that a pause outlasts a wait falls off
 * exponentially, at a rate set by the speaker's usual pause, so the best wait is a straight line in the log odds.
 */
export function patienceMs(
  logOdds: number,
  caution: number,
  { stirred, brokeOff }: Activity,
  { pauses, tooSoon }: Habits,
): number {
  const usualMs =
    pauses.reduce((sum, ms) => sum + ms, USUAL_PAUSES.count * USUAL_PAUSES.ms) /
    (pauses.length + USUAL_PAUSES.count);
  const cutIns = tooSoon.filter(Boolean).length;
  const against =
    Number(brokeOff) * AGAINST.brokenWord + (cutIns > CHANCE_CUT_INS ? cutIns * AGAINST.cutIn : 0);
  // People draw breath for their next sentence, however finished the last one sounded.
  const odds = stirred ? Math.min(logOdds, BETWEEN_SENTENCES) : logOdds;
  return Math.min(WAIT_MS.most, WAIT_MS.least + usualMs * Math.max(0, caution + against - odds));
}

export function afterPause(habits: Habits, ms: number): Habits {
  if (ms < SHORTEST_PAUSE_MS) return habits;
  return { ...habits, pauses: [...habits.pauses, Math.min(ms, WAIT_MS.most)].slice(-PAUSES_KEPT) };
}

/** A turn that `revises` the one before shows that he took that one too soon. */
export function afterTurn(habits: Habits, revises: boolean): Habits {
  const earlier = revises ? habits.tooSoon.slice(0, -1) : habits.tooSoon;
  return { ...habits, tooSoon: [...earlier, revises].slice(-TURNS_KEPT) };
}
