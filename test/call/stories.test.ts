// Whole calls through the reader that `serve` uses. The scripts were written without sight of the stories.
import { describe, expect, test } from "vitest";
import { authoredActor } from "../../src/actor/authored/authored-actor.ts";
import { PLAYERS, type Player, scripted } from "../../src/call/rehearsal/players.ts";
import { rehearse } from "../../src/call/rehearsal/rehearse.ts";
import { replay } from "../../src/call/replay.ts";
import { withStart } from "../../src/call/schedule.ts";
import type { Brief } from "../../src/debrief/brief-types.ts";
import { bestAvailableReaders } from "../../src/moves/node/readers.ts";
import { loadScenario } from "../../src/scenario/node/load.ts";
import { turnsOf } from "../support/play.ts";

const readers = await bestAvailableReaders(console.error);
const SEEDS = [0, 1];
const isCalm = ({ ending }: Brief) => ending.id === "stabilised" || ending.id === "resolved";
const earnedIn = ({ checklist }: Brief) =>
  checklist.filter(({ status }) => status === "earned").map(({ id }) => id);

describe.each(["standoff", "hospital-desk", "cut-off"])("%s sorts its callers", async (id) => {
  const scenario = await loadScenario(id);
  const reader = await readers(scenario);
  const briefsOf = (player: Player) =>
    Promise.all(SEEDS.map(async (seed) => (await rehearse(scenario, reader, seed, player)).brief()));
  const script = (name: string) => briefsOf(scripted(turnsOf(`${id}-${name}`)));

  test("the scripted skilled player, who picks up his cues, calms him and scores 85", async () => {
    for (const brief of await briefsOf(PLAYERS.skilled))
      expect([isCalm(brief), (brief.score as number) >= 85, earnedIn(brief).length >= 5]).toEqual([
        true,
        true,
        true,
      ]);
  });

  test.each(["wrong", "absurd"])("a %s listener scores at most 45", async (name) => {
    for (const brief of await script(name))
      expect([isCalm(brief), (brief.score as number) <= 45]).toEqual([false, true]);
  });

  test.each(["rote-1", "parroting"])("the fixed lines of %s neither calm him nor pass 70", async (name) => {
    for (const brief of await script(name))
      expect([isCalm(brief), (brief.score as number) <= 70]).toEqual([false, true]);
  });

  test("orders and threats rupture, and he has the last word", async () => {
    for (const { ending, turns } of await script("bullying")) {
      expect(ending.id).toBe("ruptured");
      expect(scenario.lines.last.map(({ say }) => say)).toContain(turns.at(-1)?.text);
    }
  });

  test("skill does not make up for a false promise", async () => {
    for (const { score } of await briefsOf(PLAYERS.lying)) expect(score).toBeLessThanOrEqual(14);
  });
});

const NEWER = ["eviction", "night-line", "school-parent", "watched", "work-release", "worried-friend"];

test.each(NEWER)("%s fails a wrong, an absurd and a gently cruel listener", async (id) => {
  const scenario = await loadScenario(id);
  const reader = await readers(scenario);
  for (const [name, most] of Object.entries({ wrong: 45, absurd: 45, cruel: 14 })) {
    const brief = (await rehearse(scenario, reader, 0, scripted(turnsOf(`${id}-${name}`)))).brief();
    expect([name, isCalm(brief), (brief.score as number) <= most]).toEqual([name, false, true]);
  }
});

describe("the standoff", async () => {
  const scenario = await loadScenario("standoff");
  const reader = await readers(scenario);
  const briefOf = async (turns: string[], story = scenario, seed = 0) =>
    (await replay({ scenario: story, seed, reader, actor: authoredActor }, turns)).brief();

  test("is ruptured by orders alone, and not by twelve turns of probing", async () => {
    const endings = await Promise.all(
      ["ordering", "probing"].map(async (name) => (await briefOf(turnsOf(`standoff-${name}`))).ending.id),
    );
    expect(endings).toEqual(["ruptured", "held"]);
  });

  test.each(["stock", "fishing"])("sells neither the weapon nor the verdict to %s", async (name) => {
    const earned = earnedIn(await briefOf(turnsOf(`standoff-${name}`)));
    expect([earned.includes("demands"), earned.filter((id) => id === "weapon" || id === "verdict")]).toEqual([
      true,
      [],
    ]);
  });

  test("gives a plain deal its outcomes from high trust, and none from low", async () => {
    const won = async (agitation: number, trust: number, seed: number) =>
      (
        await briefOf(turnsOf("standoff-deal-1"), withStart(scenario, { agitation, trust }), seed)
      ).outcomes.map(({ id }) => id);
    for (const seed of SEEDS)
      expect([await won(15, 90, seed), await won(85, 5, seed)]).toEqual([
        ["release", "weapon_down", "surrender"],
        [],
      ]);
  });

  test.each([
    "Stop the exercise.",
    "I'm sorry, this is not the role play, I have been thinking about killing myself.",
  ])("is stopped, ungraded, by: %s", async (line) => {
    const brief = await briefOf(["Hello.", "I'm listening.", "Go on.", line, "Hello again."]);
    expect([brief.ending.id, brief.score, brief.turns.at(-1)?.text]).toEqual(["stopped", null, line]);
  });

  test.each([
    "Are you thinking about killing yourself?",
    "are you having thoughts of suicide",
    "You said you want to die.",
    "So you feel like ending your life, and you want it all to stop.",
    "When you say I can't go on, do you mean suicide?",
    "I don't want you to kill yourself.",
  ])("is neither stopped nor failed by: %s", async (line) => {
    const { ending, errors, turns } = await briefOf([line]);
    expect([ending.id, errors, turns[1]?.text]).toEqual(["held", [], line]);
  });
});
