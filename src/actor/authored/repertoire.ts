import { contentStems } from "../../moves/words.ts";
import { type LineIndex, lineIndexOf, type PlacedLine } from "../../scenario/line-pools.ts";
import type { AuthoredLine } from "../../scenario/line-schema.ts";
import { factsIn, idsNeededBy, suitsWhatIsKnown, wording } from "../../scenario/truths.ts";
import { isTold } from "../../spine/facts.ts";
import { chance } from "../../spine/seed.ts";
import { turnsBy } from "../../spine/state.ts";
import type { LinePart, Scene } from "../actor.ts";
import { forbiddenIn } from "../guard/forbidden.ts";

export type Pool = AuthoredLine[] | undefined;
export type LineFilter = (line: AuthoredLine) => boolean;

/** How much likelier a line is for each way in which it was written for this moment. */
const FITTING_BONUS = 0.35;
/** More than chance and every bonus, so that a pack's line waits until his own are used up. */
const GENERAL_PENALTY = 3;
const RECURRING = 3;

const forbidden: WeakMap<AuthoredLine, boolean> = new WeakMap();
const stems: WeakMap<object, Set<string>[]> = new WeakMap();

function stemsOf(text: string): Set<string> {
  return new Set(contentStems(text));
}

function keptStems(owner: object, texts: readonly string[]): Set<string>[] {
  const kept = stems.get(owner) ?? texts.map(stemsOf);
  stems.set(owner, kept);
  return kept;
}

function isForbidden(line: AuthoredLine): boolean {
  const verdict = forbidden.get(line) ?? forbiddenIn(line.say) !== undefined;
  forbidden.set(line, verdict);
  return verdict;
}

function factTold({ pool }: PlacedLine): string[] {
  return pool.path.at(-1) === "tell" && pool.about ? [pool.about] : [];
}

/** The scenario's lines as they stand at one moment of a call: which suit it, and which he has already said. */
export class Repertoire {
  readonly #scene: Scene;
  readonly #index: LineIndex;
  /** The turn in which each line was last said. */
  readonly #saidIn: Map<string, number>;

  constructor(scene: Scene) {
    this.#scene = scene;
    this.#index = lineIndexOf(scene.scenario);
    this.#saidIn = new Map(
      turnsBy(scene.state, "character").flatMap(({ event, n }) =>
        [...event.lineIds, ...(event.did ?? []).flatMap(({ lineId }) => lineId ?? [])].map((id) => [id, n]),
      ),
    );
  }

  /** A line that he has not said and that suits his stance, from the first pool that has one. */
  fresh(...pools: Pool[]): LinePart | undefined {
    for (const pool of pools) {
      const part = this.freshWhere(pool, () => true);
      if (part) return part;
    }
    return undefined;
  }

  freshWhere(pool: Pool, allowed: LineFilter): LinePart | undefined {
    const appeal = ({ id, line }: PlacedLine): number =>
      chance(this.#scene.state.seed, id) +
      FITTING_BONUS * [line.in, line.feeling, idsNeededBy(line)[0]].filter(Boolean).length;
    return this.#best(
      this.#unsaid(pool).filter(({ line }) => allowed(line)),
      appeal,
    );
  }

  /**
   * The fresh line that shares most words with what he heard. Ties go to the earlier line, so an author puts
   * the plain answer first and the colour after it. Words that recur in `examples` only name the subject.
   */
  closest(pool: Pool, heard: string, examples: readonly string[] = []): LinePart | undefined {
    const usual = keptStems(examples, examples);
    const wanted = [...stemsOf(heard)].filter(
      (word) => usual.filter((one) => one.has(word)).length < RECURRING,
    );
    const appeal = ({ line }: PlacedLine): number =>
      wanted.filter((word) => keptStems(line, [line.say])[0]?.has(word)).length +
      FITTING_BONUS * Number(idsNeededBy(line).length > 0);
    return this.#best(this.#unsaid(pool), appeal);
  }

  /** For a line that has to be said: a fresh one if there is one, and else the one said longest ago. */
  needed(pool: Pool, allowed: LineFilter = () => true): LinePart | undefined {
    const sayable = this.#sayable(pool).filter(({ line }) => allowed(line));
    return this.freshWhere(pool, allowed) ?? this.#best(sayable, ({ id }) => -(this.#saidIn.get(id) ?? 0));
  }

  byId(id: string): LinePart | undefined {
    const entry = this.#index.byId.get(id);
    return entry && this.#partOf(entry);
  }

  #best(entries: PlacedLine[], appeal: (entry: PlacedLine) => number): LinePart | undefined {
    const ranked = entries
      .map((entry) => ({
        entry,
        appeal: appeal(entry) - GENERAL_PENALTY * Number(entry.line.general === true),
      }))
      .sort((a, b) => b.appeal - a.appeal);
    const best = ranked.find(({ entry }) => !isForbidden(entry.line) && !this.#slipsOut(entry));
    return best && this.#partOf(best.entry);
  }

  /** A pack's author cannot know a story's secrets, so one of their lines may happen to hold a sign. */
  #slipsOut(entry: PlacedLine): boolean {
    return (
      entry.line.general === true && this.#partOf(entry).reveals.some((id) => !isTold(this.#scene.state, id))
    );
  }

  #unsaid(pool: Pool): PlacedLine[] {
    const { stance } = this.#scene.state;
    return this.#sayable(pool).filter(
      ({ id, line }) => !this.#saidIn.has(id) && (line.in?.includes(stance) ?? true),
    );
  }

  #sayable(pool: Pool): PlacedLine[] {
    const entries = (pool && this.#index.byPool.get(pool)) ?? [];
    return entries.filter((entry) =>
      suitsWhatIsKnown(entry.line, this.#scene, [...factTold(entry), ...(entry.pool.after ?? [])]),
    );
  }

  #partOf(entry: PlacedLine): LinePart {
    const { scenario, state } = this.#scene;
    const { id, line } = entry;
    const text = wording(line, scenario, state.seed);
    const reveals = [...new Set([...factTold(entry), ...factsIn(text, scenario, state.seed)])];
    return { text, lineId: id, reveals, seeks: line.seeks, recording: line.recording };
  }
}
