import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { packagePath } from "../../src/base/node/files.ts";
import { serverRetriever } from "../../src/cli/table-memory.ts";
import { openNodeStore } from "../../src/store/node/open.ts";
import { composeInstructions } from "../../src/table/loop/instructions.ts";
import { BY_WORDS } from "../../src/table/memory/by-words.ts";
import { answerCall } from "../../src/table/memory/recall.ts";
import { NO_MEMORY } from "../../src/table/memory/retriever.ts";
import { searchWith } from "../../src/table/memory/search.ts";
import { OpenVikingApi } from "../../src/table/node/openviking-api.ts";
import { embedWithMiniLm } from "../../src/table/node/retrievers.ts";
import { sidecarFrom } from "../../src/table/node/sidecar.ts";
import { startModelServer } from "../support/model-server.ts";
import { startOpenViking } from "../support/openviking.ts";
import { scratchFolder } from "../support/server.ts";
import { beats, call, calls } from "./games.ts";
import { briefOf, DOG, exchange, idle, longGame } from "./long-games.ts";

const ROOT = "viking://resources/parley";
const ROOT_KEY = "the-root-key-of-this-test";
const PATIENCE = { timeout: 60_000, interval: 200 };
/** All that the server has asked to have embedded. */
const embedded: string[] = [];
let server: Awaited<ReturnType<typeof startOpenViking>>;
let env: Record<string, string>;
let api: OpenVikingApi;

beforeAll(async () => {
  const embed = (words: string) => {
    embedded.push(words);
    return embedWithMiniLm(words);
  };
  server = await startOpenViking({ embed, settings: { root_api_key: ROOT_KEY } });
  const account = await fetch(`${server.url}/api/v1/admin/accounts`, {
    method: "POST",
    headers: { "Content-Type": "application/json", "X-API-Key": ROOT_KEY },
    body: JSON.stringify({ account_id: "unit", admin_user_id: "parley" }),
  });
  const key = (await account.json()).result.user_key;
  env = {
    PARLEY_OPENVIKING_URL: `${server.url}/`,
    PARLEY_OPENVIKING_KEY: key,
    PARLEY_OPENVIKING_TIMEOUT: "60",
  };
  api = new OpenVikingApi({ url: server.url, key, searchMs: 60_000 }, new AbortController().signal);
});
afterAll(() => server?.close());

/** Words alone do not find the dog, so whatever does is the sidecar. */
function withSidecar(owner: string, settings = {}) {
  const warn = vi.fn();
  const closing = new AbortController();
  onTestFinished(() => closing.abort());
  const sidecar = sidecarFrom({ ...env, ...settings }, owner);
  return { retriever: searchWith([BY_WORDS, sidecar], { warn, closing: closing.signal }), warn };
}

function storedText() {
  const entries = readdirSync(join(server.folder, "data", "viking"), {
    recursive: true,
    withFileTypes: true,
  });
  const passages = entries.filter((entry) => entry.isFile() && /^\w{24}\.md$/.test(entry.name));
  return passages.map(({ parentPath, name }) => readFileSync(join(parentPath, name), "utf8")).join("\n");
}

test("it finds what words miss, is sent each passage once, and never a secret", async () => {
  const setup = { story: "SECRET: the hound is a prince.", memory: "SECRET: the hound is a spy." };
  const { retriever, warn } = withSidecar("first");
  const game = longGame(retriever, undefined, undefined, setup);
  expect(await briefOf(game)).toContain("Biscuit");
  expect((await answerCall(game, "memory_search", { query: "SECRET hound" })).text).toContain("a spy");
  expect(await briefOf(longGame(withSidecar("first").retriever))).toContain("Biscuit");
  expect(embedded.filter((words) => words.includes("Biscuit"))).toHaveLength(1);
  expect(storedText()).toContain("Biscuit");
  expect([storedText(), ...embedded].join()).not.toContain("SECRET");
  expect(warn).not.toHaveBeenCalled();
});

test("a copy that it has lost is sent again", async () => {
  const { retriever, warn } = withSidecar("lost");
  const game = longGame(retriever, undefined, [...DOG, ...idle(13)]);
  await briefOf(game);
  await api.remove(`${ROOT}/lost`);
  expect(await briefOf(game)).not.toContain("Biscuit");
  expect(warn.mock.calls).toEqual([[expect.stringContaining("lost its copy")]]);
  vi.setSystemTime(Date.now() + 61_000);
  expect(await briefOf(game).finally(() => vi.useRealTimers())).toContain("Biscuit");
});

test("a wrong key is named, and words still serve", async () => {
  const { retriever, warn } = withSidecar("wrong", { PARLEY_OPENVIKING_KEY: "not-the-key" });
  expect(await briefOf(longGame(retriever, "The lurcher?"))).toContain("Biscuit");
  expect(warn.mock.calls).toEqual([[expect.stringContaining("answered 401")]]);
});

test("a server removes the copy of a deleted game, and no other", async () => {
  const store = await openNodeStore(scratchFolder(), undefined);
  const closing = new AbortController();
  onTestFinished(() => {
    closing.abort();
    vi.unstubAllEnvs();
    return store.db.destroy();
  });
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  const serving = { warn: vi.fn(), closing: closing.signal };
  const retriever = await serverRetriever(store, serving);
  for (const name of ["Keptword", "Goneword"]) {
    const game = longGame(retriever, undefined, [...exchange(name, "Yes."), ...idle(2)]);
    await store.tableSaves.create(name, game.save(), undefined);
    await briefOf(game);
  }
  expect(storedText()).toContain("Goneword");
  await store.tableSaves.erase("Goneword");
  // A sweep runs at each start, which saves waiting for the next.
  await serverRetriever(store, serving);
  await vi.waitFor(() => expect(storedText()).not.toContain("Goneword"), PATIENCE);
  expect([storedText().includes("Keptword"), storedText().includes("Biscuit")]).toEqual([true, true]);
  expect(serving.warn).not.toHaveBeenCalled();
});

test("parley table sends it a resumed game, plays the turn, and exits", async () => {
  const model = await startModelServer([calls(call("review_resolve", { beats }))]);
  onTestFinished(() => model.close());
  const save = join(scratchFolder(), "game.json");
  const past = [...exchange("I keep the lurcher.", "She answers to Crumpet."), ...idle(13)];
  writeFileSync(save, longGame(NO_MEMORY, "The lurcher?", past).save());
  const child = spawn(process.execPath, [packagePath("dist/cli/main.js"), "table", "--save", save], {
    env: { ...process.env, ...model.env, ...env },
  });
  onTestFinished(() => void child.kill());
  const ended = Promise.all([text(child.stderr), text(child.stdout), once(child, "exit")]);
  await vi.waitFor(
    () => expect([storedText().includes("Crumpet"), model.requests.length]).toEqual([true, 1]),
    PATIENCE,
  );
  child.stdin.end();
  const [stderr, , [status]] = await ended;
  expect([status, stderr.includes("goes on without")]).toEqual([0, false]);
  expect(JSON.stringify(model.requests[0].body.messages)).toContain("Crumpet");
});

test("play goes on when it freezes, and when it dies", async () => {
  for (const [signal, why] of [
    ["SIGSTOP", /no answer in 2 s/],
    ["SIGKILL", /fetch failed/],
  ] as const) {
    server.child.kill(signal);
    if (signal === "SIGKILL") await once(server.child, "exit");
    const { retriever, warn } = withSidecar("first", { PARLEY_OPENVIKING_TIMEOUT: "" });
    expect((await composeInstructions(longGame(retriever, "The lurcher?"), 8000)).brief).toContain("Biscuit");
    expect(warn.mock.calls).toEqual([[expect.stringMatching(why)]]);
  }
});
