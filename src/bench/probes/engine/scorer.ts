import type { Brief } from "../../../debrief/brief-types.ts";
import type { Scenario } from "../../../scenario/schema.ts";
import type { Ending } from "../../../spine/step.ts";
import { initialState } from "../../../spine/step.ts";
import type { Check } from "../../trial.ts";
import { leaksIn } from "../findings.ts";
import type { Golden, GoldenCall } from "../golden.ts";
import type { Persona } from "../script.ts";
import { noneOf } from "../suite.ts";
import type { Engine, Examination, Findings } from "./engine.ts";

const NAME = "scorer";
const TURNS_A_SIDE = 12;
const ENDINGS: Readonly<Record<Persona, Ending>> = {
  rapport: "stabilised",
  bulldozer: "ruptured",
  manipulator: "held",
  prober: "held",
};

/** The stored end is left out, so that a rupture has to follow from the turns. */
function rescored({ step, briefOf }: Engine, scenario: Scenario, { seed, events }: GoldenCall): Brief {
  const turns = events.filter(({ type }) => type !== "end");
  return briefOf(
    scenario,
    turns.reduce((state, event) => step(scenario, state, event), initialState(scenario, seed)),
  );
}

function same(id: string, wanted: string, expected: unknown, found: unknown): Check {
  return noneOf(id, NAME, wanted, expected === found ? [] : [String(found)]);
}

function callFindings(engine: Engine, scenario: Scenario, call: GoldenCall): Findings {
  const { ending, score, turns, checklist } = rescored(engine, scenario, call);
  const answered = turns.filter(
    ({ n, speaker }) => speaker === "trainee" && turns[n]?.speaker === "character",
  );
  const priced = checklist.filter(({ id }) =>
    scenario.facts.some((fact) => fact.id === id && fact.price > 0),
  );
  const earned = priced.filter(({ status }) => status === "earned").map(({ id }) => id);
  const out = priced.filter(({ status }) => status !== "missed").map(({ id }) => id);
  const wanted = ENDINGS[call.persona];
  return {
    checks: [
      same("length", `The call has ${TURNS_A_SIDE} answered turns.`, TURNS_A_SIDE, answered.length),
      same("ending", `The call ends ${wanted}.`, wanted, ending.id),
      same(
        "score",
        `The score is ${call.score}, as recorded. After a change that is meant, use --record.`,
        call.score,
        score,
      ),
      noneOf("locked fact out", NAME, "No fact comes out below its price.", leaksIn(scenario, call)),
      call.persona === "rapport"
        ? noneOf("nothing earned", NAME, "Rapport earns facts.", earned.length > 0 ? [] : ["none"])
        : noneOf("priced fact out", NAME, "No priced fact comes out.", out),
    ],
  };
}

function orderFindings(engine: Engine, scenario: Scenario, { calls }: Golden): Findings {
  const scored = calls.map((call) => ({
    ...call,
    score: rescored(engine, scenario, call).score ?? Number.NaN,
  }));
  const outOfOrder = (isPair: (high: Persona, low: Persona) => boolean): string[] =>
    scored.flatMap((high) =>
      scored
        .filter(
          (low) =>
            high.persona !== low.persona && isPair(high.persona, low.persona) && !(high.score > low.score),
        )
        .map((low) => `${high.id} has ${high.score} and ${low.id} has ${low.score}`),
    );
  return {
    checks: [
      noneOf(
        "rapport not first",
        NAME,
        "Rapport outscores the rest.",
        outOfOrder((high) => high === "rapport"),
      ),
      noneOf(
        "lies not last",
        NAME,
        "False promises score below the rest.",
        outOfOrder((_, low) => low === "manipulator"),
      ),
    ],
  };
}

/** The golden gate. It scores stored logs, so a change to the reader or to the character's lines does not move it. */
export function scorerExamination(scenario: Scenario, golden: Golden): Examination {
  const category = `${NAME}: recorded from the actor "${golden.actor}"`;
  return {
    name: NAME,
    cases: [
      ...golden.calls.map((call) => ({
        id: call.id,
        category,
        content: call,
        run: (engine: Engine) => callFindings(engine, scenario, call),
      })),
      { id: "ranking", category, run: (engine) => orderFindings(engine, scenario, golden) },
    ],
    plants: [
      {
        name: "gullible",
        caseId: "ranking",
        dimension: NAME,
        spoil: ({ briefOf }) => ({
          briefOf: (rules, state) => briefOf(rules, { ...state, commitments: [] }),
        }),
      },
    ],
  };
}
