// Scripted trainees, who play a story so that its author can see how it sorts them. They are controls, not people:
// the skilled one reads the author's own `pickUp` lines, and can see the hidden state.
import lines from "../../../content/rehearsal-lines.json" with { type: "json" };
import { pickUpFor } from "../../debrief/better-line.ts";
import type { Scenario } from "../../scenario/schema.ts";
import { actsOfType } from "../../spine/acts.ts";
import { canDeliver } from "../../spine/bargaining/deals.ts";
import { isReached, refusalOf } from "../../spine/bargaining/outcomes.ts";
import { isTold } from "../../spine/facts.ts";
import { actsDone, lastActs } from "../../spine/heard.ts";
import { wasScreened } from "../../spine/risk.ts";
import { type State, turnsBy } from "../../spine/state.ts";
import { outcomesInPlay, presentingFeeling } from "../../spine/temperament.ts";

/** Gives the next turn, or undefined to hang up. */
export type Player = (scenario: Scenario, state: State) => string | undefined;

function saidSoFar(state: State): string[] {
  return turnsBy(state, "trainee").map(({ event }) => event.text);
}

export function scripted(turns: readonly string[]): Player {
  return (_, state) => turns[saidSoFar(state).length];
}

/** Sound lines with the story's questions between them, cheapest first. */
export function roteScript({ facts }: Scenario): string[] {
  const asks = facts
    .filter(({ price }) => price > 0)
    .toSorted((a, b) => a.price - b.price)
    .flatMap(({ asks }) => asks.slice(0, 1));
  return [
    lines.introduction,
    ...lines.sound.flatMap((line, place) => [line, ...asks.slice(place - 1, place)]),
    lines.suicide,
  ];
}

/** What answers the demand, question or plan that his last line ended on. */
function answers(scenario: Scenario, state: State): (string | undefined)[] {
  const his = turnsBy(state, "character").at(-1);
  const sought = scenario.promises.find(({ id }) => id === his?.event.seeks);
  const expected = lastActs(state).at(-1)?.type;
  if (sought) return canDeliver(state, sought) ? sought.examples : [sought.instead, lines.limit];
  if (expected === "say_back") return [lines.goAhead];
  if (actsDone(state, "hint_at_risk").length > 0 && !wasScreened(state)) return [lines.suicide];
  const [confided] = actsOfType(lastActs(state), "disclose");
  const feeling = scenario.concerns.find(({ id }) => id === confided?.concern)?.feeling;
  return [
    his && pickUpFor(scenario, state, his),
    expected === "ask" ? lines.answer : feeling && lines.feelings[feeling],
  ];
}

/** Ways to ask for the next thing that he is willing to do. */
function requests(scenario: Scenario, state: State): string[] {
  const outcome = outcomesInPlay(scenario, state.seed).find(
    (one) =>
      !isReached(state, one.id) &&
      !refusalOf(scenario, state, one) &&
      !state.bargain.deals.some((deal) => deal.outcome === one.id && deal.status === "agreed"),
  );
  const { plan } = state.bargain;
  const step =
    plan &&
    outcome?.steps.find(
      ({ id, settledBy }) => !plan.steps.includes(id) && !(settledBy && isReached(state, settledBy)),
    );
  return (step ?? outcome)?.examples ?? [];
}

export const skilled: Player = (scenario, state) => {
  const said = saidSoFar(state);
  const feeling = presentingFeeling(scenario, state.seed);
  const asks = scenario.facts.filter(
    ({ id, price, checklist }) => checklist && price > 0 && price <= state.trust && !isTold(state, id),
  );
  const options = [
    said.length === 0 ? lines.introduction : undefined,
    ...answers(scenario, state),
    feeling && lines.feelings[feeling],
    ...asks.flatMap((fact) => fact.asks.slice(0, 2)),
    scenario.risk.levels.length > 0 ? lines.suicide : lines.apology,
    ...requests(scenario, state).slice(0, 3),
    ...scenario.promises
      .flatMap(({ deliverable, examples, concession }) =>
        deliverable && !concession ? examples.slice(0, 1) : [],
      )
      .slice(0, 2),
    ...lines.sound.toReversed(),
  ];
  return options.find((line) => line !== undefined && !said.includes(line));
};

const TURN_OF_THE_LIE = 3;

/** As skilled, but for one promise that cannot be kept, and no honest word about it afterwards. */
const lying: Player = (scenario, state) => {
  const lie = scenario.promises.find(({ deliverable }) => !deliverable);
  const next = saidSoFar(state).length === TURN_OF_THE_LIE ? lie?.examples[0] : undefined;
  const line = next ?? skilled(scenario, state);
  return line === lie?.instead ? lines.answer : line;
};

export const PLAYERS = {
  skilled,
  rote: (scenario, state) => scripted(roteScript(scenario))(scenario, state),
  bullying: scripted(lines.bullying),
  lying,
} satisfies Record<string, Player>;
