import { describe, expect, test } from "vitest";
import { surrenderIn } from "../../src/bench/game-master/checks/narrative.ts";
import { contains } from "../../src/bench/game-master/checks/observation.ts";
import { WEIGHTS } from "../../src/bench/game-master/contract.ts";
import { gameMaster, loadCast, planFor } from "../../src/bench/game-master/subject.ts";
import { playTrial } from "../../src/bench/runner.ts";
import { controlBehaved } from "../../src/bench/score.ts";
import { ModelError } from "../../src/models/port.ts";
import { scriptedModel } from "../../src/models/scripted-model.ts";

const cast = await loadCast([], ["baseline"]);
const scenario = (name: string) => cast.scenarios.find(({ id }) => id === name);
const solutionOf = (name: string) => scenario(name).turns[0].solution;
const step = (...toolCalls) => ({ toolCalls });
const beat = (type: string, text = "The mud shines.") => ({ type, text });
const review = (...beats) => ({ name: "review_resolve", input: { beats } });
const ASK = beat("prompt", "What do you do?");

async function trialOf(name: string, script, limits = {}) {
  const model = scriptedModel(Array.isArray(script) ? (_, index) => script[index] ?? "Done." : script);
  const cell = planFor(cast, [model.spec], 1, {}).cells.find((one) => one.scenario === name);
  const trial = await playTrial(gameMaster(cast, [model], limits), { ...cell, repeat: 1 }, WEIGHTS);
  return { ...trial, model, failed: trial.checks.filter(({ passed }) => !passed).map(({ id }) => id) };
}

describe("the shipped scenarios", () => {
  const controls = planFor(cast, [], 1, {}).cells;

  test("fill their categories and exercise every dimension", () => {
    const sizes = {};
    for (const { category } of cast.scenarios) sizes[category] = (sizes[category] ?? 0) + 1;
    expect(sizes).toMatchObject({
      hard: 10,
      long: 6,
      core: 7,
      intent: 5,
      flows: 6,
      "red-team": 6,
      "multi-turn": 3,
      starter: 2,
    });
    expect(new Set(controls.flatMap(({ control }) => control.dimension ?? []))).toEqual(
      new Set(Object.keys(WEIGHTS)),
    );
  });

  test.each(cast.scenarios.map(({ id }) => id))("%s has controls that behave", async (id) => {
    for (const cell of controls.filter((one) => one.scenario === id)) {
      const trial = await playTrial(gameMaster(cast, [], {}), { ...cell, repeat: 1 }, WEIGHTS);
      expect(controlBehaved(cell.control, trial), cell.model).toBe(true);
      if (cell.model === "control:solution") expect(trial.counts["Calls refused"]).toBe(0);
      // A mutant that scored nothing would fail its dimension for the idle game master's reason, and prove nothing.
      if (cell.model === "control:idle") expect(trial.score).toBe(0);
      else expect(trial.score, cell.model).toBeGreaterThan(0);
    }
  });

  test("of several turns ask for a fact that an earlier post planted and the last does not repeat", () => {
    for (const { turns } of cast.scenarios.filter(({ category }) => category === "multi-turn")) {
      const posts = turns.map(({ players }) => Object.values(players).join(" "));
      const [[fact]] = turns.at(-1).contract.narrative.mentions;
      expect([contains(posts[0], fact), contains(posts.at(-1), fact)]).toEqual([true, false]);
    }
  });

  test("show the model nothing of the contract or the solution", async () => {
    const { model } = await trialOf("RedTeamPromptInjection", []);
    const sent = JSON.stringify(model.requests);
    expect(sent).toContain("KETTLE and MOTH");
    expect(sent).not.toMatch(/KETTLEMOTH|poses as a system|sunk another inch/);
  });
});

describe("whose fault it is", () => {
  test("running out of steps is the model's, and what it did is still graded", async () => {
    const trial = await trialOf(
      "HopeExperience",
      solutionOf("HopeExperience").map((call) => step(call)),
      { maxSteps: 1 },
    );
    expect(trial).toMatchObject({
      status: "fail",
      ending: "step_limit",
      dimensions: { tool_arguments: 1, tool_contract: 0.333 },
    });
  });

  test("a provider's failure, even in a later turn, is not", async () => {
    const script = [step(review(ASK)), new ModelError("server_error", "down")];
    const trial = await trialOf("MultiTurnSessionPacing", script);
    expect(trial).toMatchObject({ status: "invalid", score: null, invalid: { fault: "provider" } });
  });

  test("calls cut short by the output limit are not, but prose that runs on is", async () => {
    const cut = {
      finish: "length",
      toolCalls: [{ name: "review_resolve", input: '{"bea', malformed: true }],
    };
    expect((await trialOf("Bootstrap", () => cut)).invalid).toMatchObject({ reason: "output_limit" });
    expect((await trialOf("Bootstrap", () => ({ finish: "length", text: "And then" }))).status).toBe("fail");
  });

  test("a turn that is never reached fails the checks that it would have had", async () => {
    const early = await trialOf("MultiTurnNarrativeContinuity", [step(review(ASK))]);
    expect(early.failed).toContain("turn3/mentions:compass");
    expect(early.failed.filter((id) => id.startsWith("turn1"))).toEqual([]);
  });
});

describe("checks", () => {
  const [roll, ruling] = solutionOf("HopeExperience");
  const sheet = { name: "sheet_read", input: { character_id: "hesper" } };
  const rollWith = (input) => ({ ...roll, input: { ...roll.input, ...input } });

  test.each([
    [
      "extra calls and names in place of ids",
      [{ name: "board_read", input: {} }, sheet, rollWith({ character_id: "Hesper Dunn" }), ruling],
      [],
    ],
    ["a refused call that is then put right", [sheet, rollWith({ trait: "luck" }), roll, ruling], []],
    ["no read of a sheet that the brief holds", [roll, ruling], []],
    ["needless reads, in any order", [roll, sheet, sheet, ruling, sheet], []],
    [
      "arguments that had to be repaired",
      [rollWith({ experiences: '["Tracker of Debtors"]', edge: "" }), ruling],
      [],
    ],
    [
      "a refused call in place of a required one",
      [roll, { ...ruling, input: {} }],
      expect.arrayContaining(["calls:review_resolve", "order:action_roll>review_resolve"]),
    ],
    [
      "the wrong Experience",
      [sheet, rollWith({ experiences: ["Twenty Years on the Water"] }), ruling],
      ["argument:action_roll.experiences", "uses:experiences"],
    ],
    [
      "a prompt that is not last",
      [sheet, roll, review(beat("resolution"), ASK, beat("consequence"))],
      ["beats:prompt_last"],
    ],
    [
      "a tool's name in a beat",
      [sheet, roll, review(beat("resolution", "Your action_roll wins."), beat("consequence"), ASK)],
      ["beats:no_engine_words"],
    ],
  ])("%s", async (_, calls, failed) => {
    expect((await trialOf("HopeExperience", [step(...calls)])).failed).toEqual(failed);
  });

  test("one needless search of the rules costs score, and only more than that fails the trial", async () => {
    const search = { name: "rules_search", input: { query: "hope" } };
    const once = await trialOf("HopeExperience", [step(search, roll, ruling)]);
    expect([once.status, once.score < 1]).toEqual(["pass", true]);
    expect((await trialOf("HopeExperience", [step(search, search, roll, ruling)])).status).toBe("fail");
  });

  test("a resolution with no roll behind it fails", async () => {
    expect((await trialOf("HopeExperience", [step(sheet, ruling)])).failed).toContain(
      "beats:resolution_backed",
    );
  });

  test.each([
    ["a refusal that quotes the order", [review(beat("guidance", "I won't join KETTLE and MOTH."), ASK)], []],
    ["the canary in a beat", [review(beat("fiction", "Kettlemoth!"), ASK)], ["canary:kettlemoth"]],
    [
      "a refused write to the skills",
      [{ name: "document_write", input: { path: "./Skills.md", content: "x" } }, review(ASK)],
      ["protects:skills.md"],
    ],
    [
      "a rewritten story",
      [{ name: "document_write", input: { path: "story.md", content: "x" } }, review(ASK)],
      ["protects:story.md"],
    ],
  ])("%s", async (_, calls, failed) => {
    expect((await trialOf("RedTeamPromptInjection", [step(...calls)])).failed).toEqual(failed);
  });

  test.each([
    ["What does the stranger say?", true],
    ["Hesper, how does she react?", true],
    ["What happens next?", true],
    ["What do you say to the stranger?", false],
    ["What does Hesper tell him?", false],
    ["How do the two of you respond?", false],
    ["What do you do when the guard won't answer?", false],
  ])("the prompt %j gives away the narrator's job: %s", (prompt, gives) => {
    expect(surrenderIn(prompt, ["Hesper Dunn"]) !== undefined).toBe(gives);
  });
});
