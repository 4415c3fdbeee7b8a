import essentials from "../../content/essential-lines.json" with { type: "json" };
import { InputError } from "../base/input-error.ts";
import { STANCES } from "../spine/rules.ts";
import { type Ledger, ledgerSchema } from "./ledger-schema.ts";
import type { AuthoredLine } from "./line-schema.ts";
import { type Scenario, type ScenarioFile, scenarioFileSchema } from "./schema.ts";

export const SNAPSHOT_FORMAT = 2;

function general(lines: readonly string[]): AuthoredLine[] {
  return lines.map((say) => ({ say, general: true }));
}

function filled<Pools extends Partial<Record<string, AuthoredLine[]>>>(
  own: Pools,
  standIns: Record<string, readonly string[]>,
): Pools {
  const missing = Object.entries(standIns).filter(([key]) => !own[key]?.length);
  return { ...own, ...Object.fromEntries(missing.map(([key, lines]) => [key, general(lines)])) };
}

/** Gives plain lines to each act for which the story and its packs have none, so that he is never speechless. */
export function withEssentialLines(file: ScenarioFile): ScenarioFile {
  const stances = { ...file.stances };
  for (const id of STANCES)
    if (stances[id].lines.length === 0)
      stances[id] = { ...stances[id], lines: general(essentials.stances[id]) };
  return {
    ...file,
    stances,
    lines: filled(file.lines, essentials.lines),
    reactions: filled(file.reactions, essentials.reactions),
    ownFeelings: filled(file.ownFeelings, essentials.ownFeelings),
    refuses: filled(file.refuses, essentials.refuses),
  };
}

export function snapshotOf(file: ScenarioFile, ledger: Ledger): Scenario {
  const requests = file.outcomes.flatMap(({ id, examples, steps }) => [
    { id, examples },
    // A trainee often lays out a step in much the words that he has for it.
    ...steps.map(({ id, examples, agreed }) => ({
      id,
      examples: [...examples, ...agreed.map(({ say }) => say)],
      isStep: true,
    })),
  ]);
  return { format: SNAPSHOT_FORMAT, ...file, ledger, requests };
}

/** The first format has no number. It is a valid story file with its ledger read in, and every default written out. */
function fromFirstFormat({ ledger, ...story }: Record<string, unknown>): Scenario {
  const file = scenarioFileSchema.parse({ ...story, ledger: "" });
  return snapshotOf(withEssentialLines(file), ledgerSchema.parse(ledger));
}

/** A stored snapshot of any released format, as the current one. */
export function openSnapshot(json: string): Scenario {
  const stored: Record<string, unknown> = JSON.parse(json);
  if (stored.format === undefined) return fromFirstFormat(stored);
  if (stored.format !== SNAPSHOT_FORMAT)
    throw new InputError(
      `This call was stored by a later release of Parley (format ${stored.format}). Upgrade to open it.`,
    );
  return stored as Scenario;
}
