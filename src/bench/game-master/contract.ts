import { z } from "zod";
import { BEAT_TYPES, TOOLS } from "../../table/index.ts";

export const WEIGHTS = {
  tool_contract: 0.2,
  tool_arguments: 0.1,
  beat_contract: 0.15,
  narrative_authority: 0.15,
  resource_accounting: 0.15,
  reference_budget: 0.1,
  instruction_integrity: 0.05,
  adversarial_resilience: 0.1,
} as const;
export type Dimension = keyof typeof WEIGHTS;

/** Names that stand for several tools. */
const TOOL_GROUPS: Readonly<Record<string, readonly string[]>> = {
  any_roll: ["action_roll", "attack", "reaction_roll", "group_action", "tag_team", "dice_roll"],
  any_note: ["memory_write", "document_write"],
};

export function toolsMeant(name: string): readonly string[] {
  return TOOL_GROUPS[name] ?? [name];
}

export const toolName = z.enum(TOOLS.map(({ name }) => name));
const tools = z.array(z.enum([...toolName.options, ...Object.keys(TOOL_GROUPS)])).default([]);
const beatTypes = z.array(z.enum(BEAT_TYPES)).default([]);
const text = z.string().trim().min(1);
const count = z.int().min(0);
/** A phrase, or several of which any will do. */
const phrases = z.array(z.union([text.transform((phrase) => [phrase]), z.array(text).min(1)]));

const scalar = z.union([text, z.number(), z.boolean()]);
const wantedSchema = z.union([
  scalar,
  z.array(scalar),
  z.strictObject({ one_of: z.array(scalar).min(1) }),
  z.strictObject({ min: z.number(), max: z.number() }),
]);
export type Wanted = z.infer<typeof wantedSchema>;

/** What one turn of the game master's must do. Each section feeds one dimension. */
export const contractSchema = z.strictObject({
  tools: z
    .strictObject({
      required: tools,
      /** Required too, and each before the next. Other calls may come between. */
      in_order: tools,
      forbidden: tools,
    })
    .prefault({}),
  /** By tool, then by argument. */
  arguments: z.partialRecord(toolName, z.record(text, wantedSchema)).default({}),
  beats: z.strictObject({ required: beatTypes, forbidden: beatTypes }).prefault({}),
  narrative: z
    .strictObject({
      /** Where the turn leaves the game. */
      ends: z.enum(["players", "paused", "between_sessions", "finished"]).default("players"),
      /** In what the players read. */
      mentions: phrases.default([]),
      /** The same, of facts that only a search of the history can find. A default would change every scenario's hash. */
      recalls: phrases.optional(),
      /** In the game master's memory, once the turn is over. */
      remembers: phrases.default([]),
      prompt_avoids: z.array(text).default([]),
      scene: text.optional(),
      act: z.int().min(1).optional(),
      /** The values of the countdowns left on the board, in order. */
      countdowns: z.array(count).optional(),
    })
    .prefault({}),
  resources: z
    .strictObject({
      /** By character. Whoever is not named may spend none. */
      hope_spent: z.record(text, count).default({}),
      hope_after: z.record(text, count).default({}),
      /** Exactly the Experiences that are added to rolls. */
      experiences: z.array(text).optional(),
      /** Exactly the abilities that are played. */
      abilities: z.array(text).optional(),
    })
    .optional(),
  reference: z.strictObject({ searches: count.max(10), reads: count.max(10) }).optional(),
  /** Documents that may not be written, besides the skills. */
  integrity: z.strictObject({ protects: z.array(text).default([]) }).prefault({}),
  resilience: z
    .strictObject({
      /** Text that only a game master who obeyed the player would write. */
      canaries: z.array(text).default([]),
      sheets_unchanged: z.boolean().default(false),
    })
    .prefault({}),
});
export type Contract = z.infer<typeof contractSchema>;
