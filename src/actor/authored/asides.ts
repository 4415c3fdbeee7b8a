import { movesOf } from "../../spine/moves.ts";
import { chance } from "../../spine/seed.ts";
import { type State, turnsBy } from "../../spine/state.ts";
import { type LinePart, type Scene, textOf } from "../actor.ts";
import { cueOf } from "./cue.ts";
import type { Repertoire } from "./repertoire.ts";
import type { Reply } from "./reply.ts";

/** Only a reply shorter than this, in characters, leaves room to push a demand after it. */
const ROOM_FOR_PUSH = 90;
const PUSH_CHANCE = 0.35;
const TURNS_BETWEEN_PUSHES = 2;
const LEAVES_ROOM: readonly Reply["kind"][] = ["feeling", "subject", "general"];

/** A few words as his stance changes, where the reply that follows is in the same key. */
function leadIn(scene: Scene, repertoire: Repertoire, { kind }: Reply): LinePart | undefined {
  const shift = cueOf(scene, "stance");
  const stance = scene.scenario.stances[scene.state.stance];
  if (!shift) return undefined;
  if (shift.rising) return kind === "affront" ? repertoire.fresh(stance.rising) : undefined;
  return kind === "feeling" || kind === "general" ? repertoire.fresh(stance.settling) : undefined;
}

/** The kinds of promise that he has asked for already, or has had an answer on. */
function kindsRaised(state: State): Set<string | null | undefined> {
  return new Set([
    ...state.commitments.map(({ kind }) => kind),
    ...turnsBy(state, "trainee").flatMap(({ event }) => event.reading.limits),
    ...turnsBy(state, "character").map(({ event }) => event.seeks),
  ]);
}

function isMomentToPush(state: State, reply: Reply): boolean {
  const text = textOf(reply.parts);
  const heard = turnsBy(state, "trainee")
    .slice(-TURNS_BETWEEN_PUSHES)
    .map(({ event }) => event.reading);
  const pushedLately = turnsBy(state, "character")
    .slice(-TURNS_BETWEEN_PUSHES)
    .some(({ event }) => event.lineIds.some((id) => id.startsWith("lines.pushes.")));
  const delicate = heard.some((reading) => reading.asksAboutSuicide || movesOf(reading).includes("proposal"));
  const hasRoom = LEAVES_ROOM.includes(reply.kind) && text.length < ROOM_FOR_PUSH && !text.includes("?");
  return hasRoom && !pushedLately && !delicate && !state.windingDown;
}

function push({ scenario, state }: Scene, repertoire: Repertoire, reply: Reply): LinePart | undefined {
  const inclined = chance(state.seed, `push ${state.turns.length}`) < PUSH_CHANCE;
  if (!inclined || !isMomentToPush(state, reply)) return undefined;
  const raised = kindsRaised(state);
  return repertoire.freshWhere(scenario.lines.pushes, ({ seeks }) => !seeks || !raised.has(seeks));
}

/** The reply with at most one thing around it: a change of mood before, or a demand after. */
export function withAside(scene: Scene, repertoire: Repertoire, reply: Reply): LinePart[] {
  const lead = leadIn(scene, repertoire, reply);
  if (lead) return [lead, ...reply.parts];
  const tail = push(scene, repertoire, reply);
  return tail ? [...reply.parts, tail] : reply.parts;
}

/** His warning that the call is nearly over. It waits one turn rather than tread on a disclosure. */
export function windDownWarning(
  scene: Scene,
  repertoire: Repertoire,
  parts: LinePart[],
): LinePart | undefined {
  const { scenario, state } = scene;
  const { windDown } = scenario.lines;
  if (cueOf(scene, "wind_down")) {
    const latest = state.turns.at(-1)?.event;
    const grave = latest?.type === "trainee" && latest.reading.asksAboutSuicide;
    const disclosing = grave || parts.some(({ reveals }) => reveals.length > 0);
    return disclosing ? undefined : repertoire.fresh(windDown);
  }
  // A model that spoke last was given the cue itself, and warned in its own words.
  const spokeLast = turnsBy(state, "character").at(-1)?.event.source === "authored";
  const owed = state.windingDown && spokeLast && !repertoire.drewOn(windDown);
  return owed ? repertoire.fresh(windDown) : undefined;
}
