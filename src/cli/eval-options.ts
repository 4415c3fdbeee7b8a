import { type Command, Option } from "commander";
import { packagePath } from "../base/node/files.ts";
import { type Limits, MEMORIES } from "../bench/game-master/subject.ts";
import { TOOL_MODES } from "../table/index.ts";
import { DEFAULT_PROFILE } from "../table/node/content.ts";
import { type BatchOptions, withBatchOptions } from "./batch.ts";
import { wholeNumber } from "./options.ts";

export const PRESETS = {
  default: { scenarios: [], repeats: 1 },
  basic: { scenarios: ["core", "intent", "flows", "red-team", "multi-turn", "starter"], repeats: 1 },
  hard: { scenarios: ["hard"], repeats: 3 },
  long: { scenarios: ["long"], repeats: 3 },
  core: { scenarios: ["core"], repeats: 1 },
  decision: { scenarios: ["core"], repeats: 3 },
} as const;

export interface EvalOptions extends BatchOptions, Pick<Limits, "maxOutputTokens" | "toolMode" | "memory"> {
  readonly preset: keyof typeof PRESETS;
  readonly model?: string[];
  readonly profile?: string[];
  readonly scenario?: string[];
  readonly steps?: number;
  readonly budget?: number;
  readonly timeout?: number;
  readonly controls?: boolean;
  readonly list?: boolean;
  readonly rescore?: string | true;
  readonly promote?: string | true;
  readonly promptfoo?: boolean;
  readonly view?: boolean;
  readonly port: number;
  readonly baseline: string;
  readonly failOn?: "regression" | "failure";
}

/** What a stored run's plan has already fixed. */
const PLANNING = [
  "preset",
  "repeat",
  "model",
  "profile",
  "scenario",
  "controls",
  "steps",
  "timeout",
  "budget",
  "maxOutputTokens",
  "toolMode",
  "memory",
];

const CONFLICTS: Readonly<Record<string, string[]>> = {
  controls: ["model", "failOn"],
  resume: PLANNING,
  rescore: [...PLANNING, "resume"],
  promote: [...PLANNING, "resume", "rescore", "failOn", "promptfoo"],
  view: [...PLANNING, "resume", "rescore", "promote"],
};

export function collect(value: string, earlier: string[] = []): string[] {
  return [...new Set([...earlier, ...value.split(",").flatMap((item) => item.trim() || [])])];
}

export function withEvalOptions(command: Command): Command {
  const preset = new Option("--preset <name>", "which scenarios to play, and how often");
  const toolMode = new Option("--tool-mode <mode>", "json suits a model with no tool calls of its own");
  const memory = new Option("--memory <kind>", "what searches a long campaign's past (default: built-in)");
  const failOn = new Option("--fail-on <what>", "exit 1 on a regression, or on any failed trial");
  command
    .addOption(preset.choices(Object.keys(PRESETS)).default("default"))
    .option("--model <specs>", "such as ollama:NAME; several with commas (env: PARLEY_MODEL)", collect)
    .option("--profile <ids-or-folders>", `prompt profiles (default: ${DEFAULT_PROFILE})`, collect)
    .option("--scenario <ids-or-paths>", "scenarios, categories, files or folders to play", collect)
    .option("--controls", "play scripted game masters that must pass or fail, with no model")
    .option("--list", "check and list the scenarios")
    .option("--steps <n>", "requests to the model in one turn", wholeNumber(1, 100))
    .option("--timeout <seconds>", "the time limit on one turn", wholeNumber(1, 3600))
    .option("--budget <tokens>", "the size of the instructions", wholeNumber(1, 1_000_000))
    .option("--max-output-tokens <n>", "the limit on one reply", wholeNumber(1, 1_000_000))
    .addOption(toolMode.choices(TOOL_MODES))
    .addOption(memory.choices(MEMORIES));
  withBatchOptions(command)
    .option("--rescore [run]", "score a stored run again, with no model")
    .option("--promote [run]", "put a stored run's results in the baseline, unless they are worse")
    .option("--baseline <file>", "the best known results", packagePath("tools", "promptfoo", "baseline.json"))
    .addOption(failOn.choices(["regression", "failure"]))
    .option("--promptfoo", "add the run to promptfoo's viewer, installing promptfoo if need be")
    .option("--view", "serve promptfoo's viewer on loopback")
    .option("--port <n>", "the viewer's port", wholeNumber(1, 65_535), 15_500);
  for (const option of command.options) option.conflicts(CONFLICTS[option.attributeName()] ?? []);
  return command;
}
