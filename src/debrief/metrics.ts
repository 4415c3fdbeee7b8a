import type { Metric } from "../scenario/ledger-schema.ts";
import type { Scenario } from "../scenario/schema.ts";
import { isStandingLie } from "../spine/commitments.ts";
import { concernCount } from "../spine/concerns.ts";
import { DISCOUNTS, tenths } from "../spine/effects.ts";
import { turnCounts } from "../spine/events.ts";
import { isEarned } from "../spine/facts.ts";
import type { MoverId } from "../spine/moves.ts";
import { type EffectNote, type State, type Turn, turnsBy } from "../spine/state.ts";
import { outcomesInPlay } from "../spine/temperament.ts";
import type { MetricResult } from "./brief-types.ts";
import { counted, rangeOf, turnsWith } from "./credit.ts";

interface Measure {
  /** The share of the metric's weight that was earned; it is held between 0 and 1 afterwards. */
  share: number;
  finding: string;
}

function unit(share: number): number {
  return Math.min(1, Math.max(0, share));
}

function progress(from: number, reached: number, goal: number): number {
  return goal === from ? 1 : unit((reached - from) / (goal - from));
}

function calm({ start, stabilised }: Scenario, state: State): Measure {
  if (state.commitments.some(isStandingLie))
    return { share: 0, finding: "Calm that rests on a false promise earns nothing." };
  const calmed = progress(
    start.agitation,
    state.agitation,
    Math.min(start.agitation, stabilised.agitationAtMost),
  );
  const trusted = progress(start.trust, state.trust, Math.max(start.trust, stabilised.trustAtLeast));
  const change = (from: number, to: number): string => `from ${Math.round(from)} to ${Math.round(to)}`;
  return {
    share: (calmed + trusted) / 2,
    finding: `Agitation went ${change(start.agitation, state.agitation)}, and trust ${change(start.trust, state.trust)}.`,
  };
}

/** A turn counts for the share that it was paid. */
const PARTS: readonly { note: EffectNote; share: number; wording(turns: number): string }[] = [
  { note: "stock", share: 0.5, wording: (turns) => `${counted(turns, "stock phrase")} at half` },
  { note: "unsure", share: DISCOUNTS.unsure, wording: (turns) => `${turns} of unsure accuracy at half` },
  {
    note: "generic",
    share: DISCOUNTS.generic,
    wording: (turns) => `${turns} that would fit anybody at a quarter`,
  },
];

function turnsTowards(turns: readonly Turn[], movers: readonly MoverId[], target: number): Measure {
  const partOf = ({ effects }: Turn): (typeof PARTS)[number] | undefined => {
    const notes = effects
      .filter(({ mover }) => movers.some((wanted) => wanted === mover))
      .map(({ note }) => note);
    const isPartial = notes.every((note) => PARTS.some((part) => part.note === note));
    return isPartial ? PARTS.find(({ note }) => notes.includes(note)) : undefined;
  };
  const parts = turns.map(partOf);
  const partial = PARTS.map((part) => ({ part, times: parts.filter((one) => one === part).length }))
    .filter(({ times }) => times > 0)
    .map(({ part, times }) => part.wording(times));
  return {
    share: parts.reduce((sum, part) => sum + (part?.share ?? 1), 0) / target,
    finding: `${counted(turns.length, "turn")}${partial.length > 0 ? `, with ${partial.join(" and ")}` : ""}; ${target} for full points.`,
  };
}

function outcomes(scenario: Scenario, state: State): Measure {
  const { length } = outcomesInPlay(scenario, state.seed);
  const credited = state.bargain.outcomes.filter(({ honest }) => honest).length;
  return { share: credited / length, finding: `${credited} of ${length} reached.` };
}

/** A ledger may count what a story does not have. The other metrics then share its weight. */
function applies(scenario: Scenario, state: State, { count }: Metric): boolean {
  if (count.of === "concerns") return concernCount(scenario) > 0;
  return count.of !== "outcomes" || outcomesInPlay(scenario, state.seed).length > 0;
}

function measure(scenario: Scenario, state: State, count: Metric["count"]): Measure {
  switch (count.of) {
    case "turns": {
      const taken = turnsBy(state, "trainee").filter(({ event }) => turnCounts(event));
      const target = Math.max(count.target, Math.floor((count.share ?? 0) * taken.length));
      return turnsTowards(turnsWith(state, count.with), count.with, target);
    }
    case "kinds": {
      const { length } = rangeOf(state, count.with);
      return {
        share: length / count.target,
        finding: `${counted(length, "kind")}; ${count.target} for full points.`,
      };
    }
    case "lead": {
      const until = turnsWith(state, count.before)[0]?.n ?? Infinity;
      return turnsTowards(
        turnsWith(state, count.with).filter(({ n }) => n < until),
        count.with,
        count.target,
      );
    }
    case "lapses": {
      const lapses = turnsWith(state, count.with).map(({ n }) => n);
      const finding =
        lapses.length === 0 ? "None." : `At ${lapses.length > 1 ? "turns" : "turn"} ${lapses.join(", ")}.`;
      return { share: 1 - lapses.length / count.zeroAt, finding };
    }
    case "facts": {
      const items = scenario.facts.filter(({ checklist }) => checklist);
      const earned = items.filter(({ id }) => isEarned(state, id)).length;
      return { share: earned / Math.max(1, items.length), finding: `${earned} of ${items.length} earned.` };
    }
    case "concerns": {
      const target = Math.min(count.target, concernCount(scenario));
      const { length } = state.recognised;
      return {
        share: length / target,
        finding: `${length} of ${concernCount(scenario)} recognised; ${target} for full points.`,
      };
    }
    case "outcomes":
      return outcomes(scenario, state);
    case "calm":
      return calm(scenario, state);
  }
}

/** The ledger's counted metrics, with their weights scaled to add up to 100. */
export function measureMetrics(scenario: Scenario, state: State): MetricResult[] {
  const metrics = scenario.ledger.metrics.filter((metric) => applies(scenario, state, metric));
  const total = metrics.reduce((sum, { weight }) => sum + weight, 0);
  return metrics.map(({ id, label, definition, source, weight, count }) => {
    const { share, finding } = measure(scenario, state, count);
    const scaled = (weight * 100) / total;
    return {
      id,
      label,
      definition,
      source,
      finding,
      weight: tenths(scaled),
      points: tenths(scaled * unit(share)),
    };
  });
}
