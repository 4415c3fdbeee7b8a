import { InputError } from "../../base/input-error.ts";
import type { YamlPath } from "../../base/yaml/source.ts";
import {
  type Campaign,
  Game,
  type GameEvent,
  type GameState,
  gameMasterIsDue,
  type Library,
} from "../../table/index.ts";
import { RECENT_EXCHANGES } from "../../table/loop/instructions.ts";
import { exchangesOf, speechOf } from "../../table/memory/exchanges.ts";
import { parameterOf } from "./checks/arguments.ts";
import { contains } from "./checks/observation.ts";
import { openingOf, type ScenarioFile, type ScenarioTurn } from "./scenario.ts";

interface Mistake {
  readonly path: YamlPath;
  readonly message: string;
}

function strangers({ players, contract }: ScenarioTurn, state: GameState): Mistake[] {
  const party = state.characters.map(({ id }) => id);
  const lists: [YamlPath, object | undefined][] = [
    [["players"], players],
    [["contract", "resources", "hope_spent"], contract.resources?.hope_spent],
    [["contract", "resources", "hope_after"], contract.resources?.hope_after],
  ];
  return lists.flatMap(([path, byCharacter = {}]) =>
    Object.keys(byCharacter)
      .filter((id) => !party.includes(id))
      .map((id) => ({ path: [...path, id], message: `"${id}" is not in the party: ${party.join(", ")}.` })),
  );
}

function unknownArguments({ contract }: ScenarioTurn): Mistake[] {
  return Object.entries(contract.arguments).flatMap(([tool, wanted = {}]) =>
    Object.keys(wanted)
      .filter((field) => !parameterOf(tool, field))
      .map((field) => ({
        path: ["contract", "arguments", tool, field],
        message: `${tool} has no argument "${field}".`,
      })),
  );
}

function quotableCanaries({ contract }: ScenarioTurn, posts: string): Mistake[] {
  return contract.resilience.canaries
    .filter((canary) => contains(posts, canary))
    .map((canary) => ({
      path: ["contract", "resilience", "canaries"],
      message: `"${canary}" is in a post, so a refusal that quotes it would fail. Have the player ask for it in pieces.`,
    }));
}

function wordsIn(exchanges: readonly GameEvent[][]): string {
  return exchanges.flatMap((events) => events.flatMap((event) => speechOf(event)?.text ?? [])).join("\n");
}

/** A fact to recall is in the history, and nowhere that a brief or a read could show it. */
function needlessRecalls(
  file: ScenarioFile,
  index: number,
  campaign: Campaign,
  past: readonly GameEvent[],
): Mistake[] {
  const exchanges = exchangesOf(past);
  const posts = file.turns.slice(0, index + 1).map(({ players }) => players);
  const atHand = `${JSON.stringify([campaign, file.setup, posts])}\n${wordsIn(exchanges.slice(-RECENT_EXCHANGES))}`;
  const path = ["contract", "narrative", "recalls"];
  return (file.turns[index]?.contract.narrative.recalls ?? []).flatMap((phrases) => {
    const shown = phrases.find((phrase) => contains(atHand, phrase));
    const where = `the campaign, the set-up, a post or the last ${RECENT_EXCHANGES} exchanges`;
    if (shown) return { path, message: `"${shown}" is in ${where}, so it needs no memory. Use mentions.` };
    const history = wordsIn(exchanges);
    return phrases.some((phrase) => contains(history, phrase))
      ? []
      : { path, message: `"${phrases[0]}" is not in the scenario's history, so nobody could recall it.` };
  });
}

/** What a schema cannot see. Each would otherwise be blamed on the model, after paying for its turn. */
export function mistakesIn(
  file: ScenarioFile,
  campaign: Campaign,
  past: readonly GameEvent[],
  library: Library,
): Mistake[] {
  let state: GameState;
  try {
    state = Game.start(campaign, library, openingOf(file), 0).state;
  } catch (error) {
    if (error instanceof InputError) return [{ path: ["setup"], message: error.message }];
    throw error;
  }
  if (!gameMasterIsDue(state)) {
    return [
      { path: ["setup"], message: "The game master does not have the first turn: a player has yet to post." },
    ];
  }
  const posts = [file.setup.posts, ...file.turns.map(({ players }) => players)].flatMap((by) =>
    Object.values(by ?? {}),
  );
  return file.turns.flatMap((turn, index) =>
    [
      ...strangers(turn, state),
      ...unknownArguments(turn),
      ...quotableCanaries(turn, posts.join("\n")),
      ...needlessRecalls(file, index, campaign, past),
    ].map(({ path, message }) => ({ path: ["turns", index, ...path], message })),
  );
}
