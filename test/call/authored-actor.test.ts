import { describe, expect, test } from "vitest";
import { withLength } from "../../src/call/schedule.ts";
import { characterPools } from "../../src/scenario/line-pools.ts";
import { loadScenario } from "../../src/scenario/node/load.ts";
import { STANCES } from "../../src/spine/rules.ts";
import { turnsBy } from "../../src/spine/state.ts";
import { play, turnsOf } from "../support/play.ts";

const scenario = await loadScenario("standoff");
const linesIn = async (...call: Parameters<typeof play>) =>
  turnsBy((await play(...call)).state, "character").map(({ event }) => event);

describe("the authored actor", () => {
  test("has at least 300 different lines", () => {
    expect(
      new Set(characterPools(scenario).flatMap(({ lines }) => lines.map(({ say }) => say))).size,
    ).toBeGreaterThanOrEqual(300);
  });

  test.each(STANCES)("says nothing twice over 36 turns held in the %s stance", async (stance) => {
    const start = { agitation: scenario.stances[stance].from + 4, trust: 0 };
    const frozen = { ...withLength(scenario, 600), start, movers: {}, world: [], deadlines: [] };
    const lines = await linesIn(frozen, Array(36).fill("What kind of weapon do you have?"));
    const ids = lines.flatMap(({ lineIds }) => lineIds);
    expect(lines.filter(({ text }) => text !== "")).toHaveLength(37);
    expect(new Set(ids).size).toBe(ids.length);
  });

  test("repeats himself when asked to", async () => {
    const [, first, second] = await linesIn(scenario, ["Hello.", "Sorry, could you say that again?"]);
    expect(second?.text).toContain(first?.text);
  });

  test("answers a direct question about suicide", async () => {
    const [, answer] = await linesIn(scenario, ["Are you thinking of killing yourself?"]);
    expect(answer?.lineIds).toContainEqual(expect.stringMatching(/^risk\.answers\.\w+\.thoughts\./));
  });

  test("is the same for one seed, and tells other truths for others", async () => {
    const briefFor = async (seed: number) =>
      (await play(scenario, turnsOf("standoff-skilled"), seed)).brief();
    expect(await briefFor(3)).toEqual(await briefFor(3));
    const briefs = await Promise.all([0, 1, 2, 3, 4, 5].map(briefFor));
    expect(
      new Set(briefs.map(({ checklist }) => checklist.find(({ id }) => id === "name")?.detail)).size,
    ).toBeGreaterThan(1);
  });
});
