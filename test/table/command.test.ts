import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { expect, onTestFinished, test } from "vitest";
import { packagePath } from "../../src/base/node/files.ts";
import { openModel } from "../../src/models/open-model.ts";
import { playScript } from "../../src/table/demo.ts";
import { eventsOfType, TOOLS } from "../../src/table/index.ts";
import { loadScript } from "../../src/table/node/content.ts";
import { modelAdvice } from "../../src/table/terminal/local-models.ts";
import { startModelServer } from "../support/model-server.ts";
import { scratchFolder } from "../support/server.ts";
import { beats, call, calls, campaign, last, library, opening } from "./games.ts";

const MAIN = packagePath("dist/cli/main.js");

async function table(args: string[], { cwd = scratchFolder(), env = {}, typed = "" } = {}) {
  const child = spawn(process.execPath, [MAIN, "table", ...args], { cwd, env });
  child.stdin.end(typed);
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "exit"),
  ]);
  return { stdout, stderr, status };
}

async function standIn(replies) {
  const server = await startModelServer(replies);
  onTestFinished(() => server.close());
  return server;
}

test("a scripted stand-in, over HTTP, plays the campaign from its first scene to its epilogue", async () => {
  const script = await loadScript(join(import.meta.dirname, "whole-campaign.yaml"));
  const server = await standIn(script.turns.flatMap((turn) => [calls(...turn.calls), "Done."]));
  const game = await playScript(script, campaign, library, openModel(server.env.PARLEY_MODEL, server.env));
  expect(game.state).toMatchObject({ status: "finished", act: 3, session: 2 });
  expect(eventsOfType(game.log, "roll")).toHaveLength(5);
  expect(last(game, "session_concluded").epilogue).toContain("both towns");
  expect(JSON.stringify(server.requests.at(-1).body.messages)).toContain("Varn confessed");
});

test("the demo says that it is scripted, and shows dice", async () => {
  const { stdout, status } = await table(["--demo"]);
  expect([status, stdout]).toEqual([
    0,
    expect.stringMatching(/^A scripted demo.*success with Fear.*End of session/s),
  ]);
});

test("a terminal game survives a failed turn, resumes from its save, and is never overwritten", async () => {
  const ruling = calls(call("review_resolve", { beats: [{ type: "prompt", text: "Still here\u001b[2J?" }] }));
  const { env } = await standIn([opening, "", "Um.", "Um.", ruling, ""]);
  const cwd = scratchFolder();
  const first = await table(["--party", "pim"], { cwd, env, typed: "/rules hope\nI dig.\n" });
  expect(first.stdout).toMatch(/What do you do\?.*tilt the odds.*I dig\..*That turn failed/s);

  const second = await table(["--json"], { cwd, env });
  expect(JSON.parse(second.stdout)).toMatchObject({ waitingFor: "posts", awaited: ["pim"] });
  expect(second.stderr).toMatch(/Resuming.*I dig\..*Still here\uFFFD/s);

  const folder = join(cwd, "parley-data", "table");
  const save = join(folder, "borrowed-river.json");
  writeFileSync(save, "{ half");
  expect(await table([], { cwd, env })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("untouched"),
  });
  await table(["--new"], { cwd, env });
  expect(readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8"))).toContain("{ half");
});

test("in the terminal, talk out of character is signed by whoever is talking", async () => {
  const answer = calls(call("pause_post", { text: "Go on." }));
  const { env } = await standIn([opening, answer]);
  const typed = "I dig.\n/pause One.\nTwo.\n/as nobody\n/as Hesper\nThree.\n";
  const { stdout, stderr } = await table(["--party", "hesper,pim", "--json"], { env, typed });
  const asides = JSON.parse(stdout).feed.filter(({ kind, text }) => kind === "aside" && text !== "Go on.");
  expect(asides.map(({ name }) => name.split(" ")[0])).toEqual(["Pim", "Pim", "Hesper"]);
  expect(stderr).toContain("Choose from: hesper, pim");
});

test("with no model named, it lists what Ollama has, or says how to get it", async () => {
  let reply = { data: [{ id: "small:latest" }] };
  const ollama = createServer((_request, response) => response.end(JSON.stringify(reply)));
  await once(ollama.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void ollama.close());
  const url = `http://127.0.0.1:${ollama.address().port}/v1`;
  const listed = await table([], { env: { PARLEY_MODEL_URL: url } });
  expect(listed).toMatchObject({ status: 2, stderr: expect.stringContaining("--model ollama:small:latest") });
  reply = { data: null };
  expect(await modelAdvice(url)).toContain("no models yet");
  reply = "something else";
  expect(await modelAdvice(url)).toContain("Install it");
});

test("the MCP SDK's own client plays a turn", async () => {
  const save = join(scratchFolder(), "game.json");
  const client = new Client({ name: "test", version: "0" });
  const args = [MAIN, "table", "--mcp", "--party", "hesper", "--save", save];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, stderr: "ignore" }));
  onTestFinished(() => client.close());
  const use = async (name: string, input = {}) => {
    const { isError, content } = await client.callTool({ name, arguments: input });
    return `${isError ? "error" : "ok"}: ${content[0].text}`;
  };

  const { tools } = await client.listTools();
  expect(tools.map(({ name }) => name)).toEqual(expect.arrayContaining(TOOLS.map(({ name }) => name)));
  expect(await use("phase_open", { beats })).toMatch(/^error.*scene_create/);
  for (const { name, input } of opening.toolCalls) expect(await use(name, input)).toMatch(/^ok/);
  expect(await use("player_act", { action: { type: "cheat" } })).toMatch(/^error/);
  await use("player_act", { action: { type: "post", character_id: "hesper", text: "I jump." } });
  expect(await use("turn_begin")).toContain('hesper posts: "I jump."');
  expect(await use("action_roll", { character_id: "hesper", trait: "agility", difficulty: 10 })).toContain(
    "Hope die",
  );
  expect(await use("turn_end")).toMatch(/^error.*review_resolve/);
  await use("review_resolve", { beats });
  expect(await use("turn_end")).toMatch(/^ok/);
  expect(eventsOfType(JSON.parse(readFileSync(save, "utf8")).log, "interaction")).toHaveLength(2);
});
