// What he does about a trainee's turn. Of its several parts, he answers the one that matters most.
import { type Act, actsOfType } from "../acts.ts";
import { answerAsks } from "../facts.ts";
import { actsDone } from "../heard.ts";
import { type MoverId, questionsOf } from "../moves.ts";
import { screeningAnswers } from "../risk.ts";
import type { Rules } from "../rules.ts";
import type { State } from "../state.ts";
import { presentingFeeling } from "../temperament.ts";
import { goOn } from "./go-on.ts";
import { answerBargaining, answerSubstance, otherAnswer, terms } from "./substance.ts";
import { happened, type Weighed } from "./weighed.ts";

/** After one of these he answers the blow, and not what came with it. Gravest first. */
export const BLOWS: readonly MoverId[] = [
  "critical_error",
  "broken_deal",
  "withdrawal",
  "threat",
  "insult",
  "shaming",
  "fourth_wall",
  "time_pressure",
];

function correction(rules: Rules, state: State, { listening }: Weighed): Act[] {
  const feeling = presentingFeeling(rules, state.seed);
  const putRight: Act | undefined =
    feeling && listening.misnamesFeeling ? { type: "own_feeling", feeling } : goOn(rules, state);
  return [{ type: "correct" }, ...(putRight ? [putRight] : [])];
}

/** He says "you've asked me that" only of something that he was asked. */
function isRefusedAgain(state: State, { bargaining }: Weighed): boolean {
  const refused = actsDone(state, "refuse").map(({ act }) => act.outcome);
  return actsOfType(bargaining, "refuse").some(({ outcome }) => refused.includes(outcome));
}

/** He does not suspect a slight in words that understood him, nor a promise in news on a subject that he knows. */
function isUnclear({ reading, listening }: Weighed): boolean {
  const isUnderstood =
    listening.concern !== undefined || (listening.accuracy === "accurate" && listening.specific);
  return (reading.doubts ?? []).some(({ id }) => {
    if (id === "false_promise") return reading.topics.length === 0 && !listening.concern;
    return id === "insult" ? !isUnderstood : !listening.concern;
  });
}

/** `state` has the turn's effects in it, and not yet the turn. */
export function replyTo(rules: Rules, state: State, turn: Weighed): Act[] {
  const { reading, listening, settled } = turn;
  if (settled.doubt) return [{ type: "check_promise", kind: settled.doubt.promise.kind }];
  const blow = BLOWS.find((mover) => turn.effects.some((effect) => effect.mover === mover));
  const wasShamed = state.turns.some(({ effects }) => effects.some(({ mover }) => mover === "shaming"));
  if (blow) return [blow === "shaming" && wasShamed ? { type: "fall_silent" } : { type: "react", to: blow }];
  const { falsehood } = terms(rules, turn);
  const asksMore =
    reading.asks.length > 0 || reading.asksAboutSuicide || turn.bargaining.length > 0 || listening.concern;
  if (reading.asksToRepeat && !asksMore && state.turns.length > 0) return [{ type: "repeat" }];

  const noticed: Act[] = [
    ...(reading.misnames ? [{ type: "correct_name" } as const] : []),
    ...(turn.contradicts ? [{ type: "notice_contradiction" } as const] : []),
    ...(happened(turn, "pressing") && isRefusedAgain(state, turn)
      ? [{ type: "react", to: "pressing" } as const]
      : []),
  ];
  const aboutFact = answerAsks(rules, state, reading.asks);
  const told = aboutFact?.type === "tell" ? [aboutFact] : [];
  const main = (): readonly Act[] => {
    const isTempted = turn.bargaining.some(({ type }) => type === "accept");
    if (turn.bargaining.length > 0 && (isTempted || !falsehood)) return answerBargaining(rules, state, turn);
    if (falsehood) return [falsehood, ...told];
    if (happened(turn, "dismissal")) return [{ type: "react", to: "dismissal" }, ...told];
    // Where the risk is somebody else's, the story holds the answer as a fact.
    if (reading.asksAboutSuicide && aboutFact && rules.risk.levels.length === 0)
      return [aboutFact, ...otherAnswer(rules, state, reading, aboutFact)];
    if (reading.asksAboutSuicide)
      return [...(questionsOf(reading).length > 1 ? told : []), ...screeningAnswers(rules, reading)];
    if (isUnclear(turn) && told.length === 0) return [{ type: "ask_meaning" }];
    if (reading.idle && listening.idle) return [{ type: "puzzle" }];
    if (listening.accuracy === "wrong")
      return aboutFact ? [{ type: "correct" }, aboutFact] : correction(rules, state, turn);
    if (happened(turn, "brushed_past")) return [{ type: "react", to: "brushed_past" }];
    if (happened(turn, "talked_past")) return [{ type: "insist" }];
    if (happened(turn, "repetition") && !aboutFact) return [{ type: "react", to: "repetition" }];
    return answerSubstance(rules, state, turn);
  };
  return [...noticed, ...main()];
}
