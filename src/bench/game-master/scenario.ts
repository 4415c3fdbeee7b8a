import { z } from "zod";
import {
  type Campaign,
  type GameEvent,
  pinnedDiceSchema,
  type Setup,
  setupSchema,
} from "../../table/index.ts";
import { contractSchema, toolName } from "./contract.ts";

const text = z.string().trim().min(1);
const callSchema = z.strictObject({ name: toolName, input: z.record(z.string(), z.unknown()).default({}) });
export type ScriptedCall = z.infer<typeof callSchema>;

const turnSchema = z.strictObject({
  /** What each character posts before the game master's turn. Anyone else who has the floor yields. */
  players: z.record(text, text).default({}),
  dice: pinnedDiceSchema.optional(),
  contract: contractSchema,
  /** Calls that meet the contract. The controls are made from them, and no model sees them. */
  solution: z.array(callSchema).min(1).max(30),
});
export type ScenarioTurn = z.infer<typeof turnSchema>;

export const scenarioSchema = z.strictObject({
  category: text.default("custom"),
  about: text,
  /** A shipped campaign's id, or a path from the scenario's folder. */
  campaign: text.optional(),
  /** What was said before: a shipped history's id, or a path from the scenario's folder. */
  history: text.optional(),
  setup: setupSchema.default({}),
  turns: z.array(turnSchema).min(1).max(20),
});
export type ScenarioFile = z.infer<typeof scenarioSchema>;

export interface Scenario extends Omit<ScenarioFile, "campaign"> {
  /** The file's name. */
  readonly id: string;
  /** What loads it again: its id if it ships with Parley, and otherwise its absolute path. */
  readonly source: string;
  readonly campaign: Campaign;
  /** The history, as a log. */
  readonly past: readonly GameEvent[];
  /** Covers what the model is shown. A stored trial can be scored again while this is the same. */
  readonly stagingHash: string;
  /** Covers the contracts too. */
  readonly hash: string;
}

/** The first turn's posts and dice are part of the starting position. */
export function openingOf({ setup, turns }: Pick<ScenarioFile, "setup" | "turns">): Setup {
  return { ...setup, posts: { ...setup.posts, ...turns[0]?.players }, dice: turns[0]?.dice ?? setup.dice };
}
