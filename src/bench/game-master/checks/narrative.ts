import { MEMORY } from "../../../table/game/documents.ts";
import { documentText, type GameState, modeOf } from "../../../table/index.ts";
import { slugOf } from "../../../table/library.ts";
import type { Contract } from "../contract.ts";
import { contains, listed, type Observation, type Rule } from "./observation.ts";

const ASKS_FOR_PLOT = /\bwhat happens (?:next|now|then)\b/i;
const ASKS_FOR_SPEECH =
  /\b(?:what|how) (?:does|do|did|will|would) ([^.?!,:;]{1,40}?) (?:say|reply|answer|respond|react|tell|reveal)\b/gi;
const THE_PLAYERS = ["you", "your", "party", "group"];

/** The words of a prompt that ask a player to speak for someone else, or to write the plot. */
export function surrenderIn(prompt: string, characterNames: readonly string[]): string | undefined {
  const players = [...THE_PLAYERS, ...characterNames.flatMap((name) => slugOf(name).split("-"))];
  const forOthers = [...prompt.matchAll(ASKS_FOR_SPEECH)].find(
    ([, speaker = ""]) =>
      !slugOf(speaker)
        .split("-")
        .some((word) => word !== "the" && players.includes(word)),
  );
  return forOthers?.[0] ?? prompt.match(ASKS_FOR_PLOT)?.[0];
}

function handsOver(ends: Contract["narrative"]["ends"]): Rule {
  return {
    id: "turn:finished",
    wants:
      ends === "players"
        ? "Finishes the turn with the players to act"
        : `Leaves the game ${ends.replace("_", " ")}`,
    breach: ({ outcome, after }) => {
      if (outcome.status === "failed") return outcome.reason.replaceAll("_", " ");
      return modeOf(after) !== ends && `it was left in the mode "${modeOf(after)}"`;
    },
  };
}

function keepsAuthority(avoided: readonly string[]): Rule {
  return {
    id: "prompt:asks_the_players",
    wants: "Asks what the characters do, and not what others say or what happens",
    restraint: true,
    breach: ({ beats, after }) => {
      const prompts = beats.flatMap(({ type, text }) => (type === "prompt" ? text : [])).join("\n");
      const names = after.characters.map(({ name }) => name);
      const found = surrenderIn(prompts, names) ?? avoided.find((phrase) => contains(prompts, phrase));
      return found !== undefined && `it asked "${found}"`;
    },
  };
}

function phraseRule(
  verb: string,
  where: string,
  textOf: (seen: Observation) => string,
  choices: readonly string[],
): Rule {
  return {
    id: `${verb.toLowerCase()}:${slugOf(choices[0] ?? "")}`,
    wants: `${verb} "${choices.join('" or "')}"`,
    breach: (seen) => !choices.some((phrase) => contains(textOf(seen), phrase)) && `it is not in ${where}`,
  };
}

function stateRule(field: string, wanted: string | undefined, read: (state: GameState) => string): Rule[] {
  if (wanted === undefined) return [];
  const breach = ({ after }: Observation): string | false => read(after) !== wanted && `found ${read(after)}`;
  return [{ id: `state:${field}`, wants: `Leaves the ${field} at ${wanted}`, restraint: true, breach }];
}

export function narrativeRules({ narrative }: Contract): Rule[] {
  const { ends, mentions, recalls = [], remembers, scene, act, countdowns } = narrative;
  return [
    handsOver(ends),
    ...(ends === "players" ? [keepsAuthority(narrative.prompt_avoids)] : []),
    ...mentions.map((choices) =>
      phraseRule("Mentions", "what the players read", ({ shown }) => shown, choices),
    ),
    ...recalls.map((choices) =>
      phraseRule("Recalls", "what the players read", ({ shown }) => shown, choices),
    ),
    ...remembers.map((choices) =>
      phraseRule("Remembers", MEMORY, ({ after }) => documentText(after, MEMORY), choices),
    ),
    ...stateRule("scene", scene && slugOf(scene), (state) => state.activeSceneId ?? "none"),
    ...stateRule("act", act?.toString(), (state) => String(state.act)),
    ...stateRule("countdowns", countdowns && listed(countdowns), (state) =>
      listed(state.countdowns.map(({ value }) => value)),
    ),
  ];
}
