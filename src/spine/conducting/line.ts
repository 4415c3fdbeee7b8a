// Puts his next line together from a reply, an initiative and any warning that time is short.
import { type Act, actsOfType } from "../acts.ts";
import { isResolved } from "../bargaining/outcomes.ts";
import { benefit } from "../effects.ts";
import type { PromptEvent } from "../events.ts";
import { actsDone } from "../heard.ts";
import type { MoverId } from "../moves.ts";
import { type Rules, STANCES, type StanceId } from "../rules.ts";
import type { State } from "../state.ts";
import { initiative, type Room } from "./initiative.ts";

const BRIEF: readonly Act["type"][] = [
  "confirm",
  "acknowledge",
  "shrug",
  "agree",
  "disagree",
  "forgive",
  "muse",
  "believe",
  "accept_limit",
  "respond",
];
const FULL: readonly Act["type"][] = [
  "tell",
  "retell",
  "deflect",
  "evade",
  "answer",
  "own_feeling",
  "correct_name",
  "elaborate",
];
const FRIENDLY: readonly MoverId[] = [
  "introduction",
  "apology",
  "affirmation",
  "i_message",
  "honest_limit",
  "promise",
  "encourager",
];
/** These wait for an answer, so nothing may follow them. */
const ASKING: readonly Act["type"][] = [
  "demand",
  "ask",
  "test",
  "counter",
  "check_promise",
  "raise_step",
  "say_back",
  "ask_meaning",
  "invite",
];

const STANDING_ALONE: readonly Act["type"][] = ["repeat", "answer_screening", "fall_silent", "insist"];

function roomAfter(reply: readonly Act[]): Room {
  const said = reply.filter(({ type }) => type !== "nod");
  const [only] = said;
  if (!only || said.some((act) => "outcome" in act || [...ASKING, ...STANDING_ALONE].includes(act.type)))
    return "none";
  if (said.filter(({ type }) => FULL.includes(type)).length > 1) return "for_free_fact";
  if (said.length > 1)
    return said.every(({ type }) => BRIEF.includes(type) || FULL.includes(type)) ? "little" : "for_free_fact";
  // He leaves the trainee room to go back to what was passed over.
  if (only.type === "react" && only.to === "brushed_past") return "none";
  if (only.type === "react") return FRIENDLY.includes(only.to) ? "plenty" : "for_free_fact";
  if (BRIEF.includes(only.type)) return "plenty";
  return FULL.includes(only.type) ? "little" : "for_free_fact";
}

/** A few words as his stance changes, where the reply is alone and in the same key. */
function shift(from: StanceId, to: StanceId, [reply, ...rest]: readonly Act[]): Act[] {
  const rising = STANCES.indexOf(to) < STANCES.indexOf(from);
  const isAffronted = reply?.type === "react" && !FRIENDLY.includes(reply.to);
  const fits = rising ? isAffronted : reply?.type === "confirm" || reply?.type === "muse";
  return from !== to && fits && rest.length === 0 ? [{ type: "shift", stance: to, rising }] : [];
}

/** The warning waits a turn rather than tread on a disclosure, and he gives none while they are getting somewhere. */
function withWarning(state: State, acts: Act[]): Act[] {
  const isDelicate =
    actsOfType(acts, "tell", "disclose", "answer_screening", "perform", "accept", "repeat").length > 0;
  const isOwed = state.windingDown && actsDone(state, "warn_of_time").length === 0;
  if (!isOwed || isDelicate || state.bargain.plan) return acts;
  const warning: Act = { type: "warn_of_time" };
  return acts.some(({ type }) => ASKING.includes(type)) ? [warning, ...acts] : [...acts, warning];
}

/** His line after the trainee's turn, which is the latest in `state`. He was in stance `from` before it. */
export function lineAfterTurn(rules: Rules, state: State, from: StanceId, reply: Act[]): Act[] {
  if (state.agitation > rules.ruptureAbove) return [{ type: "hang_up" }];
  if (isResolved(rules, state)) return reply;
  const effects = state.turns.at(-1)?.effects ?? [];
  const feelsHeard =
    effects.some((effect) => benefit(effect) > 0) && effects.every((effect) => benefit(effect) >= 0);
  const added = initiative(rules, state, roomAfter(reply), feelsHeard);
  const isSaidAlready = added?.type === "tell" && actsOfType(reply, "tell").length > 0;
  const acts = added && !isSaidAlready ? [...reply.filter(({ type }) => type !== "muse"), added] : reply;
  return withWarning(state, [...shift(from, state.stance, acts), ...acts]);
}

/** His line when nobody has taken a turn. A pause that was left for him draws him on. */
export function lineAfterPrompt(rules: Rules, state: State, cause: PromptEvent["cause"]): Act[] {
  if (cause === "wind_down" || state.lineDown) return state.acts;
  if (cause === "unheard") return [{ type: "ask_again" }];
  const wasPause = state.turns.at(-1)?.effects.some(({ mover }) => mover === "pause");
  const drawnOn = wasPause ? initiative(rules, state, "plenty", true) : undefined;
  return withWarning(state, [drawnOn ?? { type: "break_silence" }]);
}
