import type { Actor, Line, LinePart } from "../actor/actor.ts";
import type { Scenario } from "../scenario/schema.ts";
import type { CharacterEvent } from "../spine/events.ts";
import { type State, type Turn, type TurnOf, turnsBy } from "../spine/state.ts";
import type { CallOutput } from "./call-types.ts";
import { characterEvent, cutOffEvent } from "./lines.ts";
import { Performance } from "./performance.ts";
import type { SecondHearing } from "./second-hearing.ts";

/** What his speech needs of the call. */
export interface SpeechHost {
  state(): State;
  isVoiced(): boolean;
  store(event: CharacterEvent, replacing: Turn | undefined): Promise<void>;
  emit(output: CallOutput): void;
}

/** The character's side of a call: it has his lines performed, stores them, and amends them to what was heard. */
export class CharacterSpeech {
  readonly #scenario: Scenario;
  readonly #actor: Actor;
  readonly #host: SpeechHost;
  /** The parts of each of his lines, so that a cut-off can tell which were heard. */
  readonly #partsOf: Map<number, LinePart[]> = new Map();
  #performing: { n: number; performance: Performance } | null = null;
  #hurried: boolean = false;

  constructor(scenario: Scenario, actor: Actor, host: SpeechHost) {
    this.#scenario = scenario;
    this.#actor = actor;
    this.#host = host;
  }

  /** Starts on the line that answers `state`, which need not be the call's yet. */
  perform(state: State): Performance {
    const performance = new Performance(this.#actor, { scenario: this.#scenario, state });
    if (this.#hurried) performance.cancel();
    return performance;
  }

  /**
   * His latest line was for the state `answered`, but the trainee's words really led to `meant`. This is the line for
   * that, if he would do something else there and there is still time to say it.
   */
  async rethink(answered: State, meant: State, second: SecondHearing): Promise<Performance | null> {
    const n = meant.turns.length + 1;
    const isLatest = this.#host.state().turns.length === n;
    if (!isLatest || !this.#actor.instant || JSON.stringify(answered.acts) === JSON.stringify(meant.acts))
      return null;
    const performance = this.perform(meant);
    const line = await performance.opening;
    return line && second.mayReplace(n, line.parts) ? performance : null;
  }

  /** Stops the line that is under way; with `n`, only if it is that turn. */
  cancel(n?: number): void {
    if (n === undefined || this.#performing?.n === n) this.#performing?.performance.cancel();
  }

  /** The call is ending, so from now on nobody waits for a model. */
  hurry(): void {
    this.#hurried = true;
    this.cancel();
  }

  /** Stores and speaks turn `n`: part by part on a voiced call, and else whole. */
  async speak(performance: Performance, n: number, last: boolean): Promise<void> {
    const host = this.#host;
    const { stance } = performance;
    let spoken: Line | undefined;
    const deliver = async (line: Line): Promise<void> => {
      this.#partsOf.set(n, line.parts);
      await host.store(characterEvent(line), host.state().turns[n - 1]);
      const parts = line.parts.slice(spoken?.parts.length);
      spoken = line;
      host.emit({ type: "speech", n, parts, stance, done: false, last });
    };

    this.#performing = { n, performance };
    if (this.#hurried) performance.cancel();
    try {
      let latest: Line | undefined;
      for await (latest of performance.lines()) if (host.isVoiced()) await deliver(latest);
      if (latest && latest !== spoken) await deliver(latest);
    } finally {
      this.#performing = null;
      host.emit({ type: "speech", n, parts: [], stance, done: true, last });
    }
  }

  async cutOff(n: number, heard: string): Promise<void> {
    const turn = this.#turn(n);
    if (!turn || heard.length >= turn.event.text.length) return;
    const played = turn.event.text.slice(0, heard.length).trimEnd();
    await this.#host.store(cutOffEvent(turn.event, this.#partsOf.get(n) ?? [], played), turn);
  }

  async restate(n: number, parts: LinePart[]): Promise<void> {
    const turn = this.#turn(n);
    if (!turn || turn.event.cutOff) return;
    const { text, reveals } = characterEvent({ parts, source: "model" });
    this.#partsOf.set(n, parts);
    await this.#host.store({ ...turn.event, text, reveals, source: "model" }, turn);
  }

  #turn(n: number): TurnOf<"character"> | undefined {
    return turnsBy(this.#host.state(), "character").find((turn) => turn.n === n);
  }
}
