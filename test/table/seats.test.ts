import { describe, expect, onTestFinished, test, vi } from "vitest";
import { scriptedModel } from "../../src/models/scripted-model.ts";
import { DATABASES, freshDatabase } from "../support/databases.ts";
import { call, calls, opening } from "./games.ts";
import { post, serveTable, serveTableUntilClosed } from "./serving.ts";

const [ANN, BEN, CAT] = ["ann", "ben", "cat"].map((name) => `the-secret-key-of-${name}`);
const say = (character_id: string) => ({ type: "post", character_id, text: "I dig." });
const players = ({ seats }) => seats.map(({ player }) => player);

function visitor(server, token: string, player?: string) {
  const send = (path: string, body = {}) => post(server, `/game${path}`, token, { player, ...body });
  return {
    look: (body = {}) => send("", body),
    act: (...actions) => send("/actions", { actions }),
    seat: (change: string, ...characters: string[]) => send("/seats", { change, characters }),
    turn: (body = {}) => send("/turn", body),
    stop: () => send("/stop"),
  };
}

/** Ann has Hesper and Ben has Pim, and the game master's stand-in has asked both to act. */
async function seated(replies = [], party = ["hesper", "pim"], server?) {
  const host = server ?? (await serveTable(scriptedModel([opening, ...replies])));
  const { token } = await post(host, "/games", "", { party });
  const [ann, ben, cat, program] = [ANN, BEN, CAT, undefined].map((key) => visitor(host, token, key));
  await ann.seat("take", "hesper");
  await ben.seat("take", "pim");
  await ann.turn();
  return { server: host, token, ann, ben, cat, program };
}

describe("seats", () => {
  test("nobody acts for a character that another plays, by id or by name, with a key or without", async () => {
    const { ann, ben, program } = await seated();
    const before = await ben.look();
    for (const character_id of ["pim", before.seats[1].name.toUpperCase()]) {
      for (const action of [
        say(character_id),
        { type: "aside", character_id, text: "Hm." },
        { type: "armour", character_id, marks: false },
        ...["yield", "unyield", "ready"].map((type) => ({ type, character_id })),
      ]) {
        for (const other of [ann, program])
          expect(await other.act(action)).toMatchObject({ status: 403, error: { code: "not_your_seat" } });
      }
    }
    expect((await ann.act(say("hesper"), say("pim"))).status).toBe(403);
    for (const type of ["ready", "take_floor", "start_session"])
      expect((await program.act({ type })).status).toBe(403);
    expect(await ben.look()).toEqual(before);
    expect((await ben.act(say("pim"))).view.awaited).toEqual(["hesper"]);
  });

  test("one player can have several, a free one answers to anyone, and a taken one cannot be seized", async () => {
    const { ann, ben, program } = await seated([], ["hesper", "pim", "maud", "corvin"]);
    expect((await program.act(say("corvin"))).status).toBe(200);
    expect((await ann.seat("take", "maud", "pim")).error.code).toBe("seat_taken");
    expect(players(await ann.look())).toEqual(["you", "another", "nobody", "nobody"]);
    await ann.seat("take", "maud");
    expect((await ann.act(say("hesper"), say("maud"))).view.awaited).toEqual(["pim"]);
    for (const change of ["leave", "keep"]) expect((await ben.seat(change, "maud")).status).toBe(403);
    await ann.seat("leave", "maud");
    expect(players(await ben.seat("take", "maud"))).toEqual(["another", "you", "you", "nobody"]);
    expect((await program.seat("take", "corvin")).status).toBe(400);
    expect((await ben.seat("take", "nobody")).error.message).toContain("Choose from");
  });

  test("a seat that is asked for is kept, handed over, or given after a minute with no answer", async () => {
    const { server, ann, ben, cat } = await seated();
    await cat.seat("ask", "pim");
    expect((await ben.look()).seats[1]).toMatchObject({ player: "you", ask: { yours: false } });
    expect((await ann.seat("ask", "pim")).error.code).toBe("seat_asked_for");
    await ben.seat("keep", "pim");
    server.advance(61_000);
    expect((await cat.look()).seats[1]).toMatchObject({ player: "another", ask: null, missed: "refused" });

    await cat.seat("ask", "pim");
    await cat.seat("leave", "pim");
    server.advance(61_000);
    await cat.seat("ask", "pim");
    server.advance(30_000);
    expect((await cat.act(say("pim"))).status).toBe(403);
    server.advance(31_000);
    expect((await cat.act(say("pim"))).status).toBe(200);
    expect((await ben.look()).seats[1]).toMatchObject({ player: "another", missed: "lost" });

    await ben.seat("ask", "pim");
    await cat.seat("leave", "pim");
    expect(players(await ben.look())).toEqual(["another", "you"]);
  });

  test("one player's word does not end a pause for another", async () => {
    const answer = calls(call("pause_post", { text: "Of course." }));
    const { ann, ben } = await seated([answer], ["hesper", "pim", "maud"]);
    await ben.act({ type: "aside", character_id: "pim", text: "Wait." });
    await ben.turn();
    expect((await ann.act({ type: "ready" })).view).toMatchObject({
      waitingFor: "pause",
      pause: { ready: ["hesper", "maud"] },
    });
    expect((await ann.act({ type: "take_floor" })).error.message).toMatch(/^Pim.* is not ready/);
    expect((await ben.act({ type: "ready" })).view.waitingFor).toBe("game_master");
  });

  test("friends who send at the same moment are both heard, and only one gets a seat that both want", async () => {
    const { ann, ben } = await seated([], ["hesper", "pim", "maud"]);
    const sent = await Promise.all([ann.act(say("hesper")), ben.act(say("pim"))]);
    expect(sent.map(({ status }) => status)).toEqual([200, 200]);
    expect((await ann.look()).view.awaited).toEqual(["maud"]);
    const taken = await Promise.all([ann.seat("take", "maud"), ben.seat("take", "maud")]);
    expect(taken.map(({ status }) => status).sort()).toEqual([200, 409]);
  });

  test("a friend can sit down while the game master is thinking", async () => {
    let answer = (_reply) => {};
    const server = await serveTable(scriptedModel(() => new Promise((resolve) => (answer = resolve))));
    const ben = visitor(server, (await post(server, "/games", "", { party: ["pim"] })).token, BEN);
    expect((await ben.turn({ wait: false })).thinking).toBe(true);
    expect(await ben.seat("take", "pim")).toMatchObject({ thinking: true, seats: [{ player: "you" }] });
    answer(opening);
    await vi.waitUntil(async () => !(await ben.look()).thinking, { timeout: 60_000 });
    expect(await ben.look()).toMatchObject({ view: { awaited: ["pim"] }, seats: [{ player: "you" }] });
  });

  test.each(DATABASES)("seats and a failure outlast a restart, and go with the game, on %s", async (kind) => {
    const database = await freshDatabase(kind);
    onTestFinished(database.drop);
    const store = await database.open();
    const first = await serveTableUntilClosed(scriptedModel([opening, "Um.", "Um."]), { store });
    const { token, ann, ben } = await seated([], ["hesper", "pim"], first);
    await ann.act(say("hesper"));
    await ben.act(say("pim"));
    await ben.turn();
    await first.close();

    const second = await serveTable(undefined, { store });
    expect(await visitor(second, token, ANN).look()).toMatchObject({
      seats: [{ player: "you" }, { player: "another" }],
      failure: expect.stringContaining("without showing"),
    });
    const stored = () => store.db.selectFrom("table_status").selectAll().execute();
    expect(JSON.stringify(await stored())).not.toContain("secret-key");
    await post(second, "/game/delete", token);
    expect(await stored()).toEqual([]);
  });
});

describe("a turn that does not finish", () => {
  const hung = ({ signal }) => new Promise((reply) => signal.addEventListener("abort", () => reply("")));

  test("is told to every player, until play moves on", async () => {
    const { ann, ben } = await seated(["Um.", "Um."]);
    await ann.act(say("hesper"));
    await ben.act(say("pim"));
    const { failure } = await ben.turn();
    expect(failure).toContain("without showing");
    expect((await ann.look()).failure).toBe(failure);
    expect((await ann.act({ type: "armour", character_id: "hesper", marks: false })).failure).toBe(failure);
    await ann.act({ type: "take_floor" });
    await ann.act({ type: "yield", character_id: "hesper" });
    const due = await ben.act({ type: "yield", character_id: "pim" });
    expect([due.view.waitingFor, due.failure]).toEqual(["game_master", undefined]);
  });

  test("says that a player stopped it, or that the server did", async () => {
    const closing = new AbortController();
    const server = await serveTable(scriptedModel(hung), {}, { closing: closing.signal });
    const { token } = await post(server, "/games");
    const [ann, ben] = [ANN, BEN].map((key) => visitor(server, token, key));
    const ended = () => vi.waitUntil(async () => (await ben.look()).failure, { timeout: 60_000 });
    await ann.turn({ wait: false });
    await ann.stop();
    expect(await ended()).toContain("A player stopped");
    expect((await ann.turn({ wait: false })).failure).toBeUndefined();
    closing.abort();
    expect(await ended()).toContain("The server stopped");
  });

  test("is logged and told when its save fails", async () => {
    const server = await serveTable(scriptedModel([opening]));
    const { token } = await post(server, "/games");
    vi.spyOn(server.services.store.tableSaves, "update").mockRejectedValue(new Error("no room"));
    await post(server, "/game/turn", token, { wait: false });
    const ended = vi.waitUntil(async () => (await post(server, "/game", token)).failure, { timeout: 60_000 });
    expect(await ended).toContain("Its log says why");
    expect(server.logged.join()).toContain("no room");
  });
});

test("a player is sent only the part of the story that they lack", async () => {
  const { ann, ben } = await seated();
  const feedFrom = (await ann.look()).view.feed.length;
  await ben.act(say("pim"));
  expect(await ann.look({ feedFrom })).toMatchObject({ feedFrom, view: { feed: [{ text: "I dig." }] } });
});
