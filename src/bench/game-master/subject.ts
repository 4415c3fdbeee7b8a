import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { InputError } from "../../base/input-error.ts";
import type { LanguageModel } from "../../models/port.ts";
import type { Library, ToolMode } from "../../table/index.ts";
import { NO_MEMORY, type Retriever } from "../../table/memory/retriever.ts";
import { loadLibrary } from "../../table/node/content.ts";
import { openRetriever } from "../../table/node/retrievers.ts";
import { sidecarFrom } from "../../table/node/sidecar.ts";
import type { Cell, Plan, Subject } from "../trial.ts";
import { WEIGHTS } from "./contract.ts";
import { CONTROL_STEPS, controlsFor, standInFor } from "./controls.ts";
import { judge } from "./judge.ts";
import { loadScenarios } from "./load.ts";
import { type Played, playScenario } from "./play.ts";
import type { Scenario } from "./scenario.ts";

export const SUBJECT = "game-master";

export const MEMORIES = ["none", "built-in", "sidecar"] as const;
export type Memory = (typeof MEMORIES)[number];

/** Where one is not given, the table's own default applies. */
export type Limits = {
  readonly maxSteps?: number;
  readonly timeoutMs?: number;
  readonly budgetTokens?: number;
  readonly maxOutputTokens?: number;
  readonly toolMode?: ToolMode;
  readonly memory?: Memory;
};

export interface Cast {
  readonly scenarios: readonly Scenario[];
  /** By what loads each again. */
  readonly libraries: ReadonlyMap<string, Library>;
}

/** Kept in the run's plan. */
export interface Sources {
  readonly scenarios: readonly Pick<Scenario, "id" | "source" | "stagingHash">[];
  readonly profiles: readonly string[];
}

export async function loadCast(scenarios: readonly string[], profiles: readonly string[]): Promise<Cast> {
  const libraries = new Map<string, Library>();
  for (const profile of profiles) {
    libraries.set(
      existsSync(profile) && /[/\\]/.test(profile) ? resolve(profile) : profile,
      await loadLibrary(profile),
    );
  }
  const ids = [...libraries.values()].map(({ profile }) => profile.id);
  const twice = ids.find((id, place) => ids.indexOf(id) < place);
  if (twice) throw new InputError(`Two profiles are called ${twice}. Rename one's folder.`);
  return { scenarios: await loadScenarios(scenarios), libraries };
}

/** With no models, it is the plan of the controls. */
export function planFor(
  { scenarios, libraries }: Cast,
  models: readonly string[],
  repeats: number,
  limits: Limits,
): Plan {
  const cells = scenarios.flatMap((scenario) =>
    [...libraries.values()].flatMap(({ profile }): Cell[] => {
      const { id, category, hash } = scenario;
      const cell = {
        scenario: id,
        category,
        scenarioHash: hash,
        profile: profile.id,
        profileDigest: profile.digest,
      };
      if (models.length > 0) return models.map((model) => ({ ...cell, model }));
      return controlsFor(scenario).map(([model, control]) => ({ ...cell, model, control }));
    }),
  );
  const sources: Sources = {
    scenarios: scenarios.map(({ id, source, stagingHash }) => ({ id, source, stagingHash })),
    profiles: [...libraries.keys()],
  };
  const title = models.length > 0 ? "Game-master bench" : "Game-master bench: controls";
  return { subject: SUBJECT, title, weights: WEIGHTS, cells, repeats, settings: limits, sources };
}

function found<Item>(item: Item | undefined, name: string): Item {
  if (item === undefined) throw new Error(`The plan names ${name}, which is not loaded.`);
  return item;
}

/** Undefined for the library's own. A sidecar that is set up for play is used here only when it is asked for. */
function retrieverFor({ memory }: Limits): Retriever | undefined {
  if (memory !== "sidecar") return memory === "none" ? NO_MEMORY : undefined;
  const sidecar = sidecarFrom(process.env, "bench");
  if (!sidecar) throw new InputError("--memory sidecar needs the server's address in PARLEY_OPENVIKING_URL.");
  return openRetriever({ sidecar });
}

export function gameMaster(
  { scenarios, libraries }: Cast,
  models: readonly LanguageModel[],
  limits: Limits,
): Subject<Played> {
  const retriever = retrieverFor(limits);
  const scenarioCalled = (name: string): Scenario =>
    found(
      scenarios.find(({ id }) => id === name),
      name,
    );
  return {
    play(slot, meter): Promise<Played> {
      // The repeat seeds the dice, so every model meets the same ones.
      const { control, repeat: seed } = slot;
      const scenario = scenarioCalled(slot.scenario);
      const loaded = found(
        [...libraries.values()].find(({ profile }) => profile.id === slot.profile),
        slot.profile,
      );
      const library = {
        ...loaded,
        retriever: control?.withoutMemory ? NO_MEMORY : (retriever ?? loaded.retriever),
      };
      if (control) {
        return playScenario(scenario, library, seed, (turn) => standInFor(scenario, control, turn), {
          maxSteps: CONTROL_STEPS,
        });
      }
      const model = meter.watch(
        found(
          models.find(({ spec }) => spec === slot.model),
          slot.model,
        ),
        "game master",
      );
      return playScenario(scenario, library, seed, () => model, limits);
    },
    judge: (slot, played) => judge(scenarioCalled(slot.scenario), played),
  };
}
