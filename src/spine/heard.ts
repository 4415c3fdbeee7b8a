// What he has done so far. Only an act that was heard to its end counts, so all of this comes from the log.
import type { Act, ActOf, HeardAct, Subject } from "./acts.ts";
import { type State, type Turn, type TurnOf, turnsBy } from "./state.ts";

export interface ActDone<Type extends Act["type"] = Act["type"]> extends HeardAct {
  act: ActOf<Type>;
  turn: Turn;
}

/** His acts of these types, oldest first. */
export function actsDone<Type extends Act["type"]>(state: State, ...types: Type[]): ActDone<Type>[] {
  const done: ActDone<Type>[] = [];
  for (const turn of state.turns) {
    if (turn.event.type !== "character") continue;
    for (const heard of turn.event.did ?? [])
      if (types.includes(heard.act.type as Type)) done.push({ ...heard, turn } as ActDone<Type>);
  }
  return done;
}

/** His latest lines, with no turn of the trainee's between them. There are several if something happened after his reply. */
export function lastLines(state: State): TurnOf<"character">[] {
  const lines = turnsBy(state, "character");
  const spoke = lines.at(-1)?.n ?? 0;
  const after = state.turns.findLast(({ n, event }) => n < spoke && event.type === "trainee")?.n ?? 0;
  return lines.filter(({ n }) => n > after);
}

export function lastActs(state: State): Act[] {
  return lastLines(state).flatMap(({ event }) => (event.did ?? []).map(({ act }) => act));
}

/** How many turns the trainee has taken since turn `n`. */
export function traineeTurnsSince(state: State, n: number): number {
  return state.turns.slice(n).filter(({ event }) => event.type === "trainee").length;
}

/** How many turns the trainee has taken since he last did one of these; Infinity if he never has. */
export function traineeTurnsSinceAct(state: State, ...types: Act["type"][]): number {
  const latest = actsDone(state, ...types).at(-1);
  return latest ? traineeTurnsSince(state, latest.turn.n) : Infinity;
}

function subjectOf(act: ActOf<"tell" | "retell" | "cue" | "disclose" | "elaborate" | "answer">): Subject {
  if ("subject" in act) return act.subject;
  if ("concern" in act) return { of: "concern", id: act.concern };
  return "fact" in act ? { of: "fact", id: act.fact } : { of: "topic", id: act.topic };
}

/** What "that" would mean now: the last thing of substance in his latest two lines. */
export function currentSubject(state: State): Subject | undefined {
  const latest = actsDone(state, "tell", "retell", "cue", "disclose", "elaborate", "answer").at(-1);
  return latest && traineeTurnsSince(state, latest.turn.n) <= 1 ? subjectOf(latest.act) : undefined;
}
