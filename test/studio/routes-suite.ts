import { afterAll, beforeAll, expect, test } from "vitest";
import { parse } from "yaml";
import { checkScenario } from "../../src/scenario/node/check.ts";
import { api, connect, dial, NO_REUSE } from "../support/caller.ts";
import { scratchFile } from "../support/cli.ts";
import { instructorAt } from "../support/desk.ts";
import { type HostKind, startHostOn } from "../support/hosts.ts";
import { CODE } from "../support/server.ts";
import { STARTER_YAML, starter } from "./stories.ts";

export function studioSuite(kind: HostKind) {
  let host: Awaited<ReturnType<typeof startHostOn>>;
  let author: Awaited<ReturnType<typeof instructorAt>>;
  beforeAll(async () => {
    host = await startHostOn(kind);
    author = await instructorAt(host.url);
  }, 180_000);
  afterAll(() => host.close());

  const draftOf = async (story: object) =>
    `/studio/drafts/${(await author.post("/studio/drafts", { from: "story", story })).id}`;
  const offered = async (id: string) =>
    (await api(host.url, "/gate", { body: { code: CODE } })).body.scenarios.find((one) => one.id === id);
  async function importing(...files: [name: string, contents: string | Uint8Array][]) {
    const body = new FormData();
    for (const [name, contents] of files) body.append("file", new File([contents], name));
    const headers = { ...NO_REUSE, Authorization: `Bearer ${author.token}` };
    const reply = await fetch(`${host.url}/api/desk/studio/drafts/import`, { method: "POST", headers, body });
    return { status: reply.status, body: await reply.json() };
  }

  test("only an instructor gets in", async () => {
    for (const path of ["/studio", "/studio/choices", await draftOf(starter())])
      expect((await api(host.url, `/desk${path}`, { token: CODE })).status).toBe(401);
  });

  test("of two saves from one revision, one is refused by name, and a repeated save is not", async () => {
    const [draft, other] = [await draftOf(starter()), await instructorAt(host.url, "Instructor Two")];
    const mine = { revision: 1, story: starter({ title: "Mine" }) };
    expect(await author.post(draft, mine)).toMatchObject({ revision: 2 });
    expect(await author.post(draft, mine)).toMatchObject({ revision: 2 });
    const refused = await other.ask(draft, { revision: 1, story: starter({ title: "Theirs" }) });
    expect([refused.status, refused.body.error.message]).toEqual([
      409,
      expect.stringContaining("Instructor One"),
    ]);
    expect((await other.ask(`${draft}/publish`, { revision: 1 })).status).toBe(409);
    const raced = await Promise.all(
      ["A", "B", "C"].map((title) => author.ask(draft, { revision: 2, story: starter({ title }) })),
    );
    expect(raced.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
    expect((await author.get(draft)).story.title).toBe(raced.find(({ status }) => status === 200).body.title);
  });

  test("a version is offered at once, a call keeps its own, and it can be rolled back and withdrawn", async () => {
    const draft = await draftOf(starter({ title: "Cold Flat" }));
    expect(await offered("cold-flat")).toBeUndefined();
    await author.post(`${draft}/publish`, { revision: 1 });
    expect(await offered("cold-flat")).toMatchObject({ title: "Cold Flat", field: "Housing", seconds: 300 });
    const early = await dial(host.url, { scenario: "cold-flat" });

    await author.post(draft, { revision: 1, story: starter({ title: "Colder", difficulty: "hard" }) });
    expect(await author.post(`${draft}/publish`, { revision: 2 })).toMatchObject([
      { story: "cold-flat", version: 2, offered: true },
      { version: 1, offered: false },
    ]);
    const later = await (await dial(host.url, { scenario: "cold-flat" })).hangUp();
    expect([(await early.hangUp()).title, later.title, later.turns[0].agitation]).toEqual([
      "Cold Flat",
      "Colder",
      72,
    ]);

    await author.post(`${draft}/delete`);
    await author.post("/studio/stories/cold-flat/offer", { version: 1 });
    expect((await offered("cold-flat")).title).toBe("Cold Flat");
    await author.post("/studio/stories/cold-flat/offer", { version: null });
    expect(await offered("cold-flat")).toBeUndefined();
    expect((await api(host.url, "/calls", { body: { code: CODE, scenario: "cold-flat" } })).status).toBe(404);
  });

  test("a story takes another's place only when told to, and until it is withdrawn", async () => {
    const [draft, shipped] = [await draftOf(starter({ id: "standoff" })), await offered("standoff")];
    expect((await author.ask(`${draft}/publish`, { revision: 1 })).body.error.code).toBe("id_taken");
    await author.post(`${draft}/publish`, { revision: 1, replace: true });
    expect((await offered("standoff")).title).toBe(starter().title);
    await author.post("/studio/stories/standoff/offer", { version: null });
    expect(await offered("standoff")).toEqual(shipped);
  });

  test.each([
    [{ ledger: "./own.ledger.yaml" }, ["ledger"]],
    [{ packs: ["./own.pack.yaml"] }, ["packs", 0]],
    [
      { lines: { opening: [{ say: "Hello.", recording: "hello.wav" }] } },
      ["lines", "opening", 0, "recording"],
    ],
    [{ stabilised: { agitationAtMost: 0, trustAtLeast: 100 }, clock: { seconds: 61 } }, ["stabilised"]],
    [{ id: "no\0good", title: "\0\ud800" }, ["id"]],
    [{ facts: "none" }, ["facts"]],
  ])("%j is saved, found at its place, and not published", async (change, path) => {
    const draft = await draftOf(starter(change));
    expect((await author.get(draft)).story).toEqual(starter(change));
    expect((await author.get(`${draft}/check`)).findings).toContainEqual(
      expect.objectContaining({ path, severity: "error" }),
    );
    expect((await author.ask(`${draft}/publish`, { revision: 1 })).body.error.code).toBe("draft_has_errors");
  });

  test("a trial shows its hidden state, enters no record, and is erased later", async () => {
    const [draft, before] = [await draftOf(starter()), await author.get("/calls")];
    const caller = await connect(await author.post(`${draft}/trials`));
    await caller.message("turn");
    await caller.say("Who lives there with you?");
    const { turns, hidden, ending } = await author.get(`/studio/trials/${caller.id}`);
    expect([turns[1].read, ending]).toEqual([expect.arrayContaining(["Asks: Who is affected"]), null]);
    expect(turns[2].lines[0]).toMatchObject({ own: true, pool: ["facts", { id: "household" }, "deflect"] });
    expect(hidden).toContainEqual(expect.objectContaining({ status: "needs trust 32" }));
    expect(await author.get("/live")).toEqual([]);
    await caller.hangUp();
    expect(await author.get("/calls")).toEqual(before);

    await host.run("update calls set ended_at = 1 where scenario_id like 'trial:%'");
    await author.get("/studio");
    expect((await author.ask(`/studio/trials/${caller.id}`)).status).toBe(404);
    expect((await (await connect(await author.post(`${draft}/trials`))).hangUp()).title).toBe(
      starter().title,
    );
  });

  test("a trainee's call cannot be read as a trial", async () => {
    const caller = await dial(host.url);
    expect((await author.ask(`/studio/trials/${caller.id}`)).status).toBe(404);
    await caller.hangUp();
  });

  test("rehearsals sort the players", async () => {
    const draft = await draftOf(starter());
    const score = async (player: string) =>
      (await author.post(`${draft}/rehearsals`, { player, seed: 0 })).ending.score;
    expect(await score("skilled")).toBeGreaterThan(await score("rote"));
    expect(Math.max(await score("bullying"), await score("lying"))).toBeLessThan(30);
  });

  test("a file comes back as it went in, however it was saved, and the command line reads it", async () => {
    const asWindowsSaves = Buffer.from(`\ufeff${STARTER_YAML.replaceAll("\n", "\r\n")}`, "utf16le");
    const depth = `topics: [{ id: boiler, replies: ["No: it's #2 that broke."] }]`;
    const { body } = await importing(["flat.depth.yaml", depth], ["flat.yaml", asWindowsSaves]);
    const exported = await author.download(`/studio/drafts/${body.id}/yaml`);
    const whole = parse(STARTER_YAML);
    whole.topics[0].replies.push("No: it's #2 that broke.");
    expect(parse(exported)).toEqual(whole);
    expect(body.warnings).toEqual([]);
    expect(await checkScenario(scratchFile("flat.yaml", exported))).toMatchObject({ ok: true, problems: [] });
  });

  test.each([
    ["title: [oops", /^bad\.yaml:1:/],
    ["- a list", /holds no story/],
    ["facts: &loop [*loop]", /levels of nesting/],
    [Uint8Array.of(0x63, 0xe9, 0x3a), /save it as UTF-8/],
  ])("the file %j is refused with its cause", async (contents, cause) => {
    const { status, body } = await importing(["bad.yaml", contents]);
    expect([status, body.error.message]).toEqual([400, expect.stringMatching(cause)]);
  });

  test("text that a # cuts short gets a warning, in a story or its depth", async () => {
    const depth = "topics:\n  - id: boiler # a comment\n    replies:\n      - It was #2 that broke.";
    const { body } = await importing(["flat.yaml", "title: Flat #9"], ["flat.depth.yaml", depth]);
    expect(body.warnings).toEqual([
      expect.stringMatching(/^flat\.yaml:1: All from the #/),
      expect.stringMatching(/^flat\.depth\.yaml:4: All from the #/),
    ]);
  });

  test("a copy of a shipped story is whole and has no error", async () => {
    const draft = `/studio/drafts/${(await author.post("/studio/drafts", { from: "shipped", id: "standoff" })).id}`;
    const { findings, plays } = await author.get(`${draft}/check`);
    expect([plays, findings.filter(({ severity }) => severity === "error")]).toEqual([true, []]);
    expect((await author.get(draft)).story.topics.length).toBeGreaterThan(50);
  });

  test("with no model, drafting says what is missing", async () => {
    const { status, body } = await author.ask("/studio/paragraphs", { text: "A tenant rings." });
    expect([status, body.error.message]).toEqual([503, expect.stringContaining("PARLEY_MODEL")]);
  });
}
