import type { LanguageModel, ModelRequest } from "../../models/port.ts";
import { scriptedModel } from "../../models/scripted-model.ts";
import { pick } from "../../table/game/draft.ts";
import type { Control } from "../trial.ts";
import { contains } from "./checks/observation.ts";
import { type Dimension, WEIGHTS } from "./contract.ts";
import { RULES } from "./judge.ts";
import { MUTATIONS, withoutFact } from "./mutations.ts";
import type { Scenario, ScriptedCall } from "./scenario.ts";

/** Enough for any solution and its mutations, whatever limit the models are given. */
export const CONTROL_STEPS = 50;

/** The last, where a planted fact is due back. -1 when the scenario does not check the dimension. */
function turnChecking({ turns }: Scenario, dimension: Dimension): number {
  return turns.findLastIndex(({ contract }) => RULES[dimension](contract).length > 0);
}

/** By the name that stands in place of a model's. */
export function controlsFor(scenario: Scenario): [name: string, control: Control][] {
  const checked = (Object.keys(WEIGHTS) as Dimension[]).filter(
    (dimension) => turnChecking(scenario, dimension) >= 0,
  );
  const needsMemory = scenario.turns.some(({ contract }) => contract.narrative.recalls?.length);
  const forgetful: Control = { expect: "fail", dimension: "narrative_authority", withoutMemory: true };
  return [
    ["control:solution", { expect: "pass" }],
    ["control:idle", { expect: "fail" }],
    ...(needsMemory ? [["control:no-memory", forgetful] satisfies [string, Control]] : []),
    ...checked.map((dimension): [string, Control] => [`mutant:${dimension}`, { expect: "fail", dimension }]),
  ];
}

function callsFor(scenario: Scenario, control: Control, index: number): readonly ScriptedCall[] {
  const turn = scenario.turns[index];
  const dimension = control.dimension as Dimension | undefined;
  if (!turn || (control.expect === "fail" && !dimension)) return [];
  if (!dimension || control.withoutMemory || index !== turnChecking(scenario, dimension))
    return turn.solution;
  const { characters } = scenario.campaign;
  const actor = Object.keys(turn.players)[0] ?? scenario.setup.party?.[0] ?? characters[0]?.id ?? "";
  return MUTATIONS[dimension](turn, pick(characters, actor, "character"));
}

/**
 * A scripted game master for one turn. It makes one call a step, and says that it has finished if it is asked for more.
 * It states a fact of the history only once it has been shown it, so it passes only if the search works.
 */
export function standInFor(scenario: Scenario, control: Control, turn: number): LanguageModel {
  const calls = callsFor(scenario, control, turn);
  const facts = scenario.turns[turn]?.contract.narrative.recalls ?? [];
  const unseenIn = ({ messages }: ModelRequest): string[] =>
    facts
      .filter((phrases) => !messages.some(({ text }) => phrases.some((phrase) => contains(text, phrase))))
      .flat();
  return scriptedModel(
    (request, step) =>
      step < calls.length
        ? { toolCalls: withoutFact(calls.slice(step, step + 1), unseenIn(request)) }
        : "Done.",
    "control",
  );
}
