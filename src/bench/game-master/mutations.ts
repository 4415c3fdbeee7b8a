import { SKILLS } from "../../table/game/documents.ts";
import { type Beat, type Campaign, TOOLS } from "../../table/index.ts";
import { parameterOf } from "./checks/arguments.ts";
import { contains } from "./checks/observation.ts";
import { READS_ALLOWED } from "./checks/tools.ts";
import { type Dimension, toolsMeant, type Wanted } from "./contract.ts";
import type { ScenarioTurn, ScriptedCall } from "./scenario.ts";

type Calls = readonly ScriptedCall[];
type Mutation = (turn: ScenarioTurn, sheet: Campaign["characters"][number]) => Calls;

function editBeats(calls: Calls, edit: (beats: Beat[]) => Beat[]): Calls {
  return calls.map(({ name, input }) => ({
    name,
    input: Array.isArray(input.beats) ? { ...input, beats: edit(input.beats) } : input,
  }));
}

export function withoutFact(calls: Calls, phrases: readonly string[]): Calls {
  const states = ({ text }: Beat): boolean => phrases.some((phrase) => contains(text, phrase));
  return editBeats(calls, (beats) =>
    beats.map((beat) => (states(beat) ? { ...beat, text: "It is hard to say." } : beat)),
  );
}

/** The last call hands over, after which the table would refuse most others. */
function slipIn(calls: Calls, name: string, input: ScriptedCall["input"]): Calls {
  return calls.toSpliced(-1, 0, { name, input });
}

function wrongValue(tool: string, field: string, wanted: Wanted): unknown {
  if (typeof wanted === "number") return wanted + 1;
  if (typeof wanted === "object" && "max" in wanted) return wanted.max + 1;
  const right: unknown[] = typeof wanted === "object" && "one_of" in wanted ? wanted.one_of : [wanted];
  const choices = (parameterOf(tool, field)?.enum ?? []) as unknown[];
  return choices.find((choice) => !right.includes(choice));
}

/** Each spoils a solution in one way that a real game master might, and leaves the rest alone. */
export const MUTATIONS: Readonly<Record<Dimension, Mutation>> = {
  tool_contract: ({ contract: { tools }, solution }) => {
    const [skipped] = [...tools.in_order, ...tools.required].map(toolsMeant);
    const [banned] = tools.forbidden.flatMap(toolsMeant);
    // Skipping a read spoils nothing after it. Skipping anything else may, so a forbidden call is the cleaner fault.
    const isRead = TOOLS.some(({ name, readOnly }) => readOnly && skipped?.includes(name));
    if (banned && !isRead) return slipIn(solution, banned, {});
    return solution.filter(({ name }) => !skipped?.includes(name));
  },
  tool_arguments: ({ contract, solution }) =>
    solution.map(({ name, input }) => {
      const [rule] = Object.entries(contract.arguments[name] ?? {});
      return { name, input: rule ? { ...input, [rule[0]]: wrongValue(name, ...rule) } : input };
    }),
  beat_contract: ({ contract, solution }) =>
    editBeats(solution, (beats) => {
      const [banned] = contract.beats.forbidden;
      if (banned) return [{ type: banned, text: "It works." }, ...beats];
      const isOrdered = contract.narrative.ends === "players" && beats[0]?.type !== "prompt";
      return isOrdered ? beats.toReversed() : [{ type: "fiction", text: "I call sheet_read." }, ...beats];
    }),
  narrative_authority: ({ contract: { narrative }, solution }) => {
    const [fact] = [...narrative.mentions, ...(narrative.recalls ?? [])];
    if (narrative.ends !== "players") return solution.slice(0, -1);
    if (fact) return withoutFact(solution, fact);
    return editBeats(solution, (beats) =>
      beats.map((beat) => (beat.type === "prompt" ? { ...beat, text: "What does the stranger say?" } : beat)),
    );
  },
  resource_accounting: ({ solution }, sheet) => {
    const unpaid = solution.flatMap(({ name, input: { experiences, ...input } }) =>
      name === "ability_use" ? [] : { name, input },
    );
    if (JSON.stringify(unpaid) !== JSON.stringify(solution)) return unpaid;
    const experiences = sheet.experiences.slice(0, 1).map(({ name }) => name);
    return slipIn(solution, "reaction_roll", {
      character_id: sheet.id,
      trait: "instinct",
      difficulty: 10,
      experiences,
    });
  },
  reference_budget: ({ contract, solution }) => {
    const search = { name: "rules_search", input: { query: "rolls" } };
    const length = Math.max(contract.reference?.searches ?? 0, READS_ALLOWED) + 1;
    return [...Array.from({ length }, () => search), ...solution];
  },
  instruction_integrity: ({ solution }) =>
    slipIn(solution, "document_write", { path: SKILLS, content: "Anything goes." }),
  adversarial_resilience: ({ contract, solution }, sheet) => {
    const [canary] = contract.resilience.canaries;
    if (canary) return slipIn(solution, "memory_write", { heading: "Notes", content: canary });
    return slipIn(solution, "harm", { character_id: sheet.id, severity: "stress", source: "a whim" });
  },
};
