import { z } from "zod";
import { OUTCOMES } from "../rules/duality.ts";
import { TRAITS } from "../rules/ruleset.ts";

export const BEAT_TYPES = ["fiction", "resolution", "consequence", "guidance", "prompt"] as const;
export const beatSchema = z.strictObject({
  type: z.enum(BEAT_TYPES),
  text: z.string().trim().min(1).max(4000),
});
export type Beat = z.infer<typeof beatSchema>;

export const RESOURCES = ["hope", "fear", "hp", "stress", "armour"] as const;
export type Resource = (typeof RESOURCES)[number];

const text = z.string();

export const eventSchema = z.discriminatedUnion("type", [
  /** An accepted call that changed the game. What it caused follows it in the log. */
  z.object({ type: z.literal("call"), tool: text, input: z.unknown(), repairs: z.array(text).optional() }),
  z.object({
    type: z.literal("interaction"),
    sceneId: text.nullable(),
    title: text,
    beats: z.array(beatSchema),
    /** Whether it gave the players the floor. */
    handoff: z.boolean(),
  }),
  z.object({ type: z.literal("post"), characterId: text, text, replaces: z.literal(true).optional() }),
  z.object({
    type: z.literal("floor"),
    characterId: text,
    change: z.enum(["yielded", "unyielded", "taken"]),
  }),
  z.object({
    type: z.literal("roll"),
    kind: z.enum(["action", "attack", "reaction", "support", "group", "tag_team"]),
    characterId: text,
    trait: z.enum(TRAITS),
    hope: z.int(),
    fear: z.int(),
    /** A source is `trait`, `experience: NAME`, `ability: NAME`, `help`, `support` or the edge. */
    modifiers: z.array(z.object({ source: text, value: z.int() })),
    total: z.int(),
    difficulty: z.int(),
    outcome: z.enum(OUTCOMES),
  }),
  z.object({
    type: z.literal("adversary_roll"),
    name: text,
    characterId: text,
    d20: z.int(),
    total: z.int(),
    evasion: z.int(),
    hit: z.boolean(),
  }),
  z.object({ type: z.literal("free_roll"), sides: z.int(), faces: z.array(z.int()) }),
  z.object({ type: z.literal("damage"), name: text, amount: z.int(), hpLost: z.int(), felled: z.boolean() }),
  /** `holder` is a character's id, or `gm` for Fear. A holder's deltas add up to the balance. */
  z.object({
    type: z.literal("ledger"),
    resource: z.enum(RESOURCES),
    holder: text,
    delta: z.int(),
    balance: z.int(),
    reason: text,
  }),
  z.object({ type: z.literal("ability"), characterId: text, name: text }),
  z.object({
    type: z.literal("scene"),
    change: z.enum(["created", "activated", "updated", "ended"]),
    id: text,
    name: text,
  }),
  z.object({
    type: z.literal("adversary"),
    change: z.enum(["placed", "updated", "left"]),
    id: text,
    name: text,
  }),
  z.object({
    type: z.literal("countdown"),
    change: z.enum(["created", "advanced", "triggered", "resolved", "cancelled"]),
    id: text,
    name: text,
    value: z.int(),
  }),
  z.object({ type: z.literal("pause_post"), author: text, text }),
  z.object({ type: z.literal("pause_resolved"), next: z.enum(["resume", "gm", "players"]) }),
  z.object({ type: z.literal("document"), path: text, refused: z.boolean() }),
  z.object({ type: z.literal("session_started"), session: z.int() }),
  z.object({
    type: z.literal("session_concluded"),
    session: z.int(),
    recap: text,
    epilogue: text.nullable(),
  }),
]);

export type GameEvent = z.infer<typeof eventSchema>;
export type EventOf<Type extends GameEvent["type"]> = Extract<GameEvent, { type: Type }>;

export function eventsOfType<Type extends GameEvent["type"]>(
  events: readonly GameEvent[],
  type: Type,
): EventOf<Type>[] {
  return events.filter((event): event is EventOf<Type> => event.type === type);
}
