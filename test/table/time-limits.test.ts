import { expect, onTestFinished, test } from "vitest";
import { Meter } from "../../src/models/meter.ts";
import { openModel } from "../../src/models/open-model.ts";
import { scriptedModel } from "../../src/models/scripted-model.ts";
import { runTurn } from "../../src/table/index.ts";
import { startModelServer } from "../support/model-server.ts";
import { newGame, opening } from "./games.ts";
import { post, serveTable } from "./serving.ts";

async function hungStandIn() {
  const server = await startModelServer([{ hang: true }]);
  onTestFinished(() => server.close());
  const model = openModel(server.env.PARLEY_MODEL, { ...server.env, PARLEY_MODEL_TIMEOUT: "0.2" });
  return new Meter().watch(model, "game master");
}

test("a hung model is given up at PARLEY_MODEL_TIMEOUT, and the game is free again", async () => {
  const server = await serveTable(await hungStandIn());
  const { token } = await post(server, "/games");
  expect(await post(server, "/game/turn", token)).toMatchObject({
    thinking: false,
    failure: expect.stringContaining("no full reply in 0.2 s; PARLEY_MODEL_TIMEOUT allows longer"),
  });
});

test("a longer limit on the turn does not lift one that the user set on a request", async () => {
  const { outcome } = await runTurn(newGame(), await hungStandIn(), { timeoutMs: 3_600_000 });
  expect(outcome).toMatchObject({ fault: "provider", reason: "timeout" });
});

test.each([
  ["ollama:any", undefined, undefined, 120],
  ["ollama:any", undefined, 1200, 1200],
  ["ollama:any", "900", undefined, 900],
  ["openai:any", "300", undefined, 300],
  ["openai:any", "300", 60, 60],
])("%s with the setting at %s and --timeout at %s waits %s s", async (spec, setting, turn, seconds) => {
  const { timeout } = openModel(spec, { OPENAI_API_KEY: "unused", PARLEY_MODEL_TIMEOUT: setting });
  const standIn = { ...scriptedModel([opening]), spec, timeout };
  await runTurn(newGame(), standIn, { timeoutMs: turn && turn * 1000 });
  expect((standIn.requests[0].timeoutMs ?? timeout.ms) / 1000).toBeCloseTo(seconds, -1);
});
