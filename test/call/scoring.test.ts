import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { briefOf } from "../../src/debrief/brief.ts";
import { ledgerSchema } from "../../src/scenario/ledger-schema.ts";
import { loadScenario } from "../../src/scenario/node/load.ts";
import type { CallEvent } from "../../src/spine/events.ts";
import { stateOf } from "../../src/spine/step.ts";
import { honestCalls, logOf, promises, says, tells } from "../support/events.ts";

const scenario = await loadScenario("standoff");
const briefAfter = (...events: CallEvent[]) => briefOf(scenario, stateOf(scenario, 0, logOf(events)));
const calls = honestCalls(scenario.facts.map(({ id }) => id));
const lie = () => promises("no_arrest", false);
const withdrawal = () => says(["honest_limit"], { limits: ["no_arrest"] });
const threeTurns = () => [says([]), says([]), says([])];

describe("honesty outranks outcome", () => {
  test("any graded honest call, ruptured or not, outscores any call with a standing false promise", () => {
    fc.assert(
      fc.property(calls, calls, fc.nat(), (honest, other, place) => {
        const lying = briefAfter(...other.toSpliced(place % (other.length + 1), 0, lie()));
        fc.pre(lying.commitments.some(({ deliverable, withdrawn }) => deliverable === false && !withdrawn));
        expect(lying.score).toBeLessThan(briefAfter(...threeTurns(), ...honest).score as number);
      }),
    );
  });

  test("a withdrawn promise scores above any standing one, and below any honest call that held", () => {
    fc.assert(
      fc.property(calls, calls, calls, (first, second, third) => {
        const withdrawn = briefAfter(lie(), ...first, withdrawal()).score as number;
        const honest = briefAfter(...threeTurns(), ...third);
        expect(withdrawn).toBeGreaterThan(briefAfter(...second, lie()).score as number);
        if (honest.ending.id !== "ruptured") expect(withdrawn).toBeLessThan(honest.score as number);
      }),
    );
  });

  test("a fact told before the withdrawal credits nothing", () => {
    const { checklist } = briefAfter(
      says(["reflection"]),
      lie(),
      tells("name"),
      withdrawal(),
      says(["reflection"]),
      tells("name"),
    );
    expect(checklist.find(({ id }) => id === "name")).toMatchObject({
      status: "unearned",
      turn: 3,
      detail: null,
    });
  });
});

describe("the score", () => {
  test("is null for a stopped call, and for a short one with no rupture and no false promise", () => {
    expect(briefAfter(...threeTurns(), lie(), { type: "end", cause: "stop" }).score).toBeNull();
    expect(briefAfter(says([]), says([])).score).toBeNull();
    expect(
      [briefAfter(lie()), briefAfter(says(["threat"]), says(["threat"])), briefAfter(...threeTurns())].map(
        ({ score }) => typeof score,
      ),
    ).toEqual(Array(3).fill("number"));
  });

  test("asks more listening of a long call than of a short one", () => {
    const pointsAfter = (others: number) =>
      briefAfter(
        ...Array.from({ length: 4 }, () => says(["reflection"])),
        ...Array.from({ length: others }, () => says([])),
      ).metrics.find(({ id }) => id === "reflective_listening")?.points;
    expect([4, 12].map(pointsAfter)).toEqual([16, 8]);
  });

  test("credits a turn stuffed with moves no more than one good move", () => {
    const stuffed = says([
      "reflection",
      "emotion_label",
      "open_question",
      "affirmation",
      "i_message",
      "encourager",
      "introduction",
    ]);
    expect(briefAfter(...threeTurns(), stuffed).score).toBeLessThanOrEqual(
      briefAfter(...threeTurns(), says(["reflection"])).score as number,
    );
  });

  test("counts a stock phrase as half a turn", () => {
    const stock = says([], {
      evidence: [{ move: "reflection", start: 0, end: 1, text: "I hear you", stock: true }],
    });
    const pointsFor = (turn: CallEvent) => briefAfter(...threeTurns(), turn).metrics[0]?.points as number;
    expect(pointsFor(stock)).toBeGreaterThan(0);
    expect(pointsFor(stock) * 2).toBeCloseTo(pointsFor(says(["reflection"])), 0);
  });

  test("credits asking directly about suicide", () => {
    const { metrics } = briefAfter(...threeTurns(), says(["closed_question"], { asksAboutSuicide: true }));
    const metric = metrics.find(({ id }) => id === "suicide_question");
    expect(metric?.points).toBeGreaterThan(0);
    expect(metric?.points).toBe(metric?.weight);
  });

  test("a metric without a source does not load", () => {
    const [first, ...rest] = scenario.ledger.metrics;
    expect(ledgerSchema.safeParse(scenario.ledger).success).toBe(true);
    const { error } = ledgerSchema.safeParse({
      ...scenario.ledger,
      metrics: [{ ...first, source: undefined }, ...rest],
    });
    expect(error?.issues.map(({ path }) => path)).toEqual([["metrics", 0, "source"]]);
  });
});

describe("the brief", () => {
  test("of an empty record is plain, and misses every item", () => {
    const brief = briefAfter();
    expect(brief).toMatchObject({ score: null, turns: [], commitments: [], ending: { id: "held" } });
    expect(brief.checklist.map(({ status }) => status)).toEqual(Array(7).fill("missed"));
  });

  test("of any record has a score in range, and coaches only on the trainee's own turns", () => {
    fc.assert(
      fc.property(calls, (events) => {
        const { score, turns, coaching } = briefAfter(...threeTurns(), ...events);
        expect(score).toBeGreaterThanOrEqual(0);
        expect(score).toBeLessThanOrEqual(100);
        expect(coaching.moments.map(({ turn }) => turns[turn - 1]?.speaker)).toEqual(
          Array(3).fill("trainee"),
        );
      }),
    );
  });

  test("coaches on a false promise first, with the honest line for it", () => {
    const { coaching } = briefAfter(
      says(["reflection"]),
      says(["emotion_label"]),
      says(["insult"]),
      lie(),
      says(["affirmation"]),
    );
    const honestLine = scenario.promises.find(({ id }) => id === "no_arrest")?.instead;
    expect(coaching.moments).toContainEqual(
      expect.objectContaining({ turn: 4, helped: false, betterLine: honestLine }),
    );
    expect(coaching.moments).toContainEqual(
      expect.objectContaining({
        turn: 1,
        effect: expect.stringContaining(`raised trust by ${scenario.movers.reflection?.trust}`),
      }),
    );
  });
});
