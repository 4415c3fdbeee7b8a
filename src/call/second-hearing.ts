import type { LinePart } from "../actor/actor.ts";
import type { Doubt, Evidence, Reading } from "../spine/moves.ts";
import type { State } from "../spine/state.ts";

export interface Reheard {
  text: string;
  /** Even these words are too uncertain for a grave reading to stand on. */
  garbled: boolean;
}

/** A slower and more careful recogniser that is hearing a spoken turn again. */
export interface SecondHearing {
  /** Its words, or null if they cannot be had within a pause that a caller would bear. */
  soon(): Promise<Reheard | null>;
  /** Has `revise` called with its words, whenever they come. */
  later(revise: (heard: Reheard) => Promise<void>): void;
  /** Whether so little of his turn `n` has been played that he could still say `parts` in its place. */
  mayReplace(n: number, parts: readonly LinePart[]): boolean;
}

function isAbuse(evidence: Evidence): evidence is Evidence & { move: Doubt["id"] } {
  return evidence.move === "threat" || evidence.move === "insult" || evidence.move === "shaming";
}

function graveFindings({ errors = [], promises, evidence }: Reading): Doubt[] {
  const found = [
    ...errors,
    ...promises
      .filter(({ deliverable }) => deliverable === false)
      .map((span) => ({ ...span, id: "false_promise" as const })),
    ...evidence.filter(isAbuse).map((span) => ({ ...span, id: span.move })),
  ];
  return found.map(({ id, start, end, text }) => ({ id, start, end, text }));
}

export function isGrave(reading: Reading): boolean {
  return graveFindings(reading).length > 0;
}

/** The reading with each grave finding made a doubt, which neither earns nor costs. */
export function inDoubt(reading: Reading): Reading {
  return {
    ...reading,
    evidence: reading.evidence.filter((evidence) => !isAbuse(evidence)),
    promises: reading.promises.filter(({ deliverable }) => deliverable !== false),
    errors: [],
    doubts: [...(reading.doubts ?? []), ...graveFindings(reading)],
  };
}

/** Whether a revision would undo what he has since been heard to do or tell. */
export function undoesHisActs(before: State, after: State): boolean {
  const earned = ({ reveals }: State): number => reveals.filter(({ unearned }) => !unearned).length;
  return (
    earned(after) < earned(before) ||
    after.bargain.outcomes.length < before.bargain.outcomes.length ||
    after.bargain.deals.length < before.bargain.deals.length
  );
}
