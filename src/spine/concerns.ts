import type { Act } from "./acts.ts";
import { trustWithheld } from "./grievances.ts";
import { actsDone } from "./heard.ts";
import type { ConcernRule, Rules } from "./rules.ts";
import type { State } from "./state.ts";
import { concernsInPlay } from "./temperament.ts";

/** Trust cannot pass this until a concern has been recognised. */
const MIDDLE = 50;

function ceilingAfter(recognised: number, inPlay: number): number {
  return inPlay === 0 ? 100 : MIDDLE + ((100 - MIDDLE) * recognised) / inPlay;
}

export function concernCount(rules: Rules): number {
  return Math.min(rules.concerns.length, rules.concernsInPlay);
}

/** Each concern that is recognised makes room for an equal share of the rest of his trust, and each grievance takes some. */
export function trustCeiling(
  rules: Rules,
  state: State,
  recognised: number = state.recognised.length,
): number {
  const inPlay = concernCount(rules);
  return ceilingAfter(recognised, inPlay) - (inPlay > 0 ? trustWithheld(state) : 0);
}

/** Whether as many concerns as this have been recognised, or all that he has. */
export function hasRecognised(rules: Rules, state: State, count: number): boolean {
  return state.recognised.length >= Math.min(count, concernCount(rules));
}

/** The concerns that an honest call must have recognised to reach the trust that this one starts at. */
export function recognisedAtStart(rules: Rules, seed: number): State["recognised"] {
  return concernsInPlay(rules, seed)
    .filter((_, before, all) => ceilingAfter(before, all.length) < rules.start.trust)
    .map(({ id }) => ({ concern: id, turn: 0 }));
}

export function isRecognised(state: State, concern: string): boolean {
  return state.recognised.some((one) => one.concern === concern);
}

export function isDisclosed(state: State, concern: string): boolean {
  return actsDone(state, "disclose").some(({ act }) => act.concern === concern);
}

export function timesCued(state: State, concern: string): number {
  return actsDone(state, "cue").filter(({ act }) => act.concern === concern).length;
}

/** The concern to hint at next: of those not yet recognised, the one that he has hinted at least. */
export function nextCue(rules: Rules, state: State): Act | undefined {
  const [concern] = concernsInPlay(rules, state.seed)
    .filter(({ id, cues }) => !isRecognised(state, id) && timesCued(state, id) < cues.length)
    .sort((a, b) => timesCued(state, a.id) - timesCued(state, b.id));
  return concern && { type: "cue", concern: concern.id };
}

/** A concern that was recognised, and that he has not yet had the chance to open up about. */
export function owedDisclosure(state: State): Act | undefined {
  const owed = state.recognised.find(({ concern, turn }) => turn > 0 && !isDisclosed(state, concern));
  return owed && { type: "disclose", concern: owed.concern };
}

export function timesElaborated(state: State, concern: string): number {
  return actsDone(state, "elaborate").filter(({ act }) => act.subject.id === concern).length;
}

/** What more he can say of a concern: only another hint, until it is recognised. */
export function moreOnConcern(rules: Rules, state: State, id: string): Act | undefined {
  const { cues, more } = rules.concerns.find((concern) => concern.id === id) as ConcernRule;
  if (!isRecognised(state, id))
    return timesCued(state, id) < cues.length ? { type: "cue", concern: id } : undefined;
  if (!isDisclosed(state, id)) return { type: "disclose", concern: id };
  return timesElaborated(state, id) < more.length
    ? { type: "elaborate", subject: { of: "concern", id } }
    : undefined;
}
