import type { Command } from "commander";
import { InputError } from "../base/input-error.ts";
import { type Baseline, readBaseline } from "../bench/baseline.ts";
import { checkCaps } from "../bench/budget.ts";
import { loadScenarios } from "../bench/game-master/load.ts";
import { castToResume, rescoreRun } from "../bench/game-master/stored-run.ts";
import { gameMaster, type Limits, loadCast, planFor, SUBJECT } from "../bench/game-master/subject.ts";
import { promote } from "../bench/promotion.ts";
import { exportToPromptfoo, viewInPromptfoo } from "../bench/promptfoo/export.ts";
import { type Reports, writeReports } from "../bench/report/write-reports.ts";
import { RunFolder, writeJson } from "../bench/run-folder.ts";
import type { Stop } from "../bench/runner.ts";
import { contenderName, isCovered, summarise } from "../bench/summary.ts";
import type { LanguageModel } from "../models/port.ts";
import { DEFAULT_PROFILE } from "../table/node/content.ts";
import { printBatch, runBatch } from "./batch.ts";
import { collect, type EvalOptions, PRESETS, withEvalOptions } from "./eval-options.ts";
import { chosenModel, chosenPrices } from "./model-option.ts";

type Outcome = { readonly folder: RunFolder; readonly stop: Stop | null };

function storedRun(named: string | true, { out }: EvalOptions): RunFolder {
  return RunFolder.open(named === true ? out : named, SUBJECT);
}

async function openModels(specs: readonly string[], options: EvalOptions): Promise<LanguageModel[]> {
  const models = (await Promise.all(specs.map(chosenModel))).flatMap((model) => model ?? []);
  checkCaps(options, specs, await chosenPrices());
  return models;
}

/** A local server answers one request at a time, and a queued one would run out its time. */
function paced(options: EvalOptions, models: readonly LanguageModel[]): EvalOptions {
  const isLocal = models.some(({ spec }) => /^(ollama|compatible):/.test(spec));
  return { concurrency: isLocal ? 1 : 4, ...options };
}

async function start(options: EvalOptions): Promise<Outcome> {
  const preset = PRESETS[options.preset];
  const cast = await loadCast(
    options.scenario ?? preset.scenarios,
    options.profile?.length ? options.profile : [DEFAULT_PROFILE],
  );
  const specs = options.controls ? [] : (options.model ?? collect(process.env.PARLEY_MODEL ?? ""));
  if (specs.length === 0 && !options.controls) {
    throw new InputError(
      "Name a model with --model or PARLEY_MODEL, or run the scripted controls with --controls.",
    );
  }
  const models = await openModels(specs, options);
  const { steps: maxSteps, timeout, budget: budgetTokens, maxOutputTokens, toolMode, memory } = options;
  const given = {
    maxSteps,
    timeoutMs: timeout && timeout * 1000,
    budgetTokens,
    maxOutputTokens,
    toolMode,
    memory,
  };
  const limits: Limits = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined));
  const plan = planFor(
    cast,
    models.map(({ spec }) => spec),
    options.repeat ?? preset.repeats,
    limits,
  );
  const subject = gameMaster(cast, models, limits);
  const folder = RunFolder.create(options.out, plan);
  return { folder, stop: await runBatch(folder, subject, paced(options, models)) };
}

async function resume(folder: RunFolder, options: EvalOptions): Promise<Outcome> {
  const { cells, settings } = folder.manifest;
  const cast = await castToResume(folder);
  const models = await openModels(
    [...new Set(cells.flatMap(({ control, model }) => (control ? [] : model)))],
    options,
  );
  return { folder, stop: await runBatch(folder, gameMaster(cast, models, settings), paced(options, models)) };
}

async function outcomeOf(options: EvalOptions): Promise<Outcome> {
  if (options.rescore) return { folder: await rescoreRun(storedRun(options.rescore, options)), stop: null };
  return options.resume ? resume(storedRun(options.resume, options), options) : start(options);
}

function promoteRun(folder: RunFolder, before: Baseline, options: EvalOptions): void {
  const { baseline, promoted, refused } = promote(before, summarise(folder), folder.manifest);
  if (promoted > 0) writeJson(options.baseline, baseline);
  else process.exitCode = 1;
  const kept = refused.map(({ cell, why }) => ({
    scenario: cell.scenario,
    contender: contenderName(cell),
    why,
  }));
  const lines = kept.map(
    ({ scenario, contender, why }) => `Not promoted: ${scenario} (${contender}): ${why}.`,
  );
  const total = `Promoted ${promoted} of ${promoted + kept.length} results from ${folder.path} to ${options.baseline}.`;
  console.log(options.json ? JSON.stringify({ promoted, refused: kept }) : [...lines, total].join("\n"));
}

async function list({ scenario, preset, json }: EvalOptions): Promise<void> {
  const scenarios = await loadScenarios(scenario ?? PRESETS[preset].scenarios);
  const rows = scenarios.map(({ id, category, about }) => ({ id, category, about }));
  const lines = rows.map(({ id, category, about }) => `${id.padEnd(30)} ${category.padEnd(11)} ${about}`);
  console.log(json ? JSON.stringify(rows) : lines.join("\n"));
}

/** A gate that could not look has not passed, so too few valid trials fail it. */
function failsGate({ summary, comparison }: Reports, gate: EvalOptions["failOn"]): boolean {
  if (!gate) return false;
  if (!summary.cells.every(isCovered)) return true;
  return gate === "failure"
    ? summary.passed < summary.valid
    : comparison.scenarios.some(({ verdict }) => verdict === "regression");
}

async function evaluate(options: EvalOptions): Promise<void> {
  if (options.list) return list(options);
  if (options.view) return viewInPromptfoo(options.out, options.port);
  const baseline = await readBaseline(options.baseline);
  if (options.promote) return promoteRun(storedRun(options.promote, options), baseline, options);
  const { folder, stop } = await outcomeOf(options);
  const reports = await writeReports(folder, baseline);
  if (failsGate(reports, options.failOn)) process.exitCode = 1;
  printBatch(folder, reports, stop, options.json);
  if (options.promptfoo && stop?.reason !== "interrupted") await exportToPromptfoo(folder, options.out);
}

export function register(program: Command): void {
  const command = program.command("eval").description("score a model as game master, against a baseline");
  withEvalOptions(command).action(evaluate);
}
