import { z } from "zod";
import { LIMITS } from "../rules/ruleset.ts";
import { characterNamed, type Draft, Refusal } from "./draft.ts";
import { currentPause, openPhase, reopenPhase, setReady, speakAside } from "./floor.ts";
import { type Character, modeOf, type Phase } from "./state.ts";

const text = z
  .string()
  .trim()
  .min(1, "write something first")
  .max(LIMITS.postCharacters, `keep it to ${LIMITS.postCharacters} characters`);
const who = { character_id: z.string().max(80) };

export const playerActionSchema = z.discriminatedUnion("type", [
  /** Says what the character does, and yields unless `hold` is set. A second post replaces the first. */
  z.strictObject({ type: z.literal("post"), ...who, text, hold: z.boolean().optional() }),
  z.strictObject({ type: z.literal("yield"), ...who }),
  z.strictObject({ type: z.literal("unyield"), ...who }),
  /** Speaks out of character, which pauses the game. */
  z.strictObject({ type: z.literal("aside"), ...who, text }),
  /** With no character, it speaks for the whole table. */
  z.strictObject({
    type: z.literal("ready"),
    character_id: who.character_id.optional(),
    ready: z.boolean().optional(),
  }),
  z.strictObject({ type: z.literal("armour"), ...who, marks: z.boolean() }),
  /** The way on when the game master's turn keeps failing. */
  z.strictObject({ type: z.literal("take_floor") }),
  z.strictObject({ type: z.literal("start_session") }),
]);
export type PlayerAction = z.infer<typeof playerActionSchema>;

function phaseFor({ state }: Draft, character: Character): Phase {
  if (state.pause) throw new Refusal("wrong_mode", "The game is paused. Mark yourselves ready to go on.");
  if (!state.phase) throw new Refusal("wrong_mode", "The game master has the floor. Wait for a prompt.");
  if (!state.phase.acting.includes(character.id)) {
    throw new Refusal("wrong_mode", `${character.name} was not asked to act. Wait for the next prompt.`);
  }
  if (state.rolled.includes(character.id) && state.phase.yielded.includes(character.id)) {
    throw new Refusal(
      "against_rules",
      `The dice are already rolled for ${character.name}. Wait for the ruling.`,
    );
  }
  return state.phase;
}

function setYielded(draft: Draft, character: Character, yielded: boolean): void {
  const phase = phaseFor(draft, character);
  if (phase.yielded.includes(character.id) === yielded) return;
  phase.yielded = yielded
    ? [...phase.yielded, character.id]
    : phase.yielded.filter((id) => id !== character.id);
  draft.events.push({ type: "floor", characterId: character.id, change: yielded ? "yielded" : "unyielded" });
}

function post(draft: Draft, character: Character, text: string, hold: boolean): void {
  const phase = phaseFor(draft, character);
  const characterId = character.id;
  const standing = phase.posts.filter((other) => other.kept || other.characterId !== characterId);
  if (standing.filter((other) => other.characterId === characterId).length >= LIMITS.postsAwaitingRuling) {
    throw new Refusal(
      "against_rules",
      `${character.name} has ${LIMITS.postsAwaitingRuling} posts that await a ruling. Pass, to let the game master answer.`,
    );
  }
  const replaces = standing.length < phase.posts.length;
  phase.posts = [...standing, { characterId, text }];
  draft.events.push({ type: "post", characterId, text, ...(replaces && { replaces }) });
  setYielded(draft, character, !hold);
}

function takeFloor(draft: Draft): void {
  const { state } = draft;
  if (modeOf(state) === "players") throw new Refusal("wrong_mode", "The players already have the floor.");
  if (state.pause) {
    state.pause = null;
    draft.events.push({ type: "pause_resolved", next: "resume" });
  } else if (state.activeSceneId === null) {
    throw new Refusal("wrong_mode", "There is no scene to act in yet. Ask the game master to try again.");
  } else {
    for (const characterId of state.phase ? reopenPhase(draft, state.phase) : openPhase(draft))
      draft.events.push({ type: "floor", characterId, change: "taken" });
  }
}

function startSession({ state, events }: Draft): void {
  if (state.status === "playing") throw new Refusal("wrong_mode", "A session is already under way.");
  state.status = "playing";
  state.session += 1;
  for (const character of state.characters) character.ledTagTeam = false;
  events.push({ type: "session_started", session: state.session });
}

export function applyPlayerAction(draft: Draft, action: PlayerAction): void {
  const { state } = draft;
  if (state.status === "finished") throw new Refusal("wrong_mode", "The campaign is over. Start a new game.");
  if (state.status === "between_sessions" && action.type !== "start_session") {
    throw new Refusal("wrong_mode", "The session has ended. Start the next one first.");
  }
  switch (action.type) {
    case "post":
      post(draft, characterNamed(draft, action.character_id), action.text, action.hold ?? false);
      break;
    case "yield":
    case "unyield":
      setYielded(draft, characterNamed(draft, action.character_id), action.type === "yield");
      break;
    case "aside":
      speakAside(draft, characterNamed(draft, action.character_id).id, action.text);
      // Whoever was ready has not heard this yet.
      currentPause(draft).ready = [];
      break;
    case "ready": {
      const characters = action.character_id
        ? [characterNamed(draft, action.character_id)]
        : state.characters;
      for (const { id } of characters) setReady(draft, id, action.ready ?? true);
      break;
    }
    case "armour":
      characterNamed(draft, action.character_id).marksArmour = action.marks;
      break;
    case "take_floor":
      takeFloor(draft);
      break;
    case "start_session":
      startSession(draft);
  }
}
