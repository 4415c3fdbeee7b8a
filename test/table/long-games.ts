import { Game, type GameEvent, type Setup } from "../../src/table/index.ts";
import { composeInstructions } from "../../src/table/loop/instructions.ts";
import { archiveOf } from "../../src/table/memory/archive.ts";
import { campaign, library } from "./games.ts";

export const exchange = (post: string, reply: string): GameEvent[] => [
  { type: "post", characterId: "pim", text: post },
  { type: "interaction", sceneId: null, title: "", beats: [{ type: "fiction", text: reply }], handoff: true },
];

export const idle = (length: number, from = 0) =>
  Array.from({ length }, (_, day) => exchange("I row on.", `Day ${from + day} goes by.`)).flat();

export const DOG = exchange("I keep the stray lurcher.", "By evening she answers to Biscuit.");
const ABOUT_THE_DOG = "What is our hound called?";

/** Pim has posted, thirty exchanges after the dog was named. */
export function longGame(retriever, post = ABOUT_THE_DOG, past = [...DOG, ...idle(30)], setup: Setup = {}) {
  const scenes = [{ name: "Barge", description: "Afloat." }];
  return Game.start(campaign, { ...library, retriever }, { scenes, posts: { pim: post }, ...setup }, 1, past);
}

export async function briefOf(game: Game, budget = 8000) {
  await game.library.retriever.prepare(archiveOf(game));
  return (await composeInstructions(game, budget)).brief;
}
