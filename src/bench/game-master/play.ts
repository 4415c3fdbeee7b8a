import type { LanguageModel } from "../../models/port.ts";
import { Game, type Library, runTurn, type TurnOptions, type TurnRecord } from "../../table/index.ts";
import { archiveOf } from "../../table/memory/archive.ts";
import { openingOf, type Scenario, type ScenarioTurn } from "./scenario.ts";

export interface Played {
  /** Fewer than the scenario has, when one left the players unable to go on. */
  readonly turns: readonly TurnRecord[];
}

/** False if the game master has not left these players the floor. */
function takePlayersTurn(game: Game, { players, dice }: ScenarioTurn): boolean {
  const posts = Object.entries(players);
  if (!posts.every(([character_id, text]) => game.act({ type: "post", character_id, text }).ok)) return false;
  for (const character_id of game.state.phase?.acting ?? []) game.act({ type: "yield", character_id });
  if (dice) game.pinDice(dice);
  return game.mode === "review";
}

/** Through the table's own loop and tools, with no instruction beyond the profile's. */
export async function playScenario(
  scenario: Scenario,
  library: Library,
  seed: number,
  modelFor: (turn: number) => LanguageModel,
  options: TurnOptions,
): Promise<Played> {
  const game = Game.start(scenario.campaign, library, openingOf(scenario), seed, scenario.past);
  // In play the index grows with the game, so a trial must not depend on how fast it is built.
  if (scenario.past.length > 0) await library.retriever.prepare(archiveOf(game));
  const turns: TurnRecord[] = [];
  for (const [index, turn] of scenario.turns.entries()) {
    if (index > 0 && !takePlayersTurn(game, turn)) break;
    const record = await runTurn(game, modelFor(index), options);
    turns.push(record);
    if (record.outcome.status === "failed") break;
  }
  return { turns };
}
