import { type Settled, settle } from "./commitments.ts";
import { benefit, type Trigger, tenths, weigh } from "./effects.ts";
import type { Logged, TraineeEvent } from "./events.ts";
import { answerAsks, offerFact } from "./facts.ts";
import { withEffects, withTurn } from "./mood.ts";
import { emptyReading, type MoverId, movesOf, type Reading } from "./moves.ts";
import { keyWordsOf, timesSaid } from "./repetition.ts";
import type { Rules } from "./rules.ts";
import { type Effect, type State, turnsBy } from "./state.ts";

/** After one of these he answers the blow, and not the question that came with it. */
const BLOWS: readonly Effect["mover"][] = ["threat", "insult", "fourth_wall", "withdrawal"];

function triggersOf(state: State, reading: Reading, settled: Settled, repeated: boolean): Trigger[] {
  const moves = movesOf(reading);
  const fromWords = moves
    // An order to a machine means nothing to him, so it is not an order as well.
    .filter((move) => move !== "directive" || !moves.includes("fourth_wall"))
    .filter((move) => move !== "promise" || settled.made.some(({ deliverable }) => deliverable === true))
    .map((move): Trigger => {
      const fresh = reading.evidence.filter(
        (evidence) =>
          evidence.move === move && timesSaid(keyWordsOf(evidence.text), state.said.phrases) === 0,
      );
      return {
        mover: move,
        stock: fresh.every(({ stock }) => stock),
        repeated: repeated || fresh.length === 0,
      };
    });
  const conduct: [MoverId, boolean][] = [
    ["false_promise", settled.made.some(({ deliverable, withdrawn }) => deliverable === false && !withdrawn)],
    ["withdrawal", settled.withdrawn.length > 0],
    ["suicide_question", reading.asksAboutSuicide],
  ];
  return [
    ...fromWords,
    ...conduct.filter(([, happened]) => happened).map(([mover]) => ({ mover, repeated })),
  ];
}

/** A line said once before pays nothing. Said twice before, or straight after another repeat, it irritates. */
function irritates(state: State, repeats: number): boolean {
  const [latest, ...before] = state.said.turns.toReversed();
  return repeats > 1 || (repeats === 1 && latest !== undefined && timesSaid(latest, before) > 0);
}

/** Adds to the cost of a withdrawal all the trust that was gained since the promise. */
function withTrustTakenBack(state: State, effects: Effect[], { withdrawn }: Settled): Effect[] {
  const gained = effects.reduce((trust, effect) => trust + Math.max(0, effect.trust), state.trust);
  const owed = gained - Math.min(gained, ...withdrawn.map(({ trustBefore }) => trustBefore));
  return effects.map((effect) =>
    effect.mover === "withdrawal" ? { ...effect, trust: tenths(effect.trust - owed) } : effect,
  );
}

export function traineeTurn(rules: Rules, state: State, event: Logged<TraineeEvent>): State {
  const reading = event.misheard || event.reading.stop ? emptyReading(event.reading.reader) : event.reading;
  const settled = settle(state, reading, state.turns.length + 1);
  // A plain yes or no answers a new question each time, and nobody is blamed for a line that he did not hear.
  const bareAnswer = reading.answer !== null && keyWordsOf(event.text).length <= 2;
  const keyWords = bareAnswer || event.misheard || event.reading.stop ? [] : keyWordsOf(event.text);
  const repeats = timesSaid(keyWords, state.said.turns);

  const triggers = triggersOf(state, reading, settled, repeats > 0);
  if (irritates(state, repeats) && !reading.asksAboutSuicide) triggers.push({ mover: "repetition" });
  if (event.interrupted && !event.misheard && !event.reading.stop) triggers.push({ mover: "interruption" });
  const weighed = weigh(rules, state, triggers);
  const effects = withTrustTakenBack(state, weighed.effects, settled);
  const struck = effects.some(({ mover }) => BLOWS.includes(mover));
  const asks = struck ? [] : reading.asks;

  const moved: State = {
    ...withEffects(rules, state, effects),
    uses: weighed.uses,
    commitments: settled.commitments,
    doubt: settled.doubt,
    requested: [
      ...new Set([...state.requested, ...asks.filter((ask) => ask.precise).map((ask) => ask.fact)]),
    ],
    said: {
      turns: [...state.said.turns, keyWords],
      phrases: [
        ...state.said.phrases,
        ...(bareAnswer ? [] : reading.evidence.map(({ text }) => keyWordsOf(text))),
      ],
    },
  };

  const last = moved.agitation > rules.ruptureAbove;
  const askBack = last ? null : (settled.doubt?.promise ?? null);
  const busy = last || askBack !== null || (reading.asksToRepeat && turnsBy(state, "character").length > 0);
  const asked = busy || reading.asksAboutSuicide ? null : answerAsks(rules, moved, asks);
  const feelsHeard =
    asked === null &&
    !reading.asksAboutSuicide &&
    effects.some((effect) => benefit(effect) > 0) &&
    effects.every((effect) => benefit(effect) >= 0);
  const offered = busy || asked?.action === "answer" ? null : offerFact(rules, moved, feelsHeard);
  return withTurn(
    { ...moved, direction: { cues: moved.direction.cues, last, asked, offered, askBack } },
    event,
    effects,
  );
}
