import { factsIn } from "../../scenario/truths.ts";
import { STANCES } from "../../spine/rules.ts";
import { type TurnOf, turnsBy } from "../../spine/state.ts";
import type { Actor, Line, LinePart, Scene } from "../actor.ts";
import { windDownWarning, withAside } from "./asides.ts";
import { cueOf } from "./cue.ts";
import { Repertoire } from "./repertoire.ts";
import { factLines, replyTo } from "./reply.ts";

type Parts = (LinePart | undefined)[];

/** A line for his stance, borrowing from the nearest stances once those have all been said. */
function generalLine({ scenario, state }: Scene, repertoire: Repertoire): LinePart | undefined {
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
  const lines: Parts =
    previous.source === "authored"
      ? previous.lineIds.filter((id) => !id.startsWith("lines.sayAgain.")).map((id) => repertoire.byId(id))
      : [
          {
            text: previous.text,
            reveals: factsIn(previous.text, scenario, state.seed),
            seeks: previous.seeks,
          },
        ];
  return [repertoire.fresh(scenario.lines.sayAgain), ...lines];
}

function afterTrainee(scene: Scene, repertoire: Repertoire, turn: TurnOf<"trainee">): Parts {
  const { scenario, state } = scene;
  const { askBack, offered } = state.direction;
  if (askBack) {
    const kind = scenario.promises.find(({ id }) => id === askBack.kind);
    return [repertoire.fresh(kind?.askBack) ?? repertoire.needed(scenario.lines.askBack)];
  }
  if (turn.event.reading.asksToRepeat) return saidAgain(scene, repertoire);

  const reply = replyTo(scene, repertoire, turn);
  if (offered) return [...(reply?.parts ?? []), ...factLines(scene, repertoire, offered)];
  const general = reply ? undefined : generalLine(scene, repertoire);
  return withAside(scene, repertoire, reply ?? { parts: general ? [general] : [], kind: "general" });
}

function mainParts(scene: Scene, repertoire: Repertoire): Parts {
  const { scenario, state } = scene;
  const { lines } = scenario;
  const latest = state.turns.at(-1);
  if (!latest) return [repertoire.needed(lines.opening)];
  if (latest.event.type === "trainee") return afterTrainee(scene, repertoire, latest as TurnOf<"trainee">);

  const world = cueOf(scene, "world");
  if (world) return [repertoire.fresh(scenario.world.find(({ id }) => id === world.id)?.reactions)];
  if (cueOf(scene, "unheard")) return [repertoire.fresh(lines.unheard, lines.silence)];
  const { offered } = state.direction;
  return offered ? factLines(scene, repertoire, offered) : [repertoire.fresh(lines.silence)];
}

/** The character's next line, put together from the scenario's own. A pure function of the scene. */
export function authoredLine(scene: Scene): Line {
  const { scenario, state } = scene;
  const repertoire = new Repertoire(scene);
  const present = (parts: Parts): LinePart[] => parts.filter((part) => part !== undefined);
  if (state.direction.last)
    return { source: "authored", parts: present([repertoire.needed(scenario.lines.last)]) };

  const main = present(mainParts(scene, repertoire));
  const parts = main.length > 0 ? main : present([generalLine(scene, repertoire)]);
  // A line that ends by asking for a promise has to stay the last thing said, so the warning goes first.
  const warning = windDownWarning(scene, repertoire, parts);
  const asking = state.direction.askBack !== null || parts.some(({ seeks }) => seeks);
  return { source: "authored", parts: present(asking ? [warning, ...parts] : [...parts, warning]) };
}

export const authoredActor: Actor = {
  instant: true,
  async *perform(scene: Scene): AsyncIterable<Line> {
    yield authoredLine(scene);
  },
};
