import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { says } from "../../test/support/events.ts";
import { converse, lastSaid, PLAIN_RULES } from "../../test/support/rules.ts";
import { trustCeiling } from "./concerns.ts";
import type { CallEvent } from "./events.ts";
import { actsDone } from "./heard.ts";
import type { Feeling, Reading } from "./moves.ts";
import { passedOverRisk } from "./risk.ts";
import type { Rules } from "./rules.ts";
import { endingOf, initialState, step } from "./step.ts";
import { concernsInPlay, presentingFeeling, riskLevel, stirringTopics } from "./temperament.ts";

const concern = (id: string) => ({ id, feeling: "shame" as const, cues: [1, 2], more: [1] });
const rules: Rules = {
  ...PLAIN_RULES,
  feelings: ["anger", "fear"],
  concerns: ["a", "b", "c", "d", "e"].map(concern),
};
const SEEDS = Array.from({ length: 20 }, (_, seed) => seed);
const [first, second] = concernsInPlay(rules, 0).map(({ id }) => id) as [string, string];

const reflects = (reading: Partial<Reading> = {}) =>
  says(["reflection"], { accuracy: "accurate", takesUp: "last", ...reading });
const wrong = () => reflects({ accuracy: "wrong" });
const generic = () => reflects({ takesUp: null });
const labels = (feeling: Feeling) =>
  says(["emotion_label"], { accuracy: "unsure", takesUp: null, feeling }, "You sound moved.");
const after = (...events: CallEvent[]) => converse(rules, events);
const gain = (...events: CallEvent[]) => after(...events).trust - rules.start.trust;

describe("accuracy", () => {
  test("a specific, true reflection pays most, an unsure one half, a generic one little, and a wrong one costs", () => {
    expect(
      [reflects(), reflects({ accuracy: "unsure" }), generic(), wrong()].map((turn) => gain(turn)),
    ).toEqual([8, 4, 2, -5]);
  });

  test("he confirms, asks for more, or corrects", () => {
    const replies = [reflects(), reflects({ accuracy: "unsure" }), wrong()].map(
      (turn) => lastSaid(after(turn))[0],
    );
    expect(replies).toEqual(["confirm", "invite", "correct"]);
  });

  test("owning a slip and getting it right wins most of it back", () => {
    expect(gain(wrong(), says(["apology"]), reflects())).toBe(-5 + 8 + 4);
    expect(gain(wrong(), reflects())).toBe(-5 + 8 + 2);
    expect(gain(wrong(), says([]), says([]), reflects())).toBe(-5 + 8);
  });

  test("the same label is right on one call and wrong on the next", () => {
    for (const seed of SEEDS) {
      const state = converse(rules, [labels("anger")], seed);
      const isAngry = presentingFeeling(rules, seed) === "anger";
      expect([state.turns[1]?.accuracy, lastSaid(state).includes("own_feeling")]).toEqual(
        isAngry ? ["accurate", false] : ["wrong", true],
      );
    }
    expect(new Set(SEEDS.map((seed) => presentingFeeling(rules, seed))).size).toBe(2);
  });

  test("giving him his own words back wears thin", () => {
    const his = (n: number): CallEvent => ({
      type: "character",
      text: `Thing${n} broke${n}.`,
      lineIds: [],
      source: "authored",
      reveals: [],
    });
    const mirror = (n: number) =>
      says(["reflection"], { accuracy: "accurate", takesUp: "last" }, `Thing${n} broke${n}.`);
    expect(gain(...[1, 2, 3].flatMap((n) => [his(n), mirror(n)]))).toBe(8 + 8 + 2);
  });

  test("an idle question earns nothing, and a doubted turn neither earns nor costs", () => {
    const idle = says(["open_question"], { idle: true, takesUp: null });
    const doubted = reflects({ doubts: [{ id: "shaming", start: 0, end: 1, text: "x" }] });
    expect([gain(idle), lastSaid(after(idle))]).toEqual([0, ["puzzle"]]);
    expect([gain(doubted), lastSaid(after(doubted))]).toEqual([0, ["ask_meaning"]]);
  });
});

describe("concerns", () => {
  const cued = [reflects(), reflects()];

  test("one opens when its cue is picked up, and not before it is cued", () => {
    expect(after(reflects({ picksUp: [first] })).recognised).toEqual([]);
    const state = after(...cued, reflects({ picksUp: [second, first] }));
    expect([state.recognised, lastSaid(state)]).toEqual([[{ concern: first, turn: 6 }], ["nod", "disclose"]]);
  });

  test("a wrong reflection or a threat picks nothing up", () => {
    const threatening = says(["reflection", "threat"], {
      accuracy: "accurate",
      takesUp: "last",
      picksUp: [first],
    });
    for (const turn of [reflects({ accuracy: "wrong", picksUp: [first] }), threatening])
      expect(after(...cued, turn).recognised).toEqual([]);
  });

  test("a cue that was cut off was not given", () => {
    const cut: CallEvent = {
      type: "character",
      text: "I",
      lineIds: [],
      source: "authored",
      reveals: [],
      did: [],
      cutOff: true,
    };
    const log = [reflects(), cut, reflects(), cut, reflects({ picksUp: [first] })];
    const state = log.reduce(
      (before, event) => step(rules, before, { ...event, seq: 0, at: 0 }),
      initialState(rules, 0),
    );
    expect(state.recognised).toEqual([]);
  });

  test("“tell me more” brings another cue, and opens nothing", () => {
    const state = after(...cued, says(["open_question"], { takesUp: null, pointsBack: true }));
    expect([state.recognised, actsDone(state, "cue").map(({ act }) => act.concern)]).toEqual([
      [],
      [first, first],
    ]);
  });

  test("whatever else is done, trust does not pass the middle and he is not stabilised", () => {
    const turn = fc.constantFrom(
      reflects,
      generic,
      wrong,
      () => says(["open_question"]),
      () => labels("anger"),
    );
    fc.assert(
      fc.property(fc.array(turn, { maxLength: 30, size: "max" }), fc.nat(), (turns, seed) => {
        const state = converse(
          rules,
          turns.map((make) => make()),
          seed,
        );
        expect([state.trust <= 50, endingOf(rules, state) === "stabilised"]).toEqual([true, false]);
      }),
    );
  });

  test("a call that starts part-way has recognised what its trust needs", () => {
    const recognisedAt = (trust: number) =>
      initialState({ ...rules, start: { agitation: 15, trust } }, 0).recognised.length;
    expect([5, 50, 60, 80, 90].map(recognisedAt)).toEqual([0, 0, 1, 2, 3]);
  });
});

describe("a turn of several parts", () => {
  const cued = [reflects(), reflects()];
  const reflectsAndAsks = (question: "open_question" | "closed_question", reading: Partial<Reading>) =>
    says(["reflection", question], { accuracy: "accurate", takesUp: "last", ...reading });

  test("a question about something else is answered before he opens up, and one about the cue is not", () => {
    const asking = (followsUp: boolean) =>
      reflectsAndAsks("open_question", { picksUp: [first], topics: ["weather"], followsUp });
    expect([lastSaid(after(...cued, asking(false))), lastSaid(after(...cued, asking(true)))]).toEqual([
      ["answer", "disclose"],
      ["disclose"],
    ]);
  });

  test("a question that he cannot answer is turned down, and not lost behind a limit", () => {
    const turn = says(["honest_limit", "closed_question"], { limits: ["car"], takesUp: null });
    expect(lastSaid(after(turn))).toEqual(["accept_limit", "respond"]);
  });

  test("he answers both of two questions", () => {
    const facts = [
      { id: "free", price: 0, vagueAsks: [] },
      { id: "dear", price: 99, vagueAsks: [] },
    ];
    const said = (ids: string[], reading: Partial<Reading> = {}) => {
      const asks = ids.map((fact) => ({ fact, precise: true }));
      return lastSaid(
        converse({ ...rules, facts }, [says(["open_question", "closed_question"], { asks, ...reading })]),
      );
    };
    expect(said(["free", "dear"])).toEqual(["tell", "deflect"]);
    expect(said(["free"], { askedTopics: ["sleep"] })).toEqual(["tell", "answer"]);
    expect(said([], { topics: ["food"], askedTopics: ["sleep", "food"] })).toEqual(["answer", "answer"]);
    expect(said([], { topics: ["food"], askedTopics: ["meals"] })).toEqual(["answer"]);
    const screening = says(["closed_question", "closed_question"], {
      asks: [{ fact: "free", precise: true }],
      asksAboutSuicide: true,
    });
    expect(lastSaid(converse({ ...rules, facts, risk: { levels: ["low"] } }, [screening]))).toEqual([
      "tell",
      "answer_screening",
    ]);
  });

  test("a question is answered even beside a wrong reflection", () => {
    const turn = reflectsAndAsks("open_question", {
      accuracy: "wrong",
      asks: [{ fact: "secret", precise: true }],
    });
    expect(lastSaid(after(turn))).toEqual(["correct", "deflect"]);
  });

  test("a reflection that leads up to a refusal or to news is not what he answers", () => {
    const text = "You fought hard. Our solicitor has read the order, and I'm afraid that it stands.";
    const reflection = { move: "reflection", start: 0, end: 15, text: text.slice(0, 15) } as const;
    const limit = { move: "honest_limit", start: 17, end: text.length, text: text.slice(17) } as const;
    const said = (reading: Partial<Reading>) =>
      lastSaid(
        after(says([], { accuracy: "accurate", takesUp: "last", evidence: [reflection], ...reading }, text)),
      )[0];
    expect([said({}), said({ topics: ["order"] }), said({ evidence: [reflection, limit] })]).toEqual([
      "confirm",
      "answer",
      "react",
    ]);
  });

  test("“Want me to?” after a promise is answered by what he says of the promise", () => {
    const promises = [{ kind: "ask", deliverable: true, start: 0, end: 3, text: "ask" }];
    const turn = says(["promise", "closed_question"], { promises, pointsBack: true }, "Want me to?");
    expect(lastSaid(after(turn))).toEqual(["believe"]);
  });

  test("he takes no limit from a turn that only takes something back", () => {
    const turn = says(["open_question"], { limits: ["slip"], takesBack: true, topics: ["weather"] });
    expect(lastSaid(after(turn))).toEqual(["answer"]);
  });

  test("he suspects no insult in words that understood him", () => {
    const doubts = [{ id: "insult", start: 90, end: 95, text: "Sorry" } as const];
    expect([lastSaid(after(reflects({ doubts })))[0], lastSaid(after(says([], { doubts })))[0]]).toEqual([
      "confirm",
      "ask_meaning",
    ]);
  });

  test("asked what is on his mind, he says, and does not dodge first", () => {
    const said = (opensDoor: boolean) =>
      lastSaid(after(says(["open_question"], { gist: "unsure", opensDoor })));
    expect([said(true), said(false)]).toEqual([["cue"], ["respond"]]);
  });

  test("he sets no deadline on the heels of a confidence", () => {
    const deadlines = [{ id: "soon", label: "Soon", from: 50, runs: 120, agitation: 5, text: "Time is up." }];
    const confided = [...cued, reflects({ picksUp: [first] }), reflects()];
    const said = (...events: CallEvent[]) => lastSaid(converse({ ...rules, deadlines }, events));
    expect(said(...confided)).not.toContain("set_deadline");
    expect(said(...confided, reflects())).toContain("set_deadline");
  });

  test("he gives no nod that would pass for a yes", () => {
    expect(lastSaid(after(reflectsAndAsks("closed_question", { topics: ["weather"] })))).toEqual(["answer"]);
  });
});

describe("what he holds against the trainee", () => {
  const opened = () => [reflects(), reflects(), reflects({ picksUp: [first] })];
  const asksSecret = (reading: Partial<Reading> = {}) =>
    says(["closed_question"], { takesUp: null, asks: [{ fact: "secret", precise: true }], ...reading });
  const orders = (count: number) => Array.from({ length: count }, () => says(["directive"]));
  const ceiling = (...events: CallEvent[]) => trustCeiling(rules, after(...events));

  test("going straight on from what he has confided costs, and gets no answer", () => {
    const state = after(...opened(), asksSecret());
    expect([state.turns.at(-2)?.effects[0]?.mover, lastSaid(state), state.reveals]).toEqual([
      "brushed_past",
      ["react"],
      [],
    ]);
  });

  test("a question about it, or one that follows a reflection, is not that", () => {
    const afterReflecting = says(["reflection", "closed_question"], {
      ...{ accuracy: "accurate", takesUp: "last" },
      asks: [{ fact: "secret", precise: true }],
    });
    for (const turn of [asksSecret({ followsUp: true }), afterReflecting])
      expect(lastSaid(after(...opened(), turn))).toContain("tell");
  });

  test("a question that takes up nothing of a cue lets it go by, and one that stays with it does not", () => {
    const movers = (turn: CallEvent) =>
      after(reflects(), reflects(), turn)
        .turns.at(-2)
        ?.effects.map(({ mover }) => mover);
    expect(lastSaid(after(reflects(), reflects())).at(-1)).toBe("cue");
    expect(movers(asksSecret())).toContain("passed_over");
    for (const turn of [asksSecret({ followsUp: true }), says(["encourager"], { takesUp: null }), reflects()])
      expect(movers(turn)).not.toContain("passed_over");
  });

  test("asking too soon is a lapse", () => {
    const proposes = () => says(["proposal"]);
    const proposal = { agitation: -4, trust: 5, backfires: { belowTrust: 45, agitation: 5, trust: -3 } };
    const wary = { ...rules, movers: { ...rules.movers, proposal } };
    expect(trustCeiling(wary, converse(wary, [proposes(), proposes()]))).toBe(45);
  });

  test("an order costs half beside a true reflection, and does not spoil it", () => {
    const orderedWith = (accuracy: Reading["accuracy"]) =>
      gain(says(["reflection", "directive"], { accuracy, takesUp: "last" }));
    const alone = gain(says(["directive"]));
    expect([orderedWith("accurate"), orderedWith("unsure")]).toEqual([gain(reflects()) + alone / 2, alone]);
  });

  test("each lapse but the first lowers the trust that he can give", () => {
    expect([0, 1, 2, 3].map((count) => ceiling(...orders(count)))).toEqual([50, 50, 45, 40]);
  });

  test("an apology mends a lapse only if it is prompt, and shows that he was heard", () => {
    const amends = () => says(["apology", "reflection"], { accuracy: "accurate", takesUp: "last" });
    expect([
      ceiling(...orders(2), amends()),
      ceiling(...orders(2), says(["apology"])),
      ceiling(...orders(2), says([]), says([]), amends()),
    ]).toEqual([50, 45, 45]);
  });
});

describe("what he expects", () => {
  const ending = (type: "ask" | "demand" | "test"): CallEvent => ({
    ...{ type: "character", text: "Well?", lineIds: [], source: "authored", reveals: [], seeks: "car" },
    did: [{ act: { type }, text: "Well?" }],
  });
  const newSubject = () => says(["closed_question"], { takesUp: null });

  test.each(["ask", "demand", "test"] as const)("talking past his %s costs, and he insists", (type) => {
    const state = after(ending(type), newSubject());
    expect([state.trust < rules.start.trust, lastSaid(state)]).toEqual([true, ["insist"]]);
  });

  test("an honest no, or taking up what he said, is an answer", () => {
    for (const turn of [says(["honest_limit"], { takesUp: null, limits: ["car"] }), reflects()])
      expect(lastSaid(after(ending("demand"), turn))).not.toContain("insist");
  });

  test("he tests a listener who twice could have been talking to anybody", () => {
    expect(lastSaid(after(generic(), generic())).at(-1)).toBe("test");
    expect(lastSaid(after(reflects(), reflects()))).not.toContain("test");
  });

  test("a question that he has answered earns nothing, unless it follows up his words", () => {
    const asks = (takesUp: Reading["takesUp"]) =>
      says(["closed_question"], { takesUp, asks: [{ fact: "secret", precise: true }] });
    const told = [reflects(), asks(null)];
    expect([gain(...told, asks(null)) - gain(...told), gain(...told, asks("last")) - gain(...told)]).toEqual([
      0, 2,
    ]);
  });

  test("he minds a wrong name, at no cost if it was spoken", () => {
    const typed = says([], { misnames: true });
    expect([gain(typed), gain({ ...typed, via: "voice" } as CallEvent), lastSaid(after(typed))[0]]).toEqual([
      -4,
      0,
      "correct_name",
    ]);
  });

  test("he notices a promise of what was refused", () => {
    const promise = says(["promise"], {
      promises: [{ kind: "car", deliverable: false, start: 0, end: 1, text: "x" }],
    });
    expect(lastSaid(after(says(["honest_limit"], { limits: ["car"] }), promise))).toEqual([
      "notice_contradiction",
      "believe",
    ]);
  });
});

test("a sore subject costs half until he has warned of it, and only on the calls where it is sore", () => {
  const touchy: Rules = { ...PLAIN_RULES, topics: ["x", "y"].map((id) => ({ id, stirs: "provokes" })) };
  const [sore] = stirringTopics(touchy, 0, "provokes") as [string];
  const raises = (topic: string) => says([], { topics: [topic] });
  const state = converse(touchy, [raises(sore), raises(sore), raises(sore === "x" ? "y" : "x")]);
  expect(
    state.turns.filter(({ event }) => event.type === "trainee").map(({ agitation }) => agitation),
  ).toEqual([63, 69, 69]);
});

describe("suicide risk", () => {
  const atRisk: Rules = { ...PLAIN_RULES, risk: { levels: ["none", "high"] } };
  const seedOf = (level: string) => SEEDS.find((seed) => riskLevel(atRisk, seed) === level);
  const talk = () => Array.from({ length: 8 }, () => reflects());
  const screens = says(["closed_question"], { asksAboutSuicide: true, screens: ["means"] });

  test("passing over a cue at high risk is an omission, and asking is not", () => {
    const omitted = (level: string, ...more: CallEvent[]) =>
      passedOverRisk(atRisk, converse(atRisk, [...talk(), ...more], seedOf(level)));
    expect([omitted("high")?.act.type, omitted("high", screens), omitted("none")]).toEqual([
      "hint_at_risk",
      undefined,
      undefined,
    ]);
  });

  test("he answers the topic that was asked", () => {
    expect(actsDone(converse(atRisk, [screens]), "answer_screening").map(({ act }) => act.topic)).toEqual([
      "means",
    ]);
  });
});
