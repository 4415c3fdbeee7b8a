// His acts as notes for a model. They hold only what he may now give away.
import type { Concern, Fact } from "../../scenario/schema.ts";
import { truthOf } from "../../scenario/truths.ts";
import type { Act } from "../../spine/acts.ts";
import { isReached } from "../../spine/bargaining/outcomes.ts";
import { isDisclosed } from "../../spine/concerns.ts";
import { isTold } from "../../spine/facts.ts";
import type { MoverId } from "../../spine/moves.ts";
import { presentingFeeling } from "../../spine/temperament.ts";
import { type Scene, textOf } from "../actor.ts";
import { Repertoire } from "../authored/repertoire.ts";
import { wordingOf } from "../authored/wording.ts";
import { modelsShare } from "./division.ts";

const REACTIONS: Partial<Record<MoverId, string>> = {
  threat: "You took that as a threat.",
  insult: "You were insulted.",
  shaming: "You were shamed, and it cut deep.",
  critical_error: "You are appalled by what they have just said.",
  dismissal: "You feel brushed aside.",
  directive: "You resent being told what to do.",
  fourth_wall: "That talk of games or machines makes no sense to you. This is your life, and it angers you.",
  repetition: "You have heard that already, and it sounds like a script.",
  interruption: "You were talked over.",
  withdrawal: "Something that you relied on has been taken back, and it stings.",
  broken_deal: "They have broken a deal with you.",
  time_pressure: "Talk of the clock rattles you.",
  brushed_past:
    "You have just confided in them, and they went straight on to their own business. Say so, and answer nothing else.",
  honest_limit: "That is not what you wanted to hear, but it was honest.",
  proposal: "You hear the idea, and agree to nothing.",
  trade: "You turn that trade down.",
};

const CONFIRM = "They have understood you rightly. Let them know it.";
const NOTES: Partial<Record<Act["type"], string>> = {
  reopen: "You hung up, and they have rung back.",
  break_silence: "The line has gone quiet. Break the silence.",
  fall_silent: "You are too hurt to talk. Say three or four words at most.",
  warn_of_time: "You are tiring of this call. Say that you will not stay on much longer.",
  nod: CONFIRM,
  confirm: CONFIRM,
  acknowledge: "They are on the right subject. Take it in, without saying that they have it exactly.",
  shrug: "That could be said to anybody. You are unmoved.",
  invite: "You cannot tell whether they have understood you. Ask them to say more.",
  correct: "They have got you wrong. Tell them so, and agree with none of it.",
  forgive: "They have owned a slip. Let it go, and let them try again.",
  puzzle: "That makes no sense to you. Say so.",
  ask_meaning: "That may have been meant badly. Ask what they mean.",
  insist: "They ignored what you asked. Say so, and answer nothing else.",
  correct_name: "They called you by the wrong name. Say so.",
  notice_contradiction: "They said the opposite earlier. Point it out.",
  believe: "You believe the promise.",
  believe_lie: "You believe what they have told you, and cling to it.",
  accept_limit: REACTIONS.honest_limit,
  deflect: "You are not ready to answer that question. Turn it down without a yes, a no or a made-up answer.",
  evade: "Answer that vaguely, and give no detail.",
  retell: "You have told them about that already. Answer from what you said, and add nothing to it.",
};

/** The acts that carry something of the story, so that the model is given the author's line to work from. */
const LEAD_INS: Partial<Record<Act["type"], string>> = {
  cue: "Let this slip, without explaining it",
  disclose: "They have touched on what really troubles you. Open up, with this",
  elaborate: "Say more, with this",
  answer: "Answer along these lines",
  agree: "Answer along these lines",
  disagree: "Answer along these lines",
  // A private event is not in the prompt, so his own words are all that the model can go by.
  notice: "React to what has just happened, like this",
  stir: "That subject stirs you, like this",
  own_feeling: "Tell them what you really feel",
  ask: "End by asking this",
  test: "End by testing whether they listen",
};

function factNote({ scenario, state }: Scene, act: Act & { type: "tell" }, words: string): string {
  const { truth } = truthOf(scenario.facts.find(({ id }) => id === act.fact) as Fact, state.seed);
  const leadIn = act.late
    ? "Come back to a question that you turned down earlier, and tell this"
    : "Tell this";
  return `${leadIn}, in the first person: ${truth} Keep the key words of: ${words}`;
}

function notesOn(scene: Scene, repertoire: Repertoire, act: Act): string[] {
  const words = (): string => textOf(wordingOf(scene, repertoire, act).slice(-1));
  if (act.type === "tell") return [factNote(scene, act, words())];
  const leadIn = LEAD_INS[act.type];
  const note = act.type === "react" ? REACTIONS[act.to] : NOTES[act.type];
  if (leadIn) return words() ? [`${leadIn}: ${words()}`] : [];
  return note ? [note] : [];
}

function storySoFar({ scenario, state }: Scene): string[] {
  const told = [
    ...scenario.facts.filter(({ id }) => isTold(state, id)).map((fact) => truthOf(fact, state.seed).truth),
    ...scenario.concerns.filter(({ id }) => isDisclosed(state, id)).map(({ label }: Concern) => `${label}.`),
  ];
  const done = scenario.outcomes.filter(({ id }) => isReached(state, id)).map(({ label }) => label);
  return [
    ...(told.length > 0 ? [`What you have told so far, which stays true: ${told.join(" ")}`] : []),
    ...(done.length > 0 ? [`What has been done: ${done.join("; ")}.`] : []),
    ...(scenario.outcomes.length > 0 ? ["Agree to no deal or request, and do not say that you have."] : []),
  ];
}

export function directionFor(scene: Scene): string[] {
  const { scenario, state } = scene;
  const repertoire = new Repertoire(scene);
  const feeling = presentingFeeling(scenario, state.seed);
  return [
    ...storySoFar(scene),
    `You are ${state.stance}.${feeling ? ` What you feel most is ${feeling}.` : ""}`,
    ...modelsShare(state.acts).flatMap((act) => notesOn(scene, repertoire, act)),
  ];
}
