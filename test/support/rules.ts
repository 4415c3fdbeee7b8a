import { factsToTell } from "../../src/spine/acts.ts";
import type { CallEvent } from "../../src/spine/events.ts";
import type { Rules } from "../../src/spine/rules.ts";
import type { State } from "../../src/spine/state.ts";
import { initialState, step } from "../../src/spine/step.ts";
import { dueHappenings } from "../../src/spine/world.ts";

/** What a story has when it says nothing of concerns or bargaining. */
export const UNADORNED = {
  clock: { seconds: 3600 },
  ringBacks: 0,
  feelings: [],
  concerns: [],
  concernsInPlay: 3,
  topics: [],
  promises: [],
  outcomes: [],
  deadlines: [],
  lines: { pushes: [] },
  risk: { levels: [] },
} satisfies Partial<Rules>;

/** Rules with round numbers, for testing the spine with no reader and no actor. */
export const PLAIN_RULES: Rules = {
  ...UNADORNED,
  start: { agitation: 60, trust: 10 },
  ruptureAbove: 95,
  stabilised: { agitationAtMost: 40, trustAtLeast: 30, concerns: 2 },
  diminishing: 1,
  movers: {
    reflection: { agitation: -8, trust: 8 },
    emotion_label: { agitation: -8, trust: 8 },
    open_question: { agitation: -4, trust: 4 },
    closed_question: { agitation: -1, trust: 2 },
    directive: { agitation: 6, trust: -6 },
    threat: { agitation: 20, trust: -15 },
    concern: { agitation: -6, trust: 6 },
    wrong_reflection: { agitation: 5, trust: -5 },
    repair: { agitation: -4, trust: 4 },
    talked_past: { agitation: 3, trust: -4 },
    brushed_past: { agitation: 3, trust: -4 },
    passed_over: { agitation: 1, trust: -1 },
    pressing: { agitation: 3, trust: -3 },
    wrong_name: { agitation: 3, trust: -4 },
    sore_subject: { agitation: 6, trust: 0 },
    calming_subject: { agitation: -6, trust: 0 },
    time_pressure: { agitation: 9, trust: -6 },
    rushing: { agitation: 6, trust: -5 },
    broken_deal: { agitation: 14, trust: -18 },
    kept_deal: { agitation: -4, trust: 4 },
  },
  stances: {
    frantic: { from: 85 },
    hostile: { from: 65 },
    guarded: { from: 45 },
    listening: { from: 25 },
    open: { from: 0 },
  },
  facts: [{ id: "secret", price: 15, vagueAsks: [] }],
};

function answered(rules: Rules, state: State): State {
  if (state.acts.length === 0) return state;
  const last = state.acts.at(-1);
  const line: CallEvent = {
    type: "character",
    text: "Words of his.",
    lineIds: [],
    source: "authored",
    reveals: factsToTell(state.acts),
    seeks: last?.type === "demand" ? "anything" : undefined,
    did: state.acts.map((act) => ({ act, text: `Words for ${act.type} ${state.turns.length}.` })),
  };
  return step(rules, state, { ...line, seq: 0, at: state.at });
}

/** Plays events 15 s apart, with a stand-in actor who does every act, and with whatever falls due between them. */
export function converse(
  rules: Rules,
  events: readonly CallEvent[],
  seed = 0,
  from = initialState(rules, seed),
): State {
  let state = answered(rules, from);
  for (const event of events) {
    const at = state.at + 15_000;
    for (let due = dueBy(rules, state, at); due; due = dueBy(rules, state, at))
      state = answered(rules, step(rules, state, { ...due.event, seq: 0, at: Math.max(due.at, state.at) }));
    state = answered(rules, step(rules, state, { ...event, seq: 0, at }));
  }
  return state;
}

function dueBy(rules: Rules, state: State, at: number) {
  return state.endCause ? undefined : dueHappenings(rules, state).find((due) => due.at <= at);
}

/** The types of the acts in his latest line. */
export function lastSaid(state: State): string[] {
  const line = state.turns.findLast(({ event }) => event.type === "character")?.event;
  return line?.type === "character" ? (line.did ?? []).map(({ act }) => act.type) : [];
}
