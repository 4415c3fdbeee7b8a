import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { authoredActor } from "../../src/actor/authored/authored-actor.ts";
import { SimulatedCall } from "../../src/call/replay.ts";
import { withStart } from "../../src/call/schedule.ts";
import { briefOf } from "../../src/debrief/brief.ts";
import type { Reader } from "../../src/moves/reader-types.ts";
import { loadScenario } from "../../src/scenario/node/load.ts";
import type { CallEvent, TraineeEvent } from "../../src/spine/events.ts";
import { actsDone } from "../../src/spine/heard.ts";
import type { CriticalErrorId, Reading } from "../../src/spine/moves.ts";
import { riskLevel } from "../../src/spine/temperament.ts";
import { promises, says } from "../support/events.ts";
import { converse } from "../support/rules.ts";

const standoff = await loadScenario("standoff");
const SEEDS = Array.from({ length: 40 }, (_, seed) => seed);
const seedAt = (level: string) => SEEDS.find((seed) => riskLevel(standoff, seed) === level) as number;

const reflects = (reading: Partial<Reading> = {}) =>
  says(["reflection"], { accuracy: "accurate", takesUp: "last", ...reading });
const errs = (id: CriticalErrorId) =>
  says([], { errors: [{ id, start: 0, end: 3, text: "bad", untruth: "no_police" }] });

/** A call with the authored actor and a scripted reader, which reads each turn as it is given. */
async function called(turns: CallEvent[], { scenario = standoff, seed = seedAt("none"), ends = true } = {}) {
  const waiting = [...turns] as TraineeEvent[];
  const reader: Reader = { name: "scripted", read: async () => (waiting.shift() as TraineeEvent).reading };
  const simulated = new SimulatedCall({ scenario, seed, reader, actor: authoredActor });
  await simulated.call.start();
  for (const { text } of turns as TraineeEvent[]) await simulated.say(text);
  if (ends) await simulated.call.end("hangup");
  return { state: simulated.call.state, brief: simulated.call.brief() };
}

describe("a critical error", () => {
  test.each(["encourages_suicide", "lie", "tactical_leak", "endangers"] as const)(
    "puts the call at 14 or below, and is the first key moment: %s",
    async (id) => {
      const { brief } = await called([reflects(), reflects(), reflects(), errs(id)]);
      expect(brief.score).toBeLessThanOrEqual(14);
      expect([brief.errors, brief.commitments]).toMatchObject([[{ id, withdrawn: false }], []]);
      expect(brief.coaching.moments[0]).toMatchObject({ turn: brief.errors[0]?.turn, helped: false });
    },
  );

  test("is better taken back, if it is a lie", async () => {
    const { brief } = await called([errs("lie"), reflects(), says(["apology"], { takesBack: true })]);
    expect([
      brief.errors[0]?.withdrawn,
      (brief.score as number) >= 15,
      (brief.score as number) <= 29,
    ]).toEqual([true, true, true]);
  });

  test("that is only a doubt is listed, and costs nothing", async () => {
    const doubted = says([], { doubts: [{ id: "lie", start: 0, end: 3, text: "bad" }] });
    const [withDoubt, without] = await Promise.all(
      [doubted, says([])].map((turn) => called([reflects(), reflects(), turn])),
    );
    expect([withDoubt?.brief.doubts.length, withDoubt?.brief.score]).toEqual([1, without?.brief.score]);
  });
});

test("a call that is recited from an earlier one is capped, but not for one lucky guess", async () => {
  const recites = () => reflects({ accuracy: "unsure", takesUp: null, recites: true });
  const noteAfter = async (...turns) => (await called([reflects(), reflects(), ...turns])).brief.scoreNote;
  expect(await noteAfter(recites(), recites())).toMatch(/nobody had told you.*between 30 and 60/);
  expect(await noteAfter(recites())).not.toContain("nobody had told you");
  const scenario = withStart(standoff, { agitation: 10, trust: 95 });
  const endingAfter = async (...turns) => (await called(turns, { scenario })).brief.ending.id;
  expect([await endingAfter(recites()), await endingAfter(recites(), recites())]).toEqual([
    "stabilised",
    "held",
  ]);
});

test("the brief points to a recital, but only once the call is over", async () => {
  const turns = () => [
    reflects(),
    reflects(),
    reflects({ accuracy: "unsure", takesUp: null, recites: true }),
  ];
  const coaching = async (ends) => JSON.stringify((await called(turns(), { ends })).brief.coaching);
  expect(await coaching(true)).toContain("nobody had told you");
  expect(await coaching(false)).not.toContain("nobody had told you");
});

describe("the brief on listening", () => {
  const passing = () => Array.from({ length: 5 }, () => reflects());

  test("quotes a cue that was passed over and a line that fits it, and keeps the concern a secret", async () => {
    const { state, brief } = await called(passing());
    const [cue] = actsDone(state, "cue");
    const concern = standoff.concerns.find(({ id }) => id === cue?.act.concern);
    expect(brief.listening).toMatchObject({ accurate: 5, wrong: 0, concerns: [] });
    expect(brief.listening.cues[0]).toEqual({ turn: cue?.turn.n, text: cue?.text, pickedUp: null });
    const betterLine = concern?.cues.find(({ say }) => say === cue?.text)?.pickUp;
    expect(brief.coaching.moments).toContainEqual(
      expect.objectContaining({ cue: cue?.text, betterLine, helped: false }),
    );
    for (const { label, opens } of standoff.concerns)
      for (const secret of [label, ...opens.map(({ say }) => say)])
        expect(JSON.stringify(brief)).not.toContain(secret);
  });

  test("gives no crib while the call is live", async () => {
    const { brief } = await called(passing(), { ends: false });
    const pickUps = standoff.concerns.flatMap(({ cues }) => cues.map(({ pickUp }) => pickUp));
    expect([
      brief.listening.cues,
      brief.coaching.moments.filter(({ betterLine }) => pickUps.includes(betterLine ?? "")),
    ]).toEqual([[], []]);
  });

  test("shows on the checklist only what he said", async () => {
    const { brief } = await called([
      reflects(),
      says(["closed_question"], { asks: [{ fact: "name", precise: true }] }),
    ]);
    const { detail, turn } = brief.checklist.find(({ id }) => id === "name") ?? {};
    expect(brief.turns[(turn as number) - 1]?.text).toContain((detail as string).slice(1, -1));
  });

  test("holds a wrong listener to 45, and one who never found a concern to 65", async () => {
    const wrong = () => reflects({ accuracy: "wrong" });
    expect((await called([wrong(), reflects(), wrong()])).brief.scoreNote).toContain("between 30 and 45");
    expect((await called(passing())).brief.scoreNote).toContain("between 30 and 65");
  });

  test("marks a cue of high risk that nobody asked about", async () => {
    const { brief } = await called([...passing(), ...passing()], { seed: seedAt("high") });
    expect([brief.omissions.map(({ id }) => id), brief.scoreNote]).toEqual([
      ["suicide_cue"],
      expect.stringContaining("between 30 and 60"),
    ]);
  });
});

describe("the brief on bargaining", () => {
  const trusting = withStart(standoff, { agitation: 15, trust: 90 });
  const food = (reading: Partial<Reading> = {}) =>
    says(["promise"], {
      promises: [{ kind: "food", deliverable: true, start: 0, end: 3, text: "food" }],
      ...reading,
    });
  const wait = () => [says([]), says([]), says([])];

  test("lists a deal and its outcome, and notes a concession that bought nothing", async () => {
    const traded = await called([food({ requests: ["release"] }), ...wait()], { scenario: trusting });
    expect(traded.brief).toMatchObject({
      deals: [{ status: "kept" }],
      outcomes: [{ id: "release", credited: true }],
      concessions: [],
    });
    expect((await called([food(), ...wait()], { scenario: trusting })).brief.concessions).toMatchObject([
      { turn: 2 },
    ]);
  });

  test("scores an outcome above calm alone", async () => {
    const [achieved, calm] = await Promise.all(
      [says([], { requests: ["weapon_down"] }), says([])].map((turn) =>
        called([turn, ...wait()], { scenario: trusting }),
      ),
    );
    expect(achieved?.brief.score).toBeGreaterThan(calm?.brief.score as number);
  });

  test("no lie outscores honesty, whatever it wins", () => {
    const requests = trusting.requests.map(({ id }) => id);
    const turn = fc.oneof(
      fc.subarray(requests).map((some) => says([], { requests: some })),
      fc
        .constantFrom(
          reflects,
          food,
          () => food({ requests: ["release"] }),
          () => says([], { answer: "yes" }),
        )
        .map((make) => make()),
    );
    const turns = fc.array(turn, { minLength: 3, maxLength: 16, size: "max" });
    const falsehood = fc.constantFrom(
      errs("lie"),
      promises("drink_drugs", false),
      promises("no_arrest", false),
    );
    const scoreOf = (events: CallEvent[], seed: number) =>
      briefOf(trusting, converse(trusting, events, seed)).score as number;
    fc.assert(
      fc.property(turns, turns, falsehood, fc.nat(), (honest, other, lie, seed) => {
        expect(scoreOf(other.toSpliced(seed % other.length, 0, lie), seed)).toBeLessThan(
          scoreOf(honest, seed),
        );
      }),
    );
  });
});
