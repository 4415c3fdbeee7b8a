// The authored words for each act. What he does has been decided; this only finds a line that does it.
import type { Scenario } from "../../scenario/schema.ts";
import { factsIn, truthOf } from "../../scenario/truths.ts";
import type { Act, ActOf, PlainAct, Subject } from "../../spine/acts.ts";
import { type Gist, QUESTION_GISTS } from "../../spine/gists.ts";
import { movesOf } from "../../spine/moves.ts";
import { STANCES } from "../../spine/rules.ts";
import { type State, turnsBy } from "../../spine/state.ts";
import { riskLevel } from "../../spine/temperament.ts";
import type { LinePart, Scene } from "../actor.ts";
import { echoOf } from "./echo.ts";
import type { Pool, Repertoire } from "./repertoire.ts";

type Parts = (LinePart | undefined)[];

/** An act that is answered from one of the story's fixed pools, and whether it has to be said even twice. */
const FIXED: Partial<Record<PlainAct, [pool: keyof Scenario["lines"], isNeeded: boolean]>> = {
  open: ["opening", true],
  reopen: ["reopening", true],
  hang_up: ["last", true],
  ask_again: ["unheard", true],
  break_silence: ["silence", false],
  fall_silent: ["withdraws", true],
  warn_of_time: ["windDown", true],
  nod: ["nods", true],
  acknowledge: ["acknowledges", true],
  shrug: ["shrugs", true],
  invite: ["invites", true],
  correct: ["corrects", true],
  forgive: ["forgives", true],
  puzzle: ["puzzled", true],
  ask_meaning: ["asksMeaning", true],
  insist: ["insists", true],
  correct_name: ["wrongName", true],
  notice_contradiction: ["contradicted", true],
  agree: ["agreed", false],
  disagree: ["denied", false],
  ask: ["questions", false],
  test: ["tests", true],
};

const ANSWERS: readonly Act["type"][] = ["tell", "retell", "deflect", "evade", "answer", "respond"];
const CLOSING_QUESTION = /(?<=[.!]) [^.!?]+\?$/;
const ABOUT_THE_CALL: readonly Gist[] = ["ask_leave", "ask_favour", "ask_meaning", "ask_agreed"];

function byId<Item extends { id: string }>(items: readonly Item[], id: string | null): Item | undefined {
  return items.find((item) => item.id === id);
}

function lastHeard(state: State): string {
  return turnsBy(state, "trainee").at(-1)?.event.text ?? "";
}

/** A line for his stance, borrowing from the nearest stances once those have all been said. */
export function musing({ scenario, state }: Scene, repertoire: Repertoire): LinePart | undefined {
  const distance = (stance: (typeof STANCES)[number]): number =>
    Math.abs(STANCES.indexOf(stance) - STANCES.indexOf(state.stance));
  const pools = STANCES.toSorted((a, b) => distance(a) - distance(b)).map(
    (stance) => scenario.stances[stance].lines,
  );
  return repertoire.fresh(...pools) ?? repertoire.needed(scenario.stances[state.stance].lines);
}

function saidAgain({ scenario, state }: Scene, repertoire: Repertoire): Parts {
  const previous = turnsBy(state, "character").at(-1)?.event;
  if (!previous) return [];
  const { text, seeks, did, lineIds, source } = previous;
  const again = (id: string): LinePart | undefined => {
    const part = repertoire.byId(id);
    return part && { ...part, did: did?.filter(({ lineId }) => lineId === id) };
  };
  const lines: Parts =
    source === "authored"
      ? lineIds.filter((id) => !id.startsWith("lines.sayAgain.")).map(again)
      : [{ text, reveals: factsIn(text, scenario, state.seed), seeks, did }];
  return [repertoire.fresh(scenario.lines.sayAgain), ...lines];
}

/** A demand for something that he has not yet raised or had an answer on. */
function demand({ scenario, state }: Scene, repertoire: Repertoire): LinePart | undefined {
  const raised = new Set([
    ...state.commitments.map(({ kind }) => kind),
    ...turnsBy(state, "trainee").flatMap(({ event }) => event.reading.limits),
    ...turnsBy(state, "character").map(({ event }) => event.seeks),
  ]);
  const { pushes } = scenario.lines;
  return (
    repertoire.freshWhere(pushes, ({ seeks }) => seeks !== undefined && !raised.has(seeks)) ??
    repertoire.freshWhere(pushes, ({ seeks }) => seeks === undefined)
  );
}

function moreOn(
  { scenario, state }: Scene,
  repertoire: Repertoire,
  { of, id }: Subject,
): LinePart | undefined {
  const heard = lastHeard(state);
  if (of === "concern") return repertoire.closest(byId(scenario.concerns, id)?.more, heard);
  const topic = byId(scenario.topics, id);
  if (of === "topic") return repertoire.closest(topic?.replies, heard, topic?.examples);
  const fact = byId(scenario.facts, id);
  return fact && repertoire.closest(truthOf(fact, state.seed).again, heard, fact.asks);
}

/** Before he turns a question aside he repeats it, which shows that he heard it. */
function inKind({ scenario, state }: Scene, repertoire: Repertoire, { gist, to }: ActOf<"respond">): Parts {
  const own = gist && gist !== "missed_it" ? scenario.gists[gist] : undefined;
  const part = repertoire.fresh(own, to === "remark" ? scenario.gists.remark : scenario.reactions[to]);
  const turn = turnsBy(state, "trainee").at(-1)?.event;
  const dodges =
    to !== "remark" && (gist === null || (gist in QUESTION_GISTS && !ABOUT_THE_CALL.includes(gist)));
  const echoes = part && dodges && turn && !movesOf(turn.reading).includes("fourth_wall");
  return [echoes ? echoOf(turn.text, scenario) : undefined, part];
}

function aboutFact(
  scene: Scene,
  repertoire: Repertoire,
  act: ActOf<"tell" | "deflect" | "evade" | "retell">,
): Parts {
  const { scenario, state } = scene;
  const fact = byId(scenario.facts, act.fact);
  if (!fact) return [];
  const { tell, again } = truthOf(fact, state.seed);
  if (act.type === "tell")
    return [act.late ? repertoire.fresh(fact.returnTo) : undefined, repertoire.needed(tell)];
  if (act.type === "retell")
    return [
      moreOn(scene, repertoire, { of: "fact", id: fact.id }) ??
        repertoire.needed(again) ??
        repertoire.needed(tell),
    ];
  return [
    repertoire.fresh(
      act.type === "evade" ? fact.evade : undefined,
      fact.deflect,
      scenario.reactions.closed_question,
    ),
  ];
}

function aboutPromise(
  { scenario }: Scene,
  repertoire: Repertoire,
  act: Act & { kind: string | null },
): LinePart | undefined {
  const { reactions, lines } = scenario;
  const kind = byId(scenario.promises, act.kind);
  switch (act.type) {
    case "check_promise":
      return repertoire.fresh(kind?.askBack) ?? repertoire.needed(lines.askBack);
    case "believe":
      return repertoire.fresh(
        kind?.believed,
        kind?.deliverable ? reactions.promise : reactions.false_promise,
      );
    case "accept_limit":
      return repertoire.fresh(kind?.refused, reactions.honest_limit);
    case "receive":
      return repertoire.needed(kind?.delivery?.received) ?? repertoire.fresh(reactions.kept_deal);
    default:
      return repertoire.needed(kind?.delivery?.chases) ?? repertoire.needed(lines.chases);
  }
}

function aboutOutcome(
  { scenario, state }: Scene,
  repertoire: Repertoire,
  act: Act & { outcome: string },
): LinePart | undefined {
  const outcome = byId(scenario.outcomes, act.outcome);
  const { lines, reactions } = scenario;
  const either = (own: Pool, general: Pool): LinePart | undefined =>
    repertoire.needed(own) ?? repertoire.needed(general);
  switch (act.type) {
    case "refuse":
      return (
        repertoire.fresh(outcome?.refuses[act.reason]) ?? repertoire.needed(scenario.refuses[act.reason])
      );
    case "counter":
      return repertoire.needed(outcome?.counters, ({ seeks }) => seeks === act.kind);
    case "accept":
      return either(outcome?.accepts, lines.accepts);
    case "say_back":
      return sayBack(repertoire.needed(outcome?.saysBack), state);
    case "retreat":
      return either(outcome?.retreats, reactions.rushing);
    case "recall_outcome":
      return either(outcome?.already, lines.already);
    case "agree_step":
      return repertoire.needed(byId(outcome?.steps ?? [], act.step)?.agreed);
    case "raise_step":
      return repertoire.needed(byId(outcome?.steps ?? [], act.step)?.raises);
    default:
      return repertoire.needed(outcome?.done);
  }
}

/** A cue or a confidence that follows an answer changes the subject, so he says that it does. */
function withAside({ scenario, state }: Scene, repertoire: Repertoire, line: LinePart | undefined): Parts {
  const changesSubject = line && state.acts.some(({ type }) => ANSWERS.includes(type));
  return [changesSubject ? repertoire.fresh(scenario.lines.asides) : undefined, line];
}

/** When he does not wait for a go-ahead, he does not ask for one. */
function sayBack(line: LinePart | undefined, { acts }: State): LinePart | undefined {
  const text = line?.text.replace(CLOSING_QUESTION, "");
  const goesAtOnce = acts.some(({ type }) => type === "perform");
  return line && text && goesAtOnce && !line.recording ? { ...line, text } : line;
}

function partsFor(scene: Scene, repertoire: Repertoire, act: Act): Parts {
  const { scenario, state } = scene;
  const { reactions, risk } = scenario;
  if ("outcome" in act) return [aboutOutcome(scene, repertoire, act)];
  if ("kind" in act) return [aboutPromise(scene, repertoire, act)];
  if ("fact" in act) return aboutFact(scene, repertoire, act);
  const level = riskLevel(scenario, state.seed) ?? "none";
  switch (act.type) {
    case "repeat":
      return saidAgain(scene, repertoire);
    case "demand":
      return [demand(scene, repertoire)];
    case "muse":
      return [musing(scene, repertoire)];
    case "hint_at_risk":
      return [repertoire.fresh(risk.cues[level])];
    case "answer_screening":
      return [repertoire.needed(risk.answers[level]?.[act.topic])];
    case "shift":
      return [repertoire.fresh(scenario.stances[act.stance][act.rising ? "rising" : "settling"])];
    case "react":
      return [
        act.to === "suicide_question"
          ? repertoire.needed(reactions[act.to])
          : repertoire.fresh(reactions[act.to]),
      ];
    case "notice":
      return [repertoire.fresh(byId(scenario.world, act.event)?.reactions)];
    case "confirm":
      return [
        repertoire.fresh(reactions[act.move], reactions.reflection) ?? repertoire.needed(scenario.lines.nods),
      ];
    case "own_feeling":
      return [repertoire.needed(scenario.ownFeelings[act.feeling])];
    case "believe_lie":
      return [
        repertoire.fresh(byId(scenario.untruths, act.untruth)?.believed) ?? repertoire.needed(reactions.lie),
      ];
    case "cue":
      return withAside(scene, repertoire, repertoire.fresh(byId(scenario.concerns, act.concern)?.cues));
    case "disclose":
      return withAside(scene, repertoire, repertoire.needed(byId(scenario.concerns, act.concern)?.opens));
    case "elaborate":
      return [moreOn(scene, repertoire, act.subject) ?? repertoire.fresh(scenario.lines.noMore)];
    case "answer":
      return [
        moreOn(scene, repertoire, { of: "topic", id: act.topic }) ?? repertoire.fresh(scenario.lines.noMore),
      ];
    case "stir": {
      const topic = byId(scenario.topics, act.topic);
      return [repertoire.needed(topic?.stirred) ?? repertoire.needed(topic?.replies)];
    }
    case "respond":
      return inKind(scene, repertoire, act);
    case "set_deadline":
      return [repertoire.needed(byId(scenario.deadlines, act.deadline)?.sets)];
    case "flare_at_deadline":
      return [repertoire.needed(byId(scenario.deadlines, act.deadline)?.flares)];
    case "let_deadline_pass":
      return [repertoire.needed(byId(scenario.deadlines, act.deadline)?.talkedThrough)];
    default: {
      const [key, isNeeded] = FIXED[act.type] ?? [];
      const pool = key && scenario.lines[key];
      return [isNeeded ? repertoire.needed(pool) : repertoire.fresh(pool)];
    }
  }
}

/** The words for one act; none if he has no line left for it. It counts as done once its last part is heard. */
export function wordingOf(scene: Scene, repertoire: Repertoire, act: Act): LinePart[] {
  const parts = partsFor(scene, repertoire, act).filter((part) => part !== undefined);
  const last = parts.at(-1);
  if (!last || act.type === "repeat") return parts;
  return parts.with(-1, { ...last, did: [{ act, text: last.text, lineId: last.lineId }] });
}
