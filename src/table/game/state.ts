import { z } from "zod";
import { BOONS } from "../campaign.ts";
import { diceSchema } from "../rules/dice.ts";
import { RULES } from "../rules/ruleset.ts";

const count = z.int().min(0);
const ids = z.array(z.string());

const characterSchema = z.object({
  id: z.string(),
  name: z.string(),
  /** HP left. At 0 the character is down. */
  hp: count,
  /** Slots marked. */
  stress: count.max(RULES.stressSlots),
  hope: count.max(RULES.hope.cap),
  /** Slots left. */
  armour: count,
  /** The player's standing choice to spend armour on a blow. */
  marksArmour: z.boolean(),
  ledTagTeam: z.boolean(),
  boons: z.array(z.object({ source: z.string(), kind: z.enum(BOONS), amount: z.int() })),
});

const sceneSchema = z.object({
  id: z.string(),
  name: z.string(),
  description: z.string(),
  roster: ids,
  open: z.boolean(),
});

const adversarySchema = z.object({
  id: z.string(),
  name: z.string(),
  kind: z.string(),
  sceneId: z.string(),
  hp: count,
  notes: z.string(),
});

export const TONES = ["neutral", "progress", "consequence"] as const;
export const PACES = ["manual", "each_roll", "by_outcome", "each_rest"] as const;
export const LOOPS = ["none", "reset", "grow", "shrink"] as const;

const countdownSchema = z.object({
  id: z.string(),
  name: z.string(),
  tone: z.enum(TONES),
  pace: z.enum(PACES),
  loop: z.enum(LOOPS),
  start: z.int().min(1),
  /** It has triggered at 0. */
  value: count,
});

const phaseSchema = z.object({
  acting: ids.min(1),
  /** A `kept` post was made before the players took the floor. A later one adds to it, and does not replace it. */
  posts: z.array(z.object({ characterId: z.string(), text: z.string(), kept: z.boolean().optional() })),
  yielded: ids,
});

const pauseSchema = z.object({
  reason: z.string(),
  posts: z.array(z.object({ author: z.string(), text: z.string() })),
  /** Character ids, and `gm`. */
  ready: ids,
});

/** All that can change, apart from the log. Sheets and stat blocks stay in the campaign. */
export const stateSchema = z.object({
  status: z.enum(["playing", "between_sessions", "finished"]),
  session: z.int().min(1),
  act: z.int().min(1),
  characters: z.array(characterSchema).min(1),
  fear: count.max(RULES.fear.cap),
  /** `gm`, `players`, or the character who last acted. */
  spotlight: z.string(),
  scenes: z.array(sceneSchema),
  activeSceneId: z.string().nullable(),
  adversaries: z.array(adversarySchema),
  countdowns: z.array(countdownSchema),
  phase: phaseSchema.nullable(),
  pause: pauseSchema.nullable(),
  /** Who has made an action roll since the players last had the floor. */
  rolled: ids,
  documents: z.array(z.object({ path: z.string(), content: z.string() })),
  dice: diceSchema,
});

export type GameState = z.infer<typeof stateSchema>;
export type Character = z.infer<typeof characterSchema>;
export type Scene = z.infer<typeof sceneSchema>;
export type Adversary = z.infer<typeof adversarySchema>;
export type Countdown = z.infer<typeof countdownSchema>;
export type Phase = z.infer<typeof phaseSchema>;
export type Pause = z.infer<typeof pauseSchema>;

export const MODES = [
  "opening",
  "scene",
  "review",
  "players",
  "paused",
  "between_sessions",
  "finished",
] as const;
export type Mode = (typeof MODES)[number];

export function modeOf(state: GameState): Mode {
  if (state.status !== "playing") return state.status;
  if (state.pause) return "paused";
  if (state.phase) return awaited(state.phase).length > 0 ? "players" : "review";
  return state.activeSceneId === null ? "opening" : "scene";
}

export function awaited(phase: Phase): string[] {
  return phase.acting.filter((id) => !phase.yielded.includes(id));
}

export function playersReady(state: GameState): boolean {
  return state.characters.every(({ id }) => state.pause?.ready.includes(id));
}

/** Whether play is waiting for the game master to take a turn. */
export function gameMasterIsDue(state: GameState): boolean {
  const mode = modeOf(state);
  if (mode === "paused") return playersReady(state) || state.pause?.posts.at(-1)?.author !== "gm";
  return mode === "opening" || mode === "scene" || mode === "review";
}

export function adversariesInScene(state: GameState): Adversary[] {
  return state.adversaries.filter((adversary) => adversary.sceneId === state.activeSceneId);
}

export function hasStandingAdversary(state: GameState): boolean {
  return adversariesInScene(state).some((adversary) => adversary.hp > 0);
}
