import type { Ability, Campaign, Sheet } from "../campaign.ts";
import { RULES, TRAITS } from "../rules/ruleset.ts";
import { signed } from "./describe-event.ts";
import { kindOf, sheetOf } from "./draft.ts";
import { isVulnerable } from "./ledger.ts";
import {
  type Adversary,
  adversariesInScene,
  awaited,
  type Character,
  type Countdown,
  type GameState,
  modeOf,
  playersReady,
} from "./state.ts";

// The game as the game master reads it. Lines of text cost far fewer tokens than JSON.

export function costOf({ hope, stress }: Ability): string {
  return (
    [hope > 0 && `${hope} Hope`, stress > 0 && `${stress} Stress`].filter(Boolean).join(" and ") || "free"
  );
}

export function weaponsOf({ weapons, proficiency }: Sheet): string[] {
  return weapons.map(
    ({ name, trait, die, bonus, kind }) =>
      `${name} (${trait}, ${proficiency}d${die}${signed(bonus)} ${kind})`,
  );
}

export function conditionsOf(character: Character): string[] {
  return [
    ...(character.hp === 0 ? ["Down"] : []),
    ...(isVulnerable(character) ? ["Vulnerable"] : []),
    ...character.boons.map((boon) => `${boon.source} ready`),
  ];
}

export function describeCharacter(campaign: Campaign, character: Character): string {
  const { hp, stress, hope, armour } = character;
  const sheet = sheetOf(campaign, character);
  const numbers = `HP ${hp}/${sheet.hp}, Stress ${stress}/${RULES.stressSlots}, Hope ${hope}, armour ${armour}`;
  return `${character.id}: ${sheet.name}. ${sheet.concept} ${[numbers, ...conditionsOf(character)].join(", ")}.`;
}

export function describeSheet(campaign: Campaign, character: Character): string {
  return `${describeCharacter(campaign, character)}\n${describeMeans(campaign, character)}`;
}

export function describeMeans(campaign: Campaign, character: Character): string {
  const sheet = sheetOf(campaign, character);
  return [
    `Traits: ${TRAITS.map((trait) => `${trait} ${signed(sheet.traits[trait])}`).join(", ")}.`,
    `Experiences: ${sheet.experiences.map(({ name, bonus }) => `${name} ${signed(bonus)}`).join(", ") || "none"}.`,
    ...sheet.abilities.map((ability) => `Ability ${ability.name} (${costOf(ability)}): ${ability.text}`),
    `Weapons: ${weaponsOf(sheet).join(", ") || "none"}. Wears ${sheet.armour.name}. Evasion ${sheet.evasion}.`,
    `Gear: ${sheet.gear.join(", ") || "none"}. Has no other power.`,
  ].join("\n");
}

export function describeAdversary(campaign: Campaign, adversary: Adversary): string {
  const kind = kindOf(campaign, adversary);
  if (adversary.hp === 0) return `Adversary ${adversary.id}: ${adversary.name}, defeated.`;
  return [
    `Adversary ${adversary.id}: ${adversary.name}, HP ${adversary.hp}/${kind.hp}, difficulty ${kind.difficulty}.`,
    kind.description,
    ...kind.features.map(({ name, fear, text }) => `Feature ${name} (${fear} Fear): ${text}`),
    ...(adversary.notes ? [`Notes: ${adversary.notes}`] : []),
  ].join(" ");
}

export function describeCountdown({ id, name, value, start, tone, pace }: Countdown): string {
  const status =
    value === 0 ? "TRIGGERED: call countdown_resolve and narrate it" : `${value} of ${start} left`;
  return `Countdown ${id}: ${name} (${tone}, ${pace}), ${status}.`;
}

export function describeBoard(campaign: Campaign, state: GameState): string {
  return [
    `Fear ${state.fear}/${RULES.fear.cap}. Spotlight: ${state.spotlight}.`,
    ...adversariesInScene(state).map((adversary) => describeAdversary(campaign, adversary)),
    ...state.countdowns.map(describeCountdown),
  ].join("\n");
}

export function describeReserves({ adversaries, hazards }: Campaign): string {
  return [
    `Kinds of adversary you can place: ${adversaries.map(({ id }) => id).join(", ") || "none"}.`,
    ...hazards.map(({ name, fear, text }) => `Hazard ${name} (${fear} Fear): ${text}`),
  ].join("\n");
}

export const PAUSE_POSTS_SHOWN = 6;

/** Players' words are JSON strings, so that no post can pass for a line of the instructions. */
function describeFloor(state: GameState): string[] {
  const { phase, pause } = state;
  const lines: string[] = [];
  if (phase) {
    for (const id of phase.acting) {
      const posts = phase.posts.filter(({ characterId }) => characterId === id);
      const words = posts.map(({ text }) => JSON.stringify(text)).join(", and then ");
      if (words) lines.push(`${id} posts: ${words}`);
      else lines.push(awaited(phase).includes(id) ? `${id} has yet to post.` : `${id} holds back.`);
    }
  }
  if (pause) {
    const recent = pause.posts.slice(-PAUSE_POSTS_SHOWN);
    lines.push(...recent.map(({ author, text }) => `${author}, out of character: ${JSON.stringify(text)}`));
    lines.push(
      playersReady(state) ? "The players are ready to go on." : "The players are not ready to go on.",
    );
  }
  return lines;
}

export function describeTable(state: GameState): string {
  const scenes = state.scenes
    .filter((scene) => scene.open)
    .map(({ id, name, description, roster }) =>
      id === state.activeSceneId
        ? `Active scene ${id}: ${name}. ${description} Present: ${roster.join(", ")}.`
        : `Other open scene ${id}: ${name}. Present: ${roster.join(", ")}.`,
    );
  return [
    `Session ${state.session}, act ${state.act}. Mode: ${modeOf(state)}.`,
    ...(state.activeSceneId === null ? ["No scene is active."] : []),
    ...scenes,
    ...describeFloor(state),
  ].join("\n");
}
