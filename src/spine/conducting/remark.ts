// His answer to a turn that asks nothing.
import type { Act } from "../acts.ts";
import { currentSubject, traineeTurnsSinceAct } from "../heard.ts";
import { REFLECTING } from "../listening.ts";
import { type MoverId, movesOf } from "../moves.ts";
import { wordsOf } from "../repetition.ts";
import type { Rules } from "../rules.ts";
import type { State } from "../state.ts";
import { presentingFeeling } from "../temperament.ts";
import { goOn } from "./go-on.ts";
import { gistOf, happened, isForHisSake, type Weighed } from "./weighed.ts";

/** Fewer words than this are a nod, and he carries on with his own thoughts. */
const SHORTEST_REMARK = 4;
/** Reflections that are less than this share of a turn, and do not end it, are not the point of it. */
const LEAD_IN = 0.4;
const TURNS_BETWEEN_INVITATIONS = 3;
const COURTESIES: readonly MoverId[] = ["apology", "honest_limit", "affirmation", "i_message"];
const STEERING: readonly MoverId[] = ["trade", "proposal", "safety_instruction"];
const SLIGHT: readonly MoverId[] = ["directive", "promise", "encourager", "interruption"];

function reactionTo(turn: Weighed, movers: readonly MoverId[]): Act | undefined {
  const to = movers.find((mover) => happened(turn, mover));
  return to && { type: "react", to };
}

function toReflection(rules: Rules, state: State, turn: Weighed): Act | undefined {
  const { accuracy, specific, misnamesFeeling } = turn.listening;
  const move = (["emotion_label", "reflection"] as const).find((one) => happened(turn, one));
  const feeling = presentingFeeling(rules, state.seed);
  if (!move) return undefined;
  if (misnamesFeeling && feeling) return { type: "own_feeling", feeling };
  if (accuracy !== "unsure") return { type: "confirm", move };
  if (!specific) return { type: turn.reading.evidence.some(({ stock }) => stock) ? "shrug" : "invite" };
  // They are on his subject, so he goes on with it. He asks for more only where that is all there is to do.
  const more = currentSubject(state)?.of === "concern" ? goOn(rules, state) : undefined;
  const onlyReflects = movesOf(turn.reading).every((one) => REFLECTING.includes(one));
  const hasJustAsked = traineeTurnsSinceAct(state, "invite") <= TURNS_BETWEEN_INVITATIONS;
  return more ?? { type: onlyReflects && !hasJustAsked ? "invite" : "acknowledge" };
}

/** Where a reflection only leads up to a refusal or a piece of news, to say "that's right" would be to miss it. */
function toNews({ reading, text }: Weighed): Act | undefined {
  const reflections = reading.evidence.filter(({ move }) => REFLECTING.includes(move));
  const reflected = reflections.at(-1)?.end;
  if (reflected === undefined) return undefined;
  if (reading.evidence.some(({ move, start }) => move === "honest_limit" && start >= reflected))
    return { type: "react", to: "honest_limit" };
  const [topic] = reading.topics;
  const spans = new Set(reflections.map(({ text }) => text));
  return topic && [...spans].join("").length < LEAD_IN * text.length && reflected < text.length - 1
    ? { type: "answer", topic }
    : undefined;
}

/** A turn that is about him: it urges him on, owns a slip, or gives back what he said. */
function toListening(rules: Rules, state: State, turn: Weighed): Act | undefined {
  const { reading, listening } = turn;
  const moves = movesOf(reading);
  if (moves.length === 1 && moves[0] === "encourager") return goOn(rules, state);
  if (state.slip?.owned && listening.accuracy === null && happened(turn, "apology"))
    return { type: "forgive" };
  if (happened(turn, "introduction")) return { type: "react", to: "introduction" };
  const news = toNews(turn);
  if (news) return news;
  // A "sorry" or an "I can't" says more than a reflection that would fit anybody.
  const owning =
    listening.specific || reading.gist ? undefined : reactionTo(turn, ["apology", "honest_limit"]);
  return owning ?? (listening.specific || listening.accuracy ? toReflection(rules, state, turn) : undefined);
}

/** A turn that is about something: one of his topics, a step for him to take, or a kind of thing that people say. */
function toSubject(turn: Weighed): Act | undefined {
  const [topic] = turn.reading.topics;
  if (topic) return { type: "answer", topic };
  const gist = gistOf(turn.reading);
  const steered = isForHisSake(gist) ? undefined : reactionTo(turn, STEERING);
  return steered ?? (gist ? { type: "respond", gist, to: "remark" } : undefined);
}

/** A turn of which he has only the form to go by. */
function toForm(rules: Rules, state: State, turn: Weighed): Act {
  const { answer } = turn.reading;
  const reaction =
    toReflection(rules, state, turn) ?? reactionTo(turn, answer ? COURTESIES : [...COURTESIES, ...SLIGHT]);
  if (reaction) return reaction;
  if (answer) return { type: answer === "yes" ? "agree" : "disagree" };
  const isRemark = wordsOf(turn.text).length >= SHORTEST_REMARK;
  return isRemark ? { type: "respond", gist: null, to: "remark" } : { type: "muse" };
}

export function answerRemark(rules: Rules, state: State, turn: Weighed): Act {
  return toListening(rules, state, turn) ?? toSubject(turn) ?? toForm(rules, state, turn);
}
