import type { Reading } from "../spine/moves.ts";

export interface ExampleGroup {
  id: string;
  examples: readonly string[];
}

export interface RequestGroup extends ExampleGroup {
  /** It is a step of a plan, and not an outcome. */
  isStep?: boolean;
}

/** What a scenario teaches the reader, all by example sentences. A `Scenario` is one. */
export interface Lessons {
  /** What the trainee is told before the call. */
  dispatch?: string;
  facts: readonly { id: string; asks: readonly string[]; vagueAsks: readonly string[]; is?: string }[];
  promises: readonly (ExampleGroup & {
    deliverable: boolean;
    refers?: boolean;
    decision?: { approved: boolean };
  })[];
  topics: readonly ExampleGroup[];
  /** Statements that are false in this story. */
  untruths?: readonly ExampleGroup[];
  /** Things that he can be asked to do. */
  requests?: readonly RequestGroup[];
  concerns?: readonly {
    id: string;
    examples: readonly string[];
    cues: readonly { say: string; pickUp?: string }[];
    /** What he says once it is recognised. */
    opens?: readonly { say: string; pickUp?: string }[];
  }[];
  people?: readonly { called: string; pronoun: "he" | "she"; words: readonly string[] }[];
}

export interface TurnToRead {
  text: string;
  /** What the character has said since the trainee's last turn. */
  previous?: string;
  /** His lines before that, oldest first: a summary may reflect any of them. */
  earlier?: readonly string[];
  /** The kind of promise that his last line asked for, where its author said so. */
  sought?: string;
  /** The hints that he has dropped at his concerns, in the words that he used. */
  cues?: readonly { concern: string; text: string }[];
  /** The ids of the facts that he has told. */
  told?: readonly string[];
  /** What the trainee has been told since the call began, other than by him. Without it, this is no call. */
  news?: readonly string[];
  /** The ids of the outcomes that have been reached. */
  done?: readonly string[];
  /** He has begun to agree to the steps of a plan. */
  isPlanning?: boolean;
  /** The trainee has understood one of his concerns, and has made no critical error. */
  hasListened?: boolean;
  /** The text came from a recogniser, which can hear "can't" as "can". */
  spoken?: boolean;
}

export interface Reader {
  readonly name: string;
  read(turn: TurnToRead): Promise<Reading>;
}

/** Gives the reader for a scenario. What it prepares is kept, so asking again for the same object is free. */
export type ReaderSource = (lessons: Lessons) => Promise<Reader>;
