import type { Act } from "../acts.ts";
import type { Settled } from "../commitments.ts";
import type { Gist } from "../gists.ts";
import type { Listening } from "../listening.ts";
import { type MoverId, movesOf, type Reading } from "../moves.ts";
import type { Effect } from "../state.ts";

/** A trainee's turn, and what the spine made of it. */
export interface Weighed {
  text: string;
  reading: Reading;
  listening: Listening;
  settled: Settled;
  effects: readonly Effect[];
  /** His answers to its requests and offers. */
  bargaining: readonly Act[];
  /** The topic that calmed or provoked him. */
  stirred: string | undefined;
  contradicts: boolean;
}

export function happened({ effects, reading }: Weighed, mover: MoverId): boolean {
  return effects.some((effect) => effect.mover === mover) || movesOf(reading).some((move) => move === mover);
}

export function gistOf({ gist }: Reading): Gist | null {
  return gist === "unsure" ? null : gist;
}

/** These ask nothing of him, even when they are put as an invitation. */
const FOR_HIS_SAKE: readonly Gist[] = ["care", "offer", "suggestion", "no_hurry", "hold_on", "ask_leave"];

export function isForHisSake(gist: Gist | null): boolean {
  return gist !== null && FOR_HIS_SAKE.includes(gist);
}
