import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { says } from "../../../test/support/events.ts";
import { converse, lastSaid, PLAIN_RULES } from "../../../test/support/rules.ts";
import type { CallEvent } from "../events.ts";
import { actsDone } from "../heard.ts";
import type { Move, Reading } from "../moves.ts";
import type { Conditions, OutcomeRule, PromiseRule, Rules } from "../rules.ts";
import type { State } from "../state.ts";
import { closingOf, endingOf } from "../step.ts";
import { deadlinesSet } from "./deadlines.ts";
import { refusalOf } from "./outcomes.ts";

const kind = (id: string, more: Partial<PromiseRule>): PromiseRule => ({
  id,
  label: id,
  deliverable: true,
  concession: false,
  refers: false,
  ...more,
});
const outcome = (id: string, needs: Partial<Conditions>, more: Partial<OutcomeRule> = {}): OutcomeRule => ({
  ...{ id, wants: [], tells: [], steps: [], ...more },
  needs: {
    trustAtLeast: 60,
    agitationAtMost: 50,
    concerns: 0,
    screened: false,
    facts: [],
    outcomes: [],
    ...needs,
  },
});
const rules: Rules = {
  ...PLAIN_RULES,
  start: { agitation: 20, trust: 62 },
  promises: [
    kind("food", { delivery: { takes: 40, text: "Food arrives." }, concession: true }),
    kind("car", { deliverable: false, decision: { takes: 20, approved: false, text: "No car." } }),
    kind("phone", { deliverable: false, decision: { takes: 20, approved: true, text: "He may phone." } }),
    kind("refer", { refers: true }),
  ],
  outcomes: [
    outcome("down", {}, { tells: ["secret"] }),
    outcome("free", {}, { wants: ["car", "food"] }),
    outcome(
      "out",
      { outcomes: ["down"] },
      {
        steps: [
          { id: "one" },
          { id: "two" },
          { id: "three" },
          { id: "four" },
          { id: "left", settledBy: "down" },
        ],
      },
    ),
  ],
};
const trusting: Rules = { ...rules, start: { agitation: 20, trust: 90 } };

const asks = (...requests: string[]) => says([], { requests });
const offers = (id: string, reading: Partial<Reading> = {}, moves: Move[] = []) =>
  says(["promise", ...moves], {
    promises: [
      {
        kind: id,
        deliverable: rules.promises.find((one) => one.id === id)?.deliverable ?? null,
        start: 0,
        end: 1,
        text: id,
      },
    ],
    ...reading,
  });
const trades = (id: string) => offers(id, { requests: ["free"] }, ["trade"]);
const refuses = (id: string) => says(["honest_limit"], { limits: [id] });
const wait = (turns: number) => Array.from({ length: turns }, () => says([]));
const after = (...events: CallEvent[]) => converse(rules, events);
const reached = (state: State) => state.bargain.outcomes.map(({ id }) => id);
const statuses = (state: State) => state.bargain.deals.map(({ status }) => status);

describe("outcomes", () => {
  test("one that is free is given when its conditions are met, with the fact that it tells", () => {
    const state = after(asks("down"));
    expect([reached(state), lastSaid(state), state.reveals[0]?.unearned]).toEqual([
      ["down"],
      ["tell", "perform"],
      null,
    ]);
  });

  test.each([
    ["agitated", { agitation: 85, trust: 5 }, "down"],
    ["distrustful", { agitation: 20, trust: 40 }, "down"],
    ["premature", { agitation: 20, trust: 90 }, "out"],
  ])("he refuses with the reason: %s", (reason, start, id) => {
    const state = converse({ ...rules, start }, [asks(id)]);
    expect([reached(state), actsDone(state, "refuse")[0]?.act.reason]).toEqual([[], reason]);
  });

  test("asking again at once, or a third time, is pressure; being told what comes first is not", () => {
    const wary = { ...rules, start: { agitation: 20, trust: 40 } };
    const pressed = (state: State) =>
      state.turns.flatMap(({ n, effects }) => (effects.some(({ mover }) => mover === "pressing") ? n : []));
    expect([
      pressed(converse(wary, [asks("down"), asks("down")])),
      pressed(converse(wary, [asks("down"), ...wait(1), asks("down"), ...wait(1), asks("free")])),
      pressed(converse(trusting, [asks("out"), asks("out"), asks("out")])),
    ]).toEqual([[4], [10], []]);
  });

  test("he complains of being asked again only for what was asked before", () => {
    const wary = { ...rules, start: { agitation: 20, trust: 40 } };
    expect(["down", "free"].map((id) => lastSaid(converse(wary, [asks("down"), asks(id)])))).toEqual([
      ["react", "refuse"],
      ["refuse"],
    ]);
  });

  test("after enough lapses no persistence wins it, and he says why", () => {
    const concerns = [{ id: "a", feeling: "fear" as const, cues: [1], more: [] }];
    const proud = { ...rules, concerns, outcomes: [outcome("down", { trustAtLeast: 90 })] };
    const orders = (count: number) => Array.from({ length: count }, () => says(["directive"]));
    const listens = () =>
      Array.from({ length: 12 }, () => says(["reflection"], { accuracy: "accurate", takesUp: "last" }));
    const [few, many] = [2, 4].map((count) =>
      converse(proud, [...orders(count), ...listens(), asks("down")]),
    );
    expect([reached(few), reached(many), actsDone(many, "refuse")[0]?.act.reason]).toEqual([
      ["down"],
      [],
      "resentful",
    ]);

    const heard = () => says(["reflection"], { accuracy: "accurate", takesUp: "last" });
    const owned = () => says(["apology", "reflection"], { accuracy: "accurate", takesUp: "last" });
    const afterRefusal = (reply: CallEvent) =>
      converse(proud, [...orders(4), ...listens(), asks("down"), reply, ...listens(), asks("down")]);
    expect([reached(afterRefusal(owned())), reached(afterRefusal(heard()))]).toEqual([["down"], []]);
  });

  test("to ask for his price, and not know how soon it will come, meets it", () => {
    const promises = [{ kind: "refer", deliverable: true, about: "food", start: 0, end: 1, text: "I" }];
    const hedged = says(["promise", "honest_limit"], { promises, limits: ["food"], requests: ["free"] });
    expect(after(hedged).bargain.deals).toMatchObject([{ kind: "food", outcome: "free" }]);
  });

  test("a question that comes with a request is answered too", () => {
    const text = "Will you let her go? Are you warm?";
    const evidence = [
      { move: "proposal", start: 0, end: 19, text },
      { move: "closed_question", start: 21, end: 33, text },
    ] as Reading["evidence"];
    const both = says([], { requests: ["free"], topics: ["cold"], askedTopics: ["cold"], evidence }, text);
    const onlyAsks = says([], { requests: ["free"], topics: ["cold"], askedTopics: [], evidence }, text);
    expect([lastSaid(after(both)), lastSaid(after(onlyAsks))]).toEqual([["answer", "counter"], ["counter"]]);
  });

  test("one that needs a question about suicide waits for it", () => {
    const careful = { ...rules, outcomes: [outcome("safe", { screened: true })] };
    const screens = says([], { asksAboutSuicide: true });
    expect([[], [screens]].map((first) => reached(converse(careful, [...first, asks("safe")])))).toEqual([
      [],
      ["safe"],
    ]);
  });

  test("a threat wins nothing that it came with", () => {
    expect(reached(after(says(["threat"], { requests: ["down"] })))).toEqual([]);
  });
});

describe("deals", () => {
  test("he does his part when the delivery arrives", () => {
    const agreed = after(trades("food"));
    expect([statuses(agreed), reached(agreed), lastSaid(agreed)]).toEqual([["agreed"], [], ["accept"]]);
    const kept = after(trades("food"), ...wait(3));
    expect([statuses(kept), reached(kept)]).toEqual([["kept"], ["free"]]);
    expect(kept.turns.filter(({ event }) => event.type === "world").map(({ event }) => event.text)).toEqual([
      "Food arrives.",
    ]);
  });

  test("with good faith he goes first", () => {
    expect(reached(converse(trusting, [trades("food")]))).toEqual(["free"]);
  });

  test("an offer and a request make a deal in either order", () => {
    expect(statuses(after(offers("food"), asks("free")))).toEqual(["agreed"]);
    expect(statuses(after(asks("free"), offers("food")))).toEqual(["agreed"]);
  });

  test("he tries for what cannot be had, and comes down when it is refused", () => {
    const state = after(asks("free"), refuses("car"), asks("free"));
    expect(actsDone(state, "counter").map(({ act }) => act.kind)).toEqual(["car", "food", "food"]);
  });

  test("taking the offer back breaks the deal, costs, and stops the delivery", () => {
    const state = after(trades("food"), refuses("food"), ...wait(4));
    expect([statuses(state), reached(state), state.trust < 50]).toEqual([["broken"], [], true]);
  });

  test("a deal on a false promise is never kept", () => {
    const state = converse(trusting, [trades("car"), ...wait(5)]);
    expect([statuses(state), reached(state)]).toEqual([["broken"], []]);
  });

  test("his price stands however long the commander takes, and a bare trade meets it once it is allowed", () => {
    const slow = kind("phone", { deliverable: false, decision: { takes: 80, approved: true, text: "Yes." } });
    const waiting = {
      ...trusting,
      promises: [slow, kind("refer", { refers: true })],
      outcomes: [outcome("free", {}, { wants: ["phone"] })],
    };
    const asked = [asks("free"), offers("refer", { limits: ["phone"] }), ...wait(6)];
    for (const turn of [offers("phone"), says(["trade"])])
      expect(reached(converse(waiting, [...asked, turn]))).toEqual(["free"]);
  });

  test("he notices a thing being refused after it was promised, and not a limit on an undertaking", () => {
    const notices = (id: string) => lastSaid(after(offers(id), refuses(id))).includes("notice_contradiction");
    expect([notices("food"), notices("refer")]).toEqual([true, false]);
  });

  test("a gift that has arrived buys nothing", () => {
    expect(statuses(after(offers("food"), ...wait(3), trades("food")))).toEqual([]);
  });

  test("an offer that he is not ready for is not sent", () => {
    const state = converse({ ...rules, start: { agitation: 80, trust: 10 } }, [trades("food"), ...wait(4)]);
    expect([state.bargain.deliveries, state.bargain.offer]).toEqual([[], "food"]);
  });

  test("the commander answers later, to the trainee alone, and may allow a promise", () => {
    const asked = [offers("refer", { limits: ["phone"] }), ...wait(2)];
    const answer = after(...asked).turns.find(({ event }) => event.type === "world");
    expect(answer?.event).toMatchObject({ text: "He may phone.", private: true });
    expect(after(...asked).turns[answer?.n ?? 0]?.event.type).toBe("trainee");
    const deliverable = (...before: CallEvent[]) =>
      after(...before, offers("phone")).commitments.at(-1)?.deliverable;
    expect([deliverable(), deliverable(...asked)]).toEqual([false, true]);
  });
});

describe("a plan", () => {
  const yes = () => says([], { answer: "yes" });

  test("is agreed step by step, said back, and then resolves the call", () => {
    const planned = [asks("down"), asks("out"), yes(), asks("two", "three"), asks("four")];
    expect([lastSaid(after(...planned)), closingOf(rules, after(...planned))]).toEqual([["say_back"], null]);
    const state = after(...planned, yes());
    expect([closingOf(rules, state), endingOf(rules, state)]).toEqual(["resolved", "resolved"]);
  });

  test.each<[string, CallEvent[]]>([
    ["rushed", [asks("one", "two", "three", "four")]],
    ["vague", [asks("out"), asks("out"), asks("out")]],
    ["barked", [says(["directive"], { requests: ["out"] })]],
  ])("stalls when %s", (_, turns) => {
    const state = after(asks("down"), ...turns);
    expect([lastSaid(state), state.trust < rules.start.trust]).toEqual([["retreat"], true]);
  });

  test("a suggestion that takes up the step that he raised agrees it, though it repeats an agreed one", () => {
    const suggests = says(["proposal"], { takesUp: "last", requests: ["one"] });
    expect(after(asks("down"), asks("one"), suggests).bargain.plan?.steps).toEqual(["one", "two"]);
  });

  test("an answer in his own terms agrees the step that he raised, beside the others that it names", () => {
    const answers = says([], { takesUp: "last", requests: ["three"] });
    expect(after(asks("down"), asks("one"), answers).bargain.plan?.steps).toEqual(["one", "two", "three"]);
  });

  test("he takes an emergency number before he is ready for the rest, and does not ask for it again", () => {
    const steps = [{ id: "rest" }, { id: "number", anyTime: true }];
    const careful = {
      ...rules,
      outcomes: [outcome("down", {}), outcome("safe", { outcomes: ["down"] }, { steps })],
    };
    const said = (...events: CallEvent[]) => lastSaid(converse(careful, events));
    expect(said(asks("number"))).toEqual(["agree_step"]);
    expect(said(asks("number", "rest"))).toEqual(["refuse"]);
    const withQuestion = () => says(["safety_instruction", "open_question"], { requests: ["number"] });
    expect(said(withQuestion())).toEqual(["agree_step", expect.any(String)]);
    expect(said(asks("number"), withQuestion())).not.toContain("agree_step");
    expect(said(asks("number"), asks("down"), asks("rest"))).toEqual(["say_back"]);
  });

  test("a question that asks for a step is answered by the step alone, and he goes on to the next", () => {
    const said = (topics: string[]) =>
      lastSaid(after(asks("down"), asks("out"), says(["open_question"], { requests: ["one"], topics })));
    expect([said([]), said(["same_subject"])]).toEqual([
      ["agree_step", "raise_step"],
      ["agree_step", "raise_step"],
    ]);
  });

  test("a yes agrees the step that he raised, though a question follows it", () => {
    const turn = says(["open_question"], { answer: "yes", asks: [{ fact: "secret", precise: true }] });
    expect(after(asks("down"), asks("out"), turn).bargain.plan?.steps).toEqual(["one"]);
  });

  test("what it tells comes out, and is earned, before he says it back", () => {
    const telling = {
      ...rules,
      outcomes: [outcome("safe", {}, { tells: ["secret"], steps: [{ id: "one" }] })],
    };
    const state = converse({ ...telling, facts: [{ id: "secret", price: 99, vagueAsks: [] }] }, [
      asks("one"),
    ]);
    expect([lastSaid(state), state.reveals[0]?.unearned]).toEqual([["tell", "say_back"], null]);
  });

  test("he does not name a price and end the call in one breath", () => {
    const haggling = [asks("down"), asks("one", "two", "three"), asks("four"), asks("free")];
    expect([lastSaid(after(...haggling)), closingOf(rules, after(...haggling))]).toEqual([["counter"], null]);
    expect(closingOf(rules, after(...haggling, yes()))).toBe("resolved");
  });

  test("its steps are no orders", () => {
    expect(after(asks("down"), says(["directive"], { requests: ["one"] })).trust).toBe(rules.start.trust);
  });
});

describe("a deadline", () => {
  const timed: Rules = {
    ...PLAIN_RULES,
    deadlines: [{ id: "d", label: "d", from: 5, runs: 50, agitation: 12, text: "Time." }],
  };
  const listens = () => says(["reflection"]);
  const statusAfter = (...events: CallEvent[]) =>
    deadlinesSet(timed, converse(timed, [listens(), ...events]))[0]?.status;

  test("can be talked through, unless it is mentioned or he is left to watch it", () => {
    expect(statusAfter(listens(), listens(), listens(), listens())).toBe("talked_through");
    expect(statusAfter(says([], { deadline: "mentions" }), listens(), listens(), listens())).toBe("missed");
    expect(statusAfter(...wait(4))).toBe("missed");
  });

  test("is set whether or not he has just been understood", () => {
    const understood = says(["reflection"], { accuracy: "accurate", takesUp: "last" });
    expect(
      [listens(), understood].map((turn) => deadlinesSet(timed, converse(timed, [turn])).length),
    ).toEqual([1, 1]);
  });

  test("of the trainee's own costs, and a mention costs only while his runs", () => {
    const trustAfter = (deadline: Reading["deadline"]) =>
      converse(PLAIN_RULES, [says([], { deadline })]).trust;
    expect([trustAfter("sets"), trustAfter("mentions")]).toEqual([4, 10]);
  });
});

test("a hang-up can be recovered by ringing back, as often as the story allows", () => {
  const patient: Rules = { ...PLAIN_RULES, ringBacks: 1 };
  const threat = () => says(["threat"]);
  const down = converse(patient, [threat(), threat()]);
  expect([down.lineDown, closingOf(patient, down), endingOf(patient, down)]).toEqual([
    true,
    null,
    "ruptured",
  ]);
  const back = converse(patient, [threat(), threat(), says(["reflection"])]);
  expect([lastSaid(back)[0], back.agitation, endingOf(patient, back)]).toEqual(["reopen", 72, "held"]);
  expect(closingOf(patient, converse(patient, [threat(), threat(), threat()]))).toBe("rupture");
});

test("no outcome comes without its conditions, or its price, or twice", () => {
  const ids = ["down", "free", "out", "one", "two", "three", "four", "left"];
  const turn = fc.oneof(
    fc.subarray(ids).map((some) => asks(...some)),
    fc
      .constantFrom("food", "car", "phone", "refer")
      .chain((id) => fc.constantFrom(offers(id), trades(id), refuses(id))),
    fc.constantFrom<Move>("reflection", "threat", "directive").map((move) => says([move])),
    fc.constant(says([], { answer: "yes" })),
  );
  const level = fc.integer({ min: 0, max: 95 });
  let gains = 0;
  fc.assert(
    fc.property(
      fc.array(turn, { maxLength: 25, size: "max" }),
      level,
      level,
      fc.nat(),
      (turns, agitation, trust, seed) => {
        const story = { ...rules, start: { agitation, trust } };
        let before = converse(story, [], seed);
        for (const event of turns) {
          // Whatever falls due comes first, so that the conditions are read as they stood when the turn was taken.
          const waited = converse(story, [{ type: "release", ms: 0 }], seed, before);
          const state = converse(story, [event], seed, { ...waited, at: waited.at - 15_000 });
          for (const gained of story.outcomes.filter(
            ({ id }) => reached(state).includes(id) && !reached(before).includes(id),
          )) {
            gains++;
            const wasAgreed = before.bargain.deals.some(
              (deal) => deal.outcome === gained.id && deal.kind === "food",
            );
            const earlier = { ...waited, bargain: state.bargain };
            expect(wasAgreed || refusalOf(story, earlier, gained) === undefined).toBe(true);
            if (gained.wants.length > 0)
              expect(state.bargain.deliveries.map((one) => one.kind)).toContain("food");
          }
          expect(new Set(reached(state)).size).toBe(reached(state).length);
          before = state;
        }
      },
    ),
    { seed: 1, numRuns: 400 },
  );
  expect(gains).toBeGreaterThan(50);
});

describe("his price", () => {
  const named = () => [asks("free"), refuses("car"), asks("free")];
  const refers = (about?: string, reading: Partial<Reading> = {}) =>
    says(["promise"], {
      promises: [{ kind: "refer", deliverable: true, about, start: 0, end: 1, text: "x" }],
      ...reading,
    });

  test("he holds to one that can be met", () => {
    const prices = actsDone(after(...named(), asks("free"), asks("free")), "counter");
    expect(prices.map(({ act }) => act.kind).filter((kind) => kind !== "car")).toEqual(
      Array(prices.length - 1).fill("food"),
    );
  });

  test("a plain yes, or a promise to ask for it, meets it; a promise to pass on something else does not", () => {
    const answers = [says([], { answer: "yes" }), refers("food"), refers(undefined, { takesUp: null })];
    expect(answers.map((answer) => statuses(after(...named(), answer)))).toEqual([
      ["agreed"],
      ["agreed"],
      [],
    ]);
  });

  test("a referral is about what it names", () => {
    expect(after(refuses("car"), refers("phone")).bargain.referrals.map(({ kind }) => kind)).toEqual([
      "phone",
    ]);
  });
});
