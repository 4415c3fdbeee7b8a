import { splitWords } from "../../moves/words.ts";
import { truthOf } from "../../scenario/truths.ts";
import { type Gist, QUESTION_GISTS } from "../../spine/gists.ts";
import { type MoverId, movesOf } from "../../spine/moves.ts";
import { type FactDirection, type TurnOf, turnsBy } from "../../spine/state.ts";
import type { LinePart, Scene } from "../actor.ts";
import { echoOf } from "./echo.ts";
import type { Pool, Repertoire } from "./repertoire.ts";
import { subjectOf } from "./subject.ts";

export interface Reply {
  parts: LinePart[];
  /** What he is answering, which decides what else he may say around it. */
  kind: "affront" | "grave" | "fact" | "terms" | "feeling" | "subject" | "general";
}

interface Option {
  kind: Reply["kind"];
  part: LinePart | undefined;
  /** It turns a question aside, so he repeats the question first. */
  dodges?: boolean;
}

const LISTENING: readonly MoverId[] = ["emotion_label", "reflection", "affirmation", "i_message"];
const QUESTIONS: readonly MoverId[] = ["open_question", "closed_question"];

/** In a turn with any other gist, an "I can't" or an "I'll" settles nothing between them. */
const ABOUT_TERMS: readonly Gist[] = ["offer", "doing_now", "procedure", "news", "challenge", "no_hurry"];
/** These ask nothing of him, even when they are put as an invitation. */
const FOR_HIS_SAKE: readonly Gist[] = ["care", "offer", "suggestion", "no_hurry", "hold_on", "ask_leave"];
const ABOUT_THE_CALL: readonly Gist[] = ["ask_leave", "ask_favour", "ask_meaning", "ask_agreed"];
/** Fewer words than this are a nod, and he carries on with his own thoughts. */
const SHORTEST_REMARK = 4;

/** The authored words that tell a fact, or turn a question about it down. */
export function factLines(scene: Scene, repertoire: Repertoire, { id, action }: FactDirection): LinePart[] {
  const fact = scene.scenario.facts.find((candidate) => candidate.id === id);
  if (!fact) return [];
  const { tell, again } = truthOf(fact, scene.state.seed);
  const heard = turnsBy(scene.state, "trainee").at(-1)?.event.text ?? "";
  const parts = {
    answer: () => [repertoire.needed(tell)],
    volunteer: () => [repertoire.needed(tell)],
    return: () => [repertoire.fresh(fact.returnTo), repertoire.needed(tell)],
    deflect: () => [repertoire.fresh(fact.deflect)],
    evade: () => [repertoire.fresh(fact.evade, fact.deflect)],
    again: () => [repertoire.closest(again, heard, fact.asks) ?? repertoire.fresh(tell)],
  }[action]();
  return parts.filter((part) => part !== undefined);
}

/** What he could say to a trainee's turn: what cannot wait, and the rest, best first. */
function optionsFor(
  scene: Scene,
  repertoire: Repertoire,
  turn: TurnOf<"trainee">,
): { urgent: Option[]; fitting: Option[] } {
  const { scenario, state } = scene;
  const { reading, text } = turn.event;
  const happened = new Set<string>([...movesOf(reading), ...turn.effects.map(({ mover }) => mover)]);
  const from = (kind: Reply["kind"], pools: Pool[]): Option => ({ kind, part: repertoire.fresh(...pools) });
  const reactionsTo = (movers: readonly MoverId[]): Pool[] =>
    movers.filter((mover) => happened.has(mover)).map((mover) => scenario.reactions[mover]);
  const kindOf = (id: string | null): (typeof scenario.promises)[number] | undefined =>
    scenario.promises.find((kind) => kind.id === id);
  const believed = (deliverable: boolean): Pool[] =>
    state.commitments
      .filter((made) => made.deliverable === deliverable && !made.withdrawn)
      .filter((made) => made.turn === turn.n || (!deliverable && happened.has("false_promise")))
      .map(({ kind }) => kindOf(kind)?.believed)
      .reverse();

  const asked = QUESTIONS.some((question) => happened.has(question));
  const about = subjectOf(scene, repertoire, turn, asked);
  const subject: Option = {
    kind: "subject",
    part: repertoire.closest(about?.replies, text, about?.examples),
  };
  const terms = from("terms", [...reading.limits.map((kind) => kindOf(kind)?.refused), ...believed(true)]);
  const introduction = from("feeling", reactionsTo(["introduction"]));
  const apology = from("feeling", reactionsTo(["apology"]));
  const proposal = from("terms", reactionsTo(["proposal"]));
  const limit = from("terms", reactionsTo(["honest_limit"]));
  const gist = reading.gist === "unsure" ? null : reading.gist;
  const inKind: Option = {
    ...from("subject", gist && gist !== "missed_it" ? [scenario.gists[gist]] : []),
    dodges: gist !== null && gist in QUESTION_GISTS && !ABOUT_THE_CALL.includes(gist),
  };
  const isRemark = !asked && splitWords(text).length >= SHORTEST_REMARK;
  const dodge: Option = { ...from("subject", reactionsTo(QUESTIONS)), dodges: true };
  const remark = from("subject", isRemark ? [scenario.gists.remark] : []);
  const answers = reading.answer ? [scenario.lines[reading.answer === "yes" ? "agreed" : "denied"]] : [];
  return {
    urgent: [
      from("affront", reactionsTo(["withdrawal", "threat", "insult"])),
      from("terms", [...believed(false), ...reactionsTo(["false_promise"])]),
      from("affront", reactionsTo(["fourth_wall", "dismissal"])),
      from("grave", reactionsTo(["suicide_question"])),
    ],
    fitting: [
      from("affront", reactionsTo(["repetition"])),
      ...(reading.gist === null || (gist && ABOUT_TERMS.includes(gist)) || asked ? [terms] : []),
      // A turn with a gist is more than its "sorry" or its "I can't".
      ...(asked ? [] : [introduction, ...(reading.gist ? [] : [apology, limit])]),
      subject,
      introduction,
      // Lines that fit anything are safer than a reaction to a move that may not be there.
      ...(reading.gist === "unsure" ? [dodge, remark] : []),
      // An invitation is often put as a question, and he would not dodge it as one.
      ...(gist && (FOR_HIS_SAKE.includes(gist) || inKind.dodges) ? [inKind, proposal] : [proposal, inKind]),
      apology,
      from("feeling", reactionsTo(LISTENING)),
      limit,
      dodge,
      from("subject", answers),
      from("affront", reactionsTo(["directive"])),
      from("terms", reactionsTo(["promise"])),
      from("subject", reactionsTo(["encourager"])),
      from("affront", reactionsTo(["interruption"])),
      remark,
    ],
  };
}

function firstOf(options: Option[], scene: Scene, { event }: TurnOf<"trainee">): Reply | undefined {
  const option = options.find(({ part }) => part);
  if (!option?.part) return undefined;
  const echo =
    option.dodges && !movesOf(event.reading).includes("fourth_wall")
      ? echoOf(event.text, scene.scenario)
      : undefined;
  return { kind: option.kind, parts: echo ? [echo, option.part] : [option.part] };
}

/** His answer to the trainee's turn, unless no pool has anything left that is particular to it. */
export function replyTo(scene: Scene, repertoire: Repertoire, turn: TurnOf<"trainee">): Reply | undefined {
  const { asked } = scene.state.direction;
  const { urgent, fitting } = optionsFor(scene, repertoire, turn);
  const first = firstOf(urgent, scene, turn);
  const aboutFact = asked && (!first || asked.action === "answer") ? factLines(scene, repertoire, asked) : [];
  if (aboutFact.length > 0) return { kind: "fact", parts: [...(first?.parts ?? []), ...aboutFact] };
  return first ?? firstOf(fitting, scene, turn);
}
