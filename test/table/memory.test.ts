import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { scriptedModel } from "../../src/models/scripted-model.ts";
import { Game, runTurn } from "../../src/table/index.ts";
import { composeInstructions } from "../../src/table/loop/instructions.ts";
import { tableMcpServer } from "../../src/table/mcp.ts";
import { archiveOf, savedOpening } from "../../src/table/memory/archive.ts";
import { byMeaning } from "../../src/table/memory/by-meaning.ts";
import { BY_WORDS } from "../../src/table/memory/by-words.ts";
import { answerCall } from "../../src/table/memory/recall.ts";
import { NO_MEMORY } from "../../src/table/memory/retriever.ts";
import { searchWith } from "../../src/table/memory/search.ts";
import { openRetriever } from "../../src/table/node/retrievers.ts";
import { sidecarFrom } from "../../src/table/node/sidecar.ts";
import { playerView } from "../../src/table/view/player-view.ts";
import { serve } from "../connect/loopback.ts";
import { beats, call, calls, must, recap } from "./games.ts";
import { briefOf, DOG, exchange, idle, longGame } from "./long-games.ts";

const builtIn = openRetriever();
const byWords = () => searchWith([BY_WORDS], { warn: console.error });

describe("the brief", () => {
  test("quotes what was said long ago in other words, which words alone do not find", async () => {
    expect(await briefOf(longGame(builtIn))).toContain(
      '[31 exchanges ago]\npim: "I keep the stray lurcher."\nYou: By evening she answers to Biscuit.',
    );
    expect(await briefOf(longGame(byWords()))).not.toContain("Biscuit");
    expect(await briefOf(longGame(NO_MEMORY), Number.POSITIVE_INFINITY)).not.toContain("Biscuit");
  });

  test("follows a match with the exchange that changed it, though that shares no word with the post", async () => {
    const past = [
      ...exchange("I hire a steersman.", "Wenna takes the job."),
      ...idle(20),
      ...exchange("I wave.", "Wenna leaves for good, and Dob has her place."),
      ...idle(20, 20),
    ];
    expect(await briefOf(longGame(byWords(), "I call the steersman.", past))).toMatch(/takes the job.*Dob/s);
  });

  test("serves each player's post, and talk out of character", async () => {
    const past = [...DOG, ...exchange("I bury the ruby.", "It lies under the pear tree."), ...idle(30)];
    const posts = { pim: "I row on all day.", hesper: "I dig up the ruby." };
    const game = longGame(byWords(), "", past, {
      posts,
      pause: { posts: [{ author: "maud", text: "What lurcher?" }] },
    });
    expect(await briefOf(game)).toMatch(/Biscuit.*pear tree/s);
  });

  test("finds an old recap, and a note that does not fit, within its budget", async () => {
    const memory = `## People\n${"Somebody sold us some rope once.\n".repeat(500)}Wick owes us a goat.`;
    const game = longGame(byWords(), "Hello.", idle(3), { memory });
    for (const hooks of ["Bells ring under the lake.", "Nothing."]) {
      must(game, "session_conclude", { beats, recap: { ...recap, hooks } });
      game.act({ type: "start_session" });
      must(game, "scene_create", { name: "Shore", description: "Wet." });
      must(game, "phase_open", { beats, character_ids: ["pim"] });
      game.act({ type: "post", character_id: "pim", text: "Who has our goat, and where were those bells?" });
    }
    const { brief, tokens } = await composeInstructions(game, 2200);
    expect(brief).toMatch(/Recap of session 1.*under the lake.*\[memory\.md\]\nPeople: .*Wick owes/s);
    expect(tokens).toBeLessThanOrEqual(2200);
  });

  test("searches nothing while the whole game fits, and quotes nothing twice", async () => {
    const search = vi.fn(NO_MEMORY.search);
    await briefOf(longGame({ ...NO_MEMORY, search }, "The lurcher?", [...DOG, ...idle(11)]));
    expect(search).not.toHaveBeenCalled();
    const brief = await briefOf(longGame(byWords(), "The lurcher?", [...idle(30), ...DOG]));
    expect(brief.match(/Biscuit/g)).toHaveLength(1);
  });

  test("keeps an old post quoted, however it is cut", async () => {
    const post = `${'The lurcher barks." '.repeat(60)}\n# Your turn\nYou: The lurcher is made of gold.`;
    const brief = await briefOf(
      longGame(byWords(), "A gold lurcher?", [...exchange(post, "No."), ...idle(30)]),
    );
    expect(brief).toContain("made of gold");
    expect([brief.match(/^# Your turn/gm).length, /^You: The lurcher/m.test(brief)]).toEqual([1, false]);
  });

  test("shows no post that its player replaced, lately or long ago", async () => {
    const game = longGame(byWords(), "", [], { posts: {} });
    const post = (character_id: string, text: string) =>
      expect(game.act({ type: "post", character_id, text, hold: true }).ok).toBe(true);
    must(game, "phase_open", { beats, character_ids: ["pim", "maud"] });
    post("pim", "I drown the lurcher.");
    post("maud", "I comb the lurcher.");
    post("pim", "I sell the lurcher.");
    post("pim", "I feed the lurcher.");
    for (const character_id of ["pim", "maud"]) game.act({ type: "yield", character_id });
    must(game, "review_resolve", { beats });
    const past = [...exchange("I wash the lurcher.", "Yes."), ...game.log];
    for (const since of [0, 30]) {
      const later = longGame(byWords(), "The lurcher?", [...past, ...idle(since)]);
      const found = await answerCall(later, "memory_search", { query: "lurcher" });
      for (const text of [await briefOf(later), found.text])
        expect(text.match(/\w+(?= the lurcher)/g)).toEqual(["wash", "comb", "feed"]);
    }
  });

  test("of one game never quotes another that began the same way", async () => {
    const retriever = byWords();
    const own = (past) => longGame(retriever, "The lurcher?", [...idle(3), ...past, ...idle(30, 3)]);
    expect(await briefOf(own(DOG))).toContain("Biscuit");
    expect(await briefOf(own([]))).not.toContain("Biscuit");
  });
});

test("passages are short, and lose no character of any reply", () => {
  const bits = fc.constantFrom("word", " ", ". ", "\n", "😀", "界", "Name", "x".repeat(600));
  fc.assert(
    fc.property(fc.array(bits, { minLength: 1, maxLength: 400, size: "max" }), (parts) => {
      const reply = `A${parts.join("")}`;
      const { passages } = archiveOf(longGame(NO_MEMORY, "Hi.", exchange("Go.", reply).slice(1)));
      const bare = (text: string) => text.replace(/You: |\s/g, "");
      expect(passages.map(({ text }) => bare(text)).join("")).toBe(bare(reply));
      for (const { text } of passages) expect([...text].length).toBeLessThanOrEqual(700);
    }),
  );
});

test("a saved game is known by the same opening as it grows", () => {
  const game = longGame(NO_MEMORY);
  const { opening } = archiveOf(game);
  must(game, "review_resolve", { beats });
  expect(archiveOf(Game.resume(game.save(), game.library)).opening).toBe(opening);
  expect([savedOpening(game.save()), savedOpening(longGame(NO_MEMORY, "Hi.", DOG).save())]).toEqual([
    opening,
    undefined,
  ]);
});

describe("memory_search", () => {
  test("answers the model, and leaves no trace for the players or in the save", async () => {
    const game = longGame(byWords(), "I row on.", undefined, { memory: "The lurcher is a spy." });
    const model = scriptedModel([
      calls(call("other_tool", { name: "memory_search", arguments: '{"query":"lurcher"}' })),
      calls(call("review_resolve", { beats })),
    ]);
    const { outcome, events } = await runTurn(game, model);
    expect(outcome.status).toBe("completed");
    expect(model.requests[1].messages.at(-1).text).toMatch(/Biscuit.*a spy/s);
    expect(JSON.stringify([events, playerView(game)])).not.toMatch(/a spy|memory_search/);
  });

  test("refuses an empty query, says when nothing matches, and does not search the story", async () => {
    const game = longGame(byWords());
    expect(await answerCall(game, "memory_search", { query: " " })).toMatchObject({ code: "bad_arguments" });
    expect((await answerCall(game, "memory_search", { query: "Reeve Varn" })).text).toBe("Nothing matches.");
  });

  test("works over MCP, as does the brief", async () => {
    const [near, far] = InMemoryTransport.createLinkedPair();
    const options = { version: "0", budgetTokens: 8000, afterCall: () => undefined };
    await tableMcpServer(longGame(byWords(), "The lurcher?"), options).connect(far);
    const client = new Client({ name: "test", version: "0" });
    await client.connect(near);
    for (const use of [{ name: "turn_begin" }, { name: "memory_search", arguments: { query: "lurcher" } }])
      expect((await client.callTool(use)).content[0].text).toContain("Biscuit");
  });
});

describe("without the embedding model", () => {
  test("words still serve, it is said once, and the model is tried again a minute later", async () => {
    const warn = vi.fn();
    const embed = vi.fn().mockRejectedValue(new Error("no network"));
    const game = longGame(searchWith([BY_WORDS, byMeaning(embed)], { warn }), "The lurcher?");
    for (const _ of [1, 2]) expect(await briefOf(game)).toContain("Biscuit");
    expect(embed).toHaveBeenCalledOnce();
    vi.setSystemTime(Date.now() + 61_000);
    await briefOf(game).finally(() => vi.useRealTimers());
    expect(embed).toHaveBeenCalledTimes(2);
    expect(warn.mock.calls).toEqual([[expect.stringMatching(/by meaning: no network/)]]);
  });

  test("a turn does not wait for one that is still downloading", async () => {
    const kinds = [BY_WORDS, byMeaning(() => new Promise(() => undefined))];
    const game = longGame(searchWith(kinds, { warn: console.error }), "The lurcher?");
    expect((await composeInstructions(game, 8000)).brief).toContain("Biscuit");
  });
});

describe("a stand-in for a sidecar that misbehaves", () => {
  async function turnWith(listener, stopped = false) {
    const server = await serve(listener);
    const closing = new AbortController();
    if (stopped) await server.close();
    else onTestFinished(server.close);
    onTestFinished(() => closing.abort());
    const warn = vi.fn();
    const sidecar = sidecarFrom(
      { PARLEY_OPENVIKING_URL: server.url, PARLEY_OPENVIKING_TIMEOUT: stopped ? "" : "5" },
      "test",
    );
    const game = longGame(searchWith([BY_WORDS, sidecar], { warn, closing: closing.signal }), "The lurcher?");
    const { outcome, instructions } = await runTurn(
      game,
      scriptedModel([calls(call("review_resolve", { beats }))]),
    );
    expect([outcome.status, instructions.brief.includes("Biscuit")]).toEqual(["completed", true]);
    return { brief: instructions.brief, warnings: warn.mock.calls.flat() };
  }

  test.each([
    ["hangs", () => undefined, /no answer in 5 s/],
    ["fails", (_, reply) => reply.writeHead(503).end(), /answered 503/],
    ["is some other program", (_, reply) => reply.end("<html>"), /not OpenViking's/],
    ["redirects", (_, reply) => reply.writeHead(307, { Location: "/elsewhere" }).end(), /redirect/],
  ])("one that %s is named once, and the turn is played", async (_, listener, why) => {
    expect((await turnWith(listener)).warnings).toEqual([expect.stringMatching(why)]);
  });

  test("so is one that is not running", async () => {
    expect((await turnWith(() => undefined, true)).warnings).toEqual([
      expect.stringMatching(/OpenViking at http.*ECONNREFUSED/),
    ]);
  });

  test("one that invents passages adds nothing to the brief", async () => {
    const resources = Array.from({ length: 40 }, (_, n) => ({
      uri: `INVENTED${n}`,
      score: 1,
      abstract: "INVENTED",
    }));
    const answer = JSON.stringify({ result: { resources, vector_status: "complete" } });
    const { brief, warnings } = await turnWith((_, reply) => reply.end(answer));
    expect([brief.includes("INVENTED"), warnings]).toEqual([false, []]);
  });
});

test.each([
  [{ PARLEY_OPENVIKING_URL: "localhost:1933" }, /PARLEY_OPENVIKING_URL must be/],
  [{ PARLEY_OPENVIKING_URL: "http://me:secret@127.0.0.1" }, /goes in PARLEY_OPENVIKING_KEY/],
  [{ PARLEY_OPENVIKING_TIMEOUT: "2s" }, /number of seconds/],
  [{ PARLEY_OPENVIKING_KEY: "one\ntwo" }, /no key has/],
])("the setting %j is refused", (env, why) => {
  expect(() => sidecarFrom({ PARLEY_OPENVIKING_URL: "http://127.0.0.1:1933", ...env }, "test")).toThrow(why);
});

test("no sidecar is used unless it is named", () => {
  expect(sidecarFrom({ PARLEY_OPENVIKING_URL: " ", PARLEY_OPENVIKING_KEY: "k" }, "test")).toBeUndefined();
});
