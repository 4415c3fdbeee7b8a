import { isContentWord, splitWords, stem } from "../../moves/words.ts";
import { characterPools, type LinePool } from "../../scenario/line-pools.ts";
import type { AuthoredLine } from "../../scenario/line-schema.ts";
import type { Scenario } from "../../scenario/schema.ts";
import { factsIn, factsNeededBy, suitsWhatIsKnown, wording } from "../../scenario/truths.ts";
import { chance } from "../../spine/seed.ts";
import { turnsBy } from "../../spine/state.ts";
import type { LinePart, Scene } from "../actor.ts";
import { forbiddenIn } from "../guard/forbidden.ts";

export type Pool = AuthoredLine[] | undefined;

interface Entry {
  id: string;
  line: AuthoredLine;
  /** The fact that the line tells. */
  tells?: string;
  /** These two are kept from the first time that the line came up. */
  stems?: string[];
  isForbidden?: boolean;
}

interface Index {
  byPool: Map<AuthoredLine[], Entry[]>;
  byId: Map<string, Entry>;
}

/** How much likelier a line is for each way in which it was written for this moment. */
const FITTING_BONUS = 0.35;

const RECURRING = 3;

const indexes: WeakMap<Scenario, Index> = new WeakMap();

function stemsOf(text: string): Set<string> {
  const words = splitWords(text).map((word) => word.text);
  return new Set(words.filter(isContentWord).map(stem));
}

function entriesOf({ path, lines, about }: LinePool): Entry[] {
  const tells = path.at(-1) === "tell" ? about : undefined;
  return lines.map((line, place) => ({ id: [...path, place].join("."), line, tells }));
}

function indexOf(scenario: Scenario): Index {
  let index = indexes.get(scenario);
  if (!index) {
    const byPool = new Map(characterPools(scenario).map((pool) => [pool.lines, entriesOf(pool)]));
    index = { byPool, byId: new Map([...byPool.values()].flat().map((entry) => [entry.id, entry])) };
    indexes.set(scenario, index);
  }
  return index;
}

/** The scenario's lines as they stand at one moment of a call: which suit it, and which he has already said. */
export class Repertoire {
  readonly #scene: Scene;
  readonly #index: Index;
  /** The turn in which each line was last said. */
  readonly #saidIn: Map<string, number>;

  constructor(scene: Scene) {
    this.#scene = scene;
    this.#index = indexOf(scene.scenario);
    this.#saidIn = new Map(
      turnsBy(scene.state, "character").flatMap(({ event, n }) => event.lineIds.map((id) => [id, n])),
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

  freshWhere(pool: Pool, allowed: (line: AuthoredLine) => boolean): LinePart | undefined {
    const appeal = ({ id, line }: Entry): number =>
      chance(this.#scene.state.seed, id) +
      FITTING_BONUS * (Number(line.in !== undefined) + Number(factsNeededBy(line).length > 0));
    const entries = this.#unsaid(pool).filter(({ line }) => allowed(line));
    return this.#best(entries, appeal);
  }

  /**
   * The fresh line that shares most words with what he heard. Ties go to the earlier line, so an author puts
   * the plain answer first and the colour after it. Words that recur in `examples` only name the subject.
   */
  closest(pool: Pool, heard: string, examples: readonly string[] = []): LinePart | undefined {
    const usual = examples.map(stemsOf);
    const isTelling = (word: string): boolean => usual.filter((stems) => stems.has(word)).length < RECURRING;
    const wanted = new Set([...stemsOf(heard)].filter(isTelling));
    const appeal = (entry: Entry): number => {
      entry.stems ??= [...stemsOf(entry.line.say)];
      const shared = entry.stems.filter((word) => wanted.has(word)).length;
      return shared + FITTING_BONUS * Number(factsNeededBy(entry.line).length > 0);
    };
    return this.#best(this.#unsaid(pool), appeal);
  }

  /** Whether he has said any line of the pool, or did so in the given turn. */
  drewOn(pool: AuthoredLine[], turn?: number): boolean {
    return (this.#index.byPool.get(pool) ?? []).some(({ id }) =>
      turn === undefined ? this.#saidIn.has(id) : this.#saidIn.get(id) === turn,
    );
  }

  /** For a line that has to be said: a fresh one if there is one, and else the one said longest ago. */
  needed(pool: AuthoredLine[]): LinePart | undefined {
    const lastSaid = ({ id }: Entry): number => this.#saidIn.get(id) ?? 0;
    return this.fresh(pool) ?? this.#best(this.#sayable(pool), (entry) => -lastSaid(entry));
  }

  byId(id: string): LinePart | undefined {
    const entry = this.#index.byId.get(id);
    return entry && this.#partOf(entry);
  }

  #best(entries: Entry[], appeal: (entry: Entry) => number): LinePart | undefined {
    const ranked = entries
      .map((entry) => ({ entry, appeal: appeal(entry) }))
      .sort((a, b) => b.appeal - a.appeal);
    const best = ranked.find(({ entry }) => {
      entry.isForbidden ??= forbiddenIn(entry.line.say) !== undefined;
      return !entry.isForbidden;
    });
    return best && this.#partOf(best.entry);
  }

  #unsaid(pool: Pool): Entry[] {
    const { stance } = this.#scene.state;
    return this.#sayable(pool).filter(
      ({ id, line }) => !this.#saidIn.has(id) && (line.in?.includes(stance) ?? true),
    );
  }

  #sayable(pool: Pool): Entry[] {
    const entries = (pool && this.#index.byPool.get(pool)) ?? [];
    return entries.filter(({ line, tells }) => suitsWhatIsKnown(line, this.#scene.state, tells));
  }

  #partOf({ id, line, tells }: Entry): LinePart {
    const { scenario, state } = this.#scene;
    const text = wording(line, scenario, state.seed);
    const reveals = [...new Set([...(tells ? [tells] : []), ...factsIn(text, scenario, state.seed)])];
    return { text, lineId: id, reveals, seeks: line.seeks, recording: line.recording };
  }
}
