import { expect, test, vi } from "vitest";
import { scriptedModel } from "../../src/models/scripted-model.ts";
import { settingsFrom } from "../../src/server/settings.ts";
import { DESK_CODE, instructorAt } from "../support/desk.ts";
import { CODE } from "../support/server.ts";
import { opening } from "./games.ts";
import { post, serveTable } from "./serving.ts";

const say = (character_id: string) => ({ type: "post", character_id, text: "I dig." });

test("every route needs the access code, and a game needs its token too", async () => {
  const server = await serveTable(scriptedModel([]));
  const { token } = await post(server, "/games");
  for (const path of [
    "/lobby",
    "/demo",
    "/games",
    "/game",
    "/game/seats",
    "/game/actions",
    "/game/turn",
    "/game/stop",
    "/game/delete",
  ]) {
    expect((await post(server, path, token, { code: "wrong" })).status).toBe(401);
  }
  expect((await post(server, "/game", "other")).status).toBe(404);
  expect((await post(server, "/games", "", { party: ["nobody"] })).status).toBe(400);
});

test("with no model, the demo works and a game names the missing setting", async () => {
  const server = await serveTable(undefined);
  expect((await post(server, "/demo")).view.feed.length).toBeGreaterThan(10);
  expect(await post(server, "/games")).toMatchObject({ status: 503, error: { code: "no_model" } });
  expect(JSON.stringify(await post(server, "/lobby"))).not.toContain("Bailiff");
});

test("another server on the same store carries the game on, and a refused batch leaves no trace", async () => {
  const first = await serveTable(scriptedModel([opening, ""]));
  const { token } = await post(first, "/games", "", { party: ["hesper", "pim"] });
  const { view } = await post(first, "/game/turn", token);
  const second = await serveTable(scriptedModel(["Um.", "Um."]), { store: first.services.store });
  expect((await post(second, "/game/actions", token, { actions: [say("pim"), say("maud")] })).status).toBe(
    409,
  );
  expect((await post(second, "/game", token)).view).toEqual(view);
  await post(second, "/game/actions", token, { actions: [say("pim"), say("hesper")] });
  expect(await post(second, "/game/turn", token)).toMatchObject({
    failure: expect.stringContaining("without showing"),
    view: { waitingFor: "game_master" },
  });
});

test("a turn runs once at a time, and can be stopped", async () => {
  const model = scriptedModel(
    ({ signal }) => new Promise((reply) => signal.addEventListener("abort", () => reply(""))),
  );
  const server = await serveTable(model);
  const { token } = await post(server, "/games");
  const running = post(server, "/game/turn", token);
  await vi.waitUntil(() => model.requests.length > 0, { timeout: 60_000 });
  expect((await post(server, "/game", token)).thinking).toBe(true);
  expect((await post(server, "/game/turn", token)).status).toBe(409);
  await post(server, "/game/stop", token);
  expect(await running).toMatchObject({ status: 200, thinking: false });
});

const settings = settingsFrom({ PARLEY_ACCESS_CODE: CODE, PARLEY_DESK_CODE: DESK_CODE });
const neverAnswering = () =>
  scriptedModel(({ signal }) => new Promise((reply) => signal.addEventListener("abort", () => reply(""))));

test("a game is deleted by a player even in mid-turn, with the trainee who began it, or by the desk", async () => {
  const model = neverAnswering();
  const server = await serveTable(model, { settings });
  const desk = await instructorAt(server.url);
  const [{ id, code }] = (await desk.enrol(["Trainee One"])).trainees;
  const games = [
    await post(server, "/games"),
    await post(server, "/games", "", { code }),
    await post(server, "/games"),
  ];
  const statuses = () =>
    Promise.all(games.map(async ({ token }) => (await post(server, "/game", token)).status));

  const running = post(server, "/game/turn", games[0].token);
  await vi.waitUntil(() => model.requests.length > 0, { timeout: 60_000 });
  expect((await post(server, "/game/delete", games[0].token)).status).toBe(200);
  await running;
  expect(await statuses()).toEqual([404, 200, 200]);
  await desk.post(`/trainees/${id}/delete`);
  expect(await statuses()).toEqual([404, 404, 200]);
  expect((await desk.get("/settings")).tableGames).toBe(1);
  await desk.post("/table-games/delete");
  expect(await statuses()).toEqual([404, 404, 404]);
});

test("one code cannot keep every table busy", async () => {
  const model = neverAnswering();
  const server = await serveTable(model, { settings });
  const [{ code }] = (await (await instructorAt(server.url)).enrol(["Trainee One"])).trainees;
  const tokens = await Promise.all([0, 1, 2].map(async () => (await post(server, "/games")).token));
  const running = tokens.slice(0, 2).map((token) => post(server, "/game/turn", token, { code }));
  await vi.waitUntil(() => model.requests.length === 2, { timeout: 60_000 });
  expect((await post(server, "/game/turn", tokens[2], { code })).status).toBe(429);
  running.push(post(server, "/game/turn", tokens[2]));
  await vi.waitUntil(() => model.requests.length === 3, { timeout: 60_000 });
  for (const token of tokens) await post(server, "/game/stop", token);
  expect((await Promise.all(running)).map(({ status }) => status)).toEqual([200, 200, 200]);
});
