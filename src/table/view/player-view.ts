import type { Campaign } from "../campaign.ts";
import { signed } from "../game/describe-event.ts";
import { conditionsOf, costOf, weaponsOf } from "../game/describe-state.ts";
import { kindOf, sheetOf } from "../game/draft.ts";
import type { Game } from "../game/game.ts";
import {
  adversariesInScene,
  awaited,
  type Character,
  type GameState,
  gameMasterIsDue,
} from "../game/state.ts";
import { RULES, TRAITS } from "../rules/ruleset.ts";
import { feedOf } from "./feed.ts";
import type { CharacterView, TableView } from "./view-types.ts";

function characterView(campaign: Campaign, character: Character): CharacterView {
  const sheet = sheetOf(campaign, character);
  const { major, severe } = sheet.thresholds;
  return {
    id: sheet.id,
    name: sheet.name,
    concept: sheet.concept,
    hp: { value: character.hp, max: sheet.hp },
    stress: { value: character.stress, max: RULES.stressSlots },
    hope: { value: character.hope, max: RULES.hope.cap },
    armour: { value: character.armour, max: sheet.armour.slots },
    marksArmour: character.marksArmour,
    conditions: conditionsOf(character),
    traits: TRAITS.map((name) => ({ name, bonus: signed(sheet.traits[name]) })),
    experiences: sheet.experiences.map(({ name, bonus }) => `${name} ${signed(bonus)}`),
    abilities: sheet.abilities.map((ability) => ({
      name: ability.name,
      cost: costOf(ability),
      text: ability.text,
    })),
    weapons: weaponsOf(sheet),
    defence: `Evasion ${sheet.evasion}, thresholds ${major} and ${severe}, in ${sheet.armour.name}`,
    gear: sheet.gear,
  };
}

function waitingFor(state: GameState): TableView["waitingFor"] {
  if (state.status !== "playing") return state.status === "finished" ? "nobody" : "next_session";
  if (gameMasterIsDue(state)) return "game_master";
  return state.pause ? "pause" : "posts";
}

function actingIn({ phase }: GameState): TableView["acting"] {
  if (!phase) return [];
  return phase.acting.map((id) => {
    const posts = phase.posts.filter(({ characterId }) => characterId === id);
    const post = posts.find(({ kept }) => !kept)?.text ?? null;
    return { id, post, kept: posts.filter(({ kept }) => kept).length };
  });
}

/** Built field by field, so that the seed, the story and the game master's notes cannot slip out. */
export function playerView({ campaign, state, log }: Game): TableView {
  return {
    title: campaign.title,
    pitch: campaign.pitch,
    session: state.session,
    act: state.act,
    scene: state.scenes.find(({ id }) => id === state.activeSceneId)?.name ?? null,
    waitingFor: waitingFor(state),
    awaited: state.phase ? awaited(state.phase) : [],
    acting: actingIn(state),
    pause: state.pause && { ready: state.pause.ready.filter((id) => id !== "gm") },
    fear: { value: state.fear, max: RULES.fear.cap },
    characters: state.characters.map((character) => characterView(campaign, character)),
    adversaries: adversariesInScene(state).map((adversary) => ({
      name: adversary.name,
      hp: { value: adversary.hp, max: kindOf(campaign, adversary).hp },
    })),
    countdowns: state.countdowns.map(({ name, tone, value, start }) => ({
      name,
      tone,
      left: { value, max: start },
    })),
    feed: feedOf(state, log),
  };
}
