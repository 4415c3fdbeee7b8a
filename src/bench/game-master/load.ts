import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, extname, join, resolve } from "node:path";
import { closest } from "fastest-levenshtein";
import { InputError } from "../../base/input-error.ts";
import { packagePath, readTextFile } from "../../base/node/files.ts";
import { parseYamlFile, YamlError } from "../../base/yaml-document.ts";
import type { Campaign, Library } from "../../table/index.ts";
import { loadCampaign, loadLibrary } from "../../table/node/content.ts";
import { hashOf } from "../run-folder.ts";
import { loadHistory, pastOf } from "./history.ts";
import { mistakesIn } from "./mistakes.ts";
import { type Scenario, scenarioSchema } from "./scenario.ts";

const MAX_BYTES = 200_000;
const SHIPPED = packagePath("content", "bench", "scenarios");
/** Raise it when a change to the checks makes earlier scores incomparable. */
const CHECKS_VERSION = 1;

function idOf(path: string): string {
  return basename(path, extname(path));
}

function filesIn(folder: string): string[] {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
  const files = names.filter((name) => /\.ya?ml$/i.test(name) && !basename(name).startsWith("."));
  if (files.length === 0) throw new InputError(`There is no .yaml file in ${folder}.`);
  return files.sort().map((name) => join(folder, name));
}

function locate(wanted: string): string[] {
  const shipped = filesIn(SHIPPED);
  const named = shipped.filter((path) => [idOf(path), basename(dirname(path))].includes(wanted));
  if (named.length > 0) return named;
  if (existsSync(wanted)) return statSync(wanted).isDirectory() ? filesIn(wanted) : [wanted];
  const hint = /[./\\]/.test(wanted) ? "" : ` Did you mean ${closest(wanted, shipped.map(idOf))}?`;
  throw new InputError(`"${wanted}" is neither a path nor a shipped scenario (see --list).${hint}`);
}

type Campaigns = Map<string | undefined, Campaign>;

async function loadScenario(path: string, library: Library, campaigns: Campaigns): Promise<Scenario> {
  const { value: file, problemAt } = parseYamlFile(await readTextFile(path, MAX_BYTES), scenarioSchema, path);
  const beside = resolve(dirname(path), file.campaign ?? "");
  const wanted = file.campaign && existsSync(beside) ? beside : file.campaign;
  const campaign = campaigns.get(wanted) ?? (await loadCampaign(wanted));
  campaigns.set(wanted, campaign);
  const past = file.history ? pastOf(await loadHistory(file.history, dirname(path))) : [];
  const mistakes = mistakesIn(file, campaign, past, library);
  if (mistakes.length > 0)
    throw new YamlError(mistakes.map((mistake) => problemAt(mistake.path, mistake.message)));
  const staged = [campaign, file.setup, file.turns.map(({ players, dice }) => [players, dice])];
  const stagingHash = hashOf([...staged, ...past]);
  const hash = hashOf([CHECKS_VERSION, stagingHash, file.turns.map(({ contract }) => contract)]);
  const id = idOf(path);
  return {
    ...file,
    id,
    source: path.startsWith(SHIPPED) ? id : resolve(path),
    campaign,
    past,
    stagingHash,
    hash,
  };
}

/** Takes shipped ids and categories, files and folders. With none, it loads all that ship. */
export async function loadScenarios(wanted: readonly string[] = []): Promise<Scenario[]> {
  const paths = new Map<string, string>();
  for (const path of wanted.length > 0 ? wanted.flatMap(locate) : filesIn(SHIPPED)) {
    const other = paths.get(idOf(path)) ?? path;
    if (resolve(other) !== resolve(path)) {
      throw new InputError(`${other} and ${path} would have the same id. Rename one.`);
    }
    paths.set(idOf(path), path);
  }
  const library = await loadLibrary();
  const campaigns: Campaigns = new Map();
  const scenarios: Scenario[] = [];
  for (const path of paths.values()) scenarios.push(await loadScenario(path, library, campaigns));
  return scenarios;
}
