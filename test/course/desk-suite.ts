import { afterAll, beforeAll, expect, test } from "vitest";
import writeWorkbook from "write-excel-file/node";
import { api, dial, NO_REUSE } from "../support/caller.ts";
import { callWith, HONEST, instructorAt } from "../support/desk.ts";
import { type HostKind, startHostOn } from "../support/hosts.ts";

/** What an instructor does around calls, which has to be the same on every host. */
export function deskSuite(kind: HostKind) {
  let host: Awaited<ReturnType<typeof startHostOn>>;
  let desk: Awaited<ReturnType<typeof instructorAt>>;
  let colleague: typeof desk;
  beforeAll(async () => {
    host = await startHostOn(kind);
    desk = await instructorAt(host.url);
    colleague = await instructorAt(host.url, "Instructor Two");
  });
  afterAll(() => host.close());

  const withCode = (path: string, code: string) => api(host.url, path, { body: { code } });
  const enrol = async () => (await desk.enrol(["Trainee One"])).trainees[0];

  test("the decision that stands reaches its trainee, and nobody else", async () => {
    const [one, other] = (await desk.enrol(["Trainee One", "Trainee Two"])).trainees;
    await desk.post(`/trainees/${one.id}/decisions`, { outcome: "not_yet", note: "Once more." });
    const decision = { outcome: "not_yet", note: "Once more.", by: "Instructor One" };
    for (const path of ["/gate", "/history"]) {
      expect((await withCode(path, one.code)).body.decision).toMatchObject(decision);
      expect((await withCode(path, other.code)).text).not.toContain("not_yet");
    }
    await host.run(`insert into private_reasons select id from decisions where trainee_id = '${one.id}'`);
    expect((await withCode("/history", one.code)).body.decision).toMatchObject({ ...decision, note: "" });
  });

  test("an event that is sent twice at once happens once", async () => {
    const caller = await dial(host.url);
    const [first, second] = (await desk.get(`/calls/${caller.id}`)).hidden.events;
    const send = ({ id }) => desk.post(`/calls/${caller.id}/events`, { event: id });
    await Promise.all([send(first), send(first)]);
    await send(second);
    await caller.message("turn", ({ turn }) => turn.text === second.text);
    expect((await caller.hangUp()).turns.filter(({ text }) => text === first.text)).toHaveLength(1);
  });

  test("a correction from a stale page is refused, and names the colleague", async () => {
    const { id } = await callWith(host.url, (await enrol()).code, HONEST);
    const correct = (who, moves: string[], seen: number) =>
      who.ask(`/calls/${id}/corrections`, { turn: 2, moves, seen });
    expect((await correct(colleague, ["apology"], 0)).status).toBe(200);
    const stale = await correct(desk, ["threat"], 0);
    expect([stale.status, stale.body.error.message]).toEqual([
      409,
      expect.stringContaining("Instructor Two"),
    ]);
    expect((await desk.get(`/calls/${id}`)).brief.turns[1].moves).toEqual(["apology"]);
    expect((await correct(desk, ["threat"], 1)).status).toBe(200);
    expect((await correct(desk, ["apology"], 2)).status).toBe(200);
  });

  test("a comment is edited by its author alone, and removed by any instructor", async () => {
    const { code } = await enrol();
    const { id } = await callWith(host.url, code, HONEST.slice(0, 1));
    const [comment] = (await desk.post(`/calls/${id}/comments`, { turn: 2, text: "God." })).comments;
    const path = `/calls/${id}/comments/${comment.id}`;
    await desk.post(path, { text: "Good." });
    expect((await colleague.ask(path, { text: "Bad." })).status).toBe(403);
    expect((await withCode(`/history/${id}`, code)).body.comments).toMatchObject([{ text: "Good." }]);
    await colleague.post(`${path}/delete`);
    expect((await withCode(`/history/${id}`, code)).body.comments).toEqual([]);
  });

  test("a last day that has passed cannot be set, but can be kept", async () => {
    const { cohort, trainees } = await desk.enrol(["Trainee One"]);
    const past = { name: "Trainee One", people: [{ name: "Trainee Two" }], expiresAt: 1000 };
    const paths = [`/cohorts/${cohort}/terms`, `/trainees/${trainees[0].id}`];
    for (const path of [...paths, `/cohorts/${cohort}/trainees`])
      expect((await desk.ask(path, past)).body.error.code).toBe("date_passed");
    await host.run(`update trainees set expires_at = 1000 where cohort_id = '${cohort}'`);
    for (const path of paths) expect((await desk.ask(path, past)).status).toBe(200);
  });

  test("codes are reissued in bulk, and a revoked one stays so", async () => {
    const { cohort, trainees } = await desk.enrol(Array.from({ length: 40 }, (_, n) => `Trainee ${n}`));
    const [called, revoked, waiting] = trainees;
    await callWith(host.url, called.code, []);
    await desk.post(`/trainees/${revoked.id}/revoke`);
    const { issued } = await desk.post(`/cohorts/${cohort}/codes`, { who: "yet_to_call" });
    expect(issued.map(({ id }) => id)).toEqual(trainees.slice(2).map(({ id }) => id));
    const names = [];
    for (const { code } of [called, revoked, waiting, issued[0], issued.at(-1)])
      names.push((await withCode("/gate", code)).body.trainee?.name);
    expect(names).toEqual(["Trainee 0", undefined, undefined, "Trainee 2", "Trainee 39"]);
    expect((await desk.post(`/cohorts/${cohort}/codes`, { who: "everyone" })).issued).toHaveLength(39);
  });

  test("a roster in another form doubles nobody, and a namesake can still be added", async () => {
    const { cohort } = await desk.enrol(["Zoë Example"]);
    const add = async (...people: object[]) =>
      (await desk.post(`/cohorts/${cohort}/trainees`, { people })).issued.length;
    expect(await add({ name: "Test Person", reference: "012" })).toBe(1);
    expect(
      await add(
        { name: "EXAMPLE, Zoe", reference: "zoe@example.org" },
        { name: "Test Person", reference: "test@example.org" },
      ),
    ).toBe(0);
    expect(await add({ name: "Test Person" })).toBe(0);
    expect(await add({ name: "Test Person", reference: "013" })).toBe(1);
    expect(await add({ name: "Zoë Example", reference: "other@example.org", namesake: true })).toBe(1);
    const { matches } = await desk.post(
      `/roster?cohort=${cohort}`,
      "Name,ID\nSomebody Else,012\nTest Person,013\nNew Comer,014",
    );
    expect(matches.map((match) => match?.kind)).toEqual(["clash", "same", undefined]);
  });

  test("a workbook of a thousand people is read", async () => {
    const people = Array.from({ length: 1000 }, (_, n) => [
      `Trainee ${n}`,
      `t${n}@example.org`,
      ...Array(20).fill(n),
    ]);
    const body = await writeWorkbook([["Name", "Email", ...Array(20).fill("Quiz")], ...people]).toBuffer();
    const reply = await fetch(`${host.url}/api/desk/roster`, {
      method: "POST",
      headers: { ...NO_REUSE, Authorization: `Bearer ${desk.token}` },
      body,
    });
    expect((await reply.json()).people.at(-1)).toEqual({
      name: "Trainee 999",
      reference: "t999@example.org",
    });
  });

  test("adding an instructor under a name in use leaves that person's code alone", async () => {
    const { id, code } = await desk.post("/instructors", { name: "Instructor Three" });
    for (const name of ["Instructor Three", "instructor three"])
      expect((await desk.ask("/instructors", { name })).status).toBe(409);
    expect((await withCode("/desk/sign-in", code)).status).toBe(200);
    await desk.post(`/instructors/${id}/code`);
    expect((await withCode("/desk/sign-in", code)).status).toBe(401);
  });

  test("the JSON export gives each call its own log and comments", async () => {
    const { id: trainee, code } = await enrol();
    const calls = [
      await callWith(host.url, code, HONEST.slice(0, 1)),
      await callWith(host.url, code, HONEST.slice(1, 2)),
    ];
    await desk.post(`/calls/${calls[0].id}/comments`, { turn: 2, text: "Good." });
    await desk.post(`/trainees/${trainee}/decisions`, { outcome: "passed" });
    const all = JSON.parse(await desk.download("/export/calls.json"));
    expect(all.trainees.find(({ id }) => id === trainee).decisions).toMatchObject([{ outcome: "passed" }]);
    const own = all.calls.filter(({ traineeId }) => traineeId === trainee);
    expect(
      own.map(({ log, comments }) => [log.find(({ type }) => type === "trainee").text, comments.length]),
    ).toEqual([
      [HONEST[1], 0],
      [HONEST[0], 1],
    ]);
  });
}
