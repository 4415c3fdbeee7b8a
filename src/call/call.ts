import type { LinePart } from "../actor/actor.ts";
import { InputError } from "../base/input-error.ts";
import { briefOf } from "../debrief/brief.ts";
import type { Brief } from "../debrief/brief-types.ts";
import type { Scenario } from "../scenario/schema.ts";
import type { CallEvent, EndCause, TraineeEvent, WorldEvent } from "../spine/events.ts";
import type { State, Turn } from "../spine/state.ts";
import { closingOf, step } from "../spine/step.ts";
import type { CallOptions, CallOutput, PreparedTurn, Utterance } from "./call-types.ts";
import { CharacterSpeech } from "./character-speech.ts";
import { clockAt, HOLD_MS, heldMs, openGap } from "./held-clock.ts";
import { contextOf } from "./lines.ts";
import type { Performance } from "./performance.ts";
import { Queue } from "./queue.ts";
import { CallRecord } from "./record.ts";
import { type Due, deadLineNotice, type Floor, nextDue, worldEvent } from "./schedule.ts";
import { inDoubt, isGrave, type Reheard, type SecondHearing, undoesHisActs } from "./second-hearing.ts";
import { ANSWER_PIECES_MS, bareAnswer, STOP_QUESTION, stopAnswer } from "./stop-check.ts";

/**
 * One live call. Every transport, replay and rig moves it through `take`. Changes happen one at a time, in the
 * order asked for, and each is stored before a listener hears of it. It sets no timer: see `nextWake`.
 */
export class Call {
  readonly scenario: Scenario;
  readonly #options: CallOptions;
  readonly #record: CallRecord;
  readonly #listeners: Set<(output: CallOutput) => void> = new Set();
  readonly #speech: CharacterSpeech;
  readonly #queue: Queue = new Queue();
  #floor: Floor;
  /** False when the latest words became no turn, so that a revision of them replaces none. */
  #revisable: boolean = true;
  #faulted: boolean = false;

  constructor(options: CallOptions) {
    this.scenario = options.scenario;
    this.#options = options;
    this.#record = new CallRecord(options.scenario, options.seed, options.log, options.events ?? []);
    this.#speech = new CharacterSpeech(options.scenario, options.actor, {
      state: () => this.state,
      isVoiced: () => this.#floor.voiced,
      store: (event, replacing) => this.#store(event, replacing),
      emit: (output) => this.#emit(output),
    });
    this.#floor = {
      voiced: false,
      busy: false,
      quietSince: options.hearsSilence === false ? null : this.#clock(),
    };
  }

  get state(): State {
    return this.#record.state;
  }

  get ended(): boolean {
    return this.state.endCause !== null;
  }

  /** Something could not be stored, and the trainee has had no turn since. */
  get faulted(): boolean {
    return this.#faulted;
  }

  /** The time that has passed, whether or not the clock was held. */
  get elapsedMs(): number {
    return this.#options.now();
  }

  get remainingMs(): number {
    return Math.max(0, this.scenario.clock.seconds * 1000 - this.#clock());
  }

  /** The clock is held until the trainee says whether they want to stop. */
  get askingToStop(): boolean {
    return !this.ended && openGap(this.state)?.cause === "stop_check";
  }

  brief(): Brief {
    return briefOf(this.scenario, this.state);
  }

  /** Returns a function that stops the listening. */
  listen(listener: (output: CallOutput) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** He speaks first; in a call that is picked up again, only if a turn is still waiting for his answer. */
  start(): Promise<void> {
    return this.#whileLive(async () => {
      if (this.askingToStop) return;
      await this.#release();
      await this.#speakIfMoved();
      // Its server may have died between his last line and the ending.
      const closing = closingOf(this.scenario, this.state);
      if (closing && !this.ended) await this.#end(closing);
    });
  }

  /** The line dropped, `since` milliseconds after the start. The clock stands until the next `start`. */
  hold(since: number = this.elapsedMs): Promise<void> {
    return this.#whileLive(async () => {
      if (openGap(this.state)) return;
      const at = Math.max(this.state.at, clockAt(this.state, since));
      await this.#record.append(
        { type: "hold", cause: "connection" },
        Math.min(at, this.scenario.clock.seconds * 1000),
      );
    });
  }

  /** The trainee was asked, and does not want to stop. */
  carryOn(): Promise<void> {
    return this.#whileLive(async () => {
      if (this.askingToStop) await this.#release();
    });
  }

  /** Reads a turn and starts on the answer, without moving the call. If `doubted`, no grave reading stands. */
  async prepare(utterance: Utterance, doubted: boolean = false): Promise<PreparedTurn> {
    const basis = this.state;
    const revised = this.#revisedBy(utterance);
    const before = revised ? this.#record.stateBefore(revised.event.seq) : basis;
    const { text, via, interrupted } = utterance;
    const context = { ...contextOf(before), ...(this.askingToStop && { previous: STOP_QUESTION }) };
    const read = await this.#options.reader.read({ text, spoken: via === "voice", ...context });
    // Whoever says the same words again after carrying on means them for him.
    const answered = !this.askingToStop && before.gaps.some((gap) => gap.text === text);
    const meant = read.stop === "unsure" && answered ? { ...read, stop: null } : read;
    const reading = doubted ? inDoubt(meant) : meant;
    const event: TraineeEvent = { type: "trainee", text, via, reading, interrupted };
    const state = step(this.scenario, before, { ...event, seq: 0, at: revised?.event.at ?? this.#clock() });
    const answer = reading.stop ? null : this.#speech.perform(state);
    return {
      utterance,
      event,
      basis,
      answer,
      ends: answer === null || closingOf(this.scenario, state) !== null,
    };
  }

  /** The turn function: stores the trainee's turn and his answer. It does nothing once the call has ended. */
  async take(turn: Utterance | PreparedTurn, second?: SecondHearing): Promise<void> {
    const given = "event" in turn ? turn : null;
    const utterance = "event" in turn ? turn.utterance : turn;
    if (utterance.revises) this.#speech.cancel();
    const run = async (): Promise<void> => {
      if (this.remainingMs === 0) return this.#end("timeout");
      // Words that come as he hangs up ring back, so the trainee has to be shown first that he had gone.
      const deadLine = utterance.revises ? undefined : deadLineNotice(this.scenario, this.state);
      if (deadLine) await this.#store(deadLine);
      const first = given?.basis === this.state ? given : await this.prepare(utterance);
      const { event, answer } =
        second && (first.ends || isGrave(first.event.reading)) ? await this.#confirm(first, second) : first;
      try {
        const revised = this.#revisedBy(utterance);
        this.#revisable = !(await this.#takeOutsideStory(event, revised));
        if (!this.#revisable) return;
        await this.#store(event, revised, answer !== null && this.#options.actor.instant);
        const n = revised?.n ?? this.state.turns.length;
        second?.later((heard) => this.#queue.run(() => this.#revise(n, event, heard, second)));
        if (answer) await this.#speak(answer, revised && this.state.turns[revised.n]);
        else await this.#end(event.reading.stop === "at_risk" ? "at_risk" : "stop");
      } finally {
        answer?.cancel();
      }
    };
    await this.#whileLive(run).finally(() => given?.answer?.cancel());
  }

  /** Only the opening words of his turn `n`, `heard`, were played. This can only shorten a line. */
  cutOff(n: number, heard: string): Promise<void> {
    this.#speech.cancel(n);
    return this.#queue.run(() => this.#speech.cutOff(n, heard));
  }

  /** A voice that was given his turn `n` to read said `parts` instead. Only those words tell a fact. */
  restate(n: number, parts: LinePart[]): Promise<void> {
    return this.#queue.run(() => this.#speech.restate(n, parts));
  }

  /** Credits an "mm-hm" that was said over his speech. */
  encourage(text: string): Promise<void> {
    return this.#whileRunning(() => this.#store({ type: "aside", move: "encourager", text }));
  }

  /** The trainee spoke but no words came through. He asks again, at no cost. */
  unheard(): Promise<void> {
    return this.#whileRunning(() => this.#prompt("unheard"));
  }

  /** Makes one of the scenario's world events happen now. */
  happen(id: string, by?: string): Promise<void> {
    return this.#whileRunning(() => {
      const written = this.scenario.world.find((candidate) => candidate.id === id);
      if (!written) throw new InputError(`This scenario has no world event "${id}".`);
      return this.#happen(worldEvent(written, by));
    });
  }

  /** Says whether the call is being spoken, and whether anyone is speaking. Any news restarts a silence. */
  setFloor(floor: Partial<Pick<Floor, "voiced" | "busy">>): void {
    const quietSince = this.#floor.quietSince === null ? null : this.#clock();
    this.#floor = { ...this.#floor, ...floor, quietSince };
    this.#emit({ type: "rescheduled" });
  }

  /** When `wake` is next needed, in milliseconds from the start; null once the call has ended. */
  nextWake(): number | null {
    if (this.ended) return null;
    const gap = openGap(this.state);
    return heldMs(this.state) + (gap ? gap.at + HOLD_MS : this.#nextDue().at);
  }

  /** Does whatever has fallen due: a world event, a silence, the wind-down or the time-out. */
  wake(): Promise<void> {
    return this.#whileLive(async () => {
      if ((this.nextWake() ?? 0) > this.elapsedMs) return this.#emit({ type: "rescheduled" });
      if (openGap(this.state)) return this.#end(this.askingToStop ? "stop" : "dropped");
      if (this.remainingMs === 0) return this.#end("timeout");
      const due = this.#nextDue();
      if (due.type === "world") return this.#happen(due.event);
      if (due.type === "wind_down") return this.#store({ type: "prompt", cause: "wind_down" });
      const answeredTrainee = this.state.turns.at(-2)?.event.type === "trainee";
      if (this.#floor.voiced && answeredTrainee)
        await this.#store({ type: "aside", move: "pause", text: "" });
      await this.#prompt("silence");
    });
  }

  /** Turns that were given before this are still stored, but nobody waits for a model to answer them. */
  end(cause: EndCause): Promise<void> {
    this.#speech.hurry();
    return this.#whileLive(() => this.#end(cause));
  }

  /** Resolves once everything asked for so far is done. */
  settled(): Promise<void> {
    return this.#queue.settled();
  }

  #whileLive(change: () => Promise<void>): Promise<void> {
    return this.#queue.run(() => (this.ended ? Promise.resolve() : change()));
  }

  #whileRunning(change: () => Promise<void>): Promise<void> {
    return this.#whileLive(() => (openGap(this.state) ? Promise.resolve() : change()));
  }

  #clock(): number {
    return clockAt(this.state, this.elapsedMs);
  }

  async #release(): Promise<void> {
    const gap = openGap(this.state);
    if (!gap) return;
    const ms = Math.max(0, Math.round(this.elapsedMs - heldMs(this.state) - gap.at));
    await this.#record.append({ type: "release", ms }, gap.at);
    this.#emit({ type: "held" });
    this.setFloor({});
  }

  /** Deals with words that may ask to stop, or that answer whether they did. False if they are a turn. */
  async #takeOutsideStory({ text, via, reading }: TraineeEvent, revised?: Turn): Promise<boolean> {
    const gap = this.state.gaps.at(-1);
    const justAsked =
      gap?.cause === "stop_check" &&
      gap.afterTurn === this.state.turns.length &&
      this.#clock() < gap.at + ANSWER_PIECES_MS;
    const piece = via === "voice" && justAsked ? bareAnswer(text) : null;
    const answer = this.askingToStop ? stopAnswer(text, reading) : piece;
    if (answer === "stop") await this.#end("stop");
    else await this.#release();
    if (answer || reading.stop !== "unsure") return answer !== null;
    // The first words of the line were taken for a turn, and answered.
    for (const { event } of revised ? this.state.turns.slice(revised.n - 1).reverse() : [])
      await this.#record.append({ type: "retraction" }, this.#clock(), event.seq);
    await this.#record.append({ type: "hold", cause: "stop_check", text }, this.#clock());
    this.#emit({ type: "held" });
    this.#emit({ type: "rescheduled" });
    return true;
  }

  /** No grave reading, and no ending, stands on the first hearing alone. */
  async #confirm({ utterance, answer, event }: PreparedTurn, second: SecondHearing): Promise<PreparedTurn> {
    answer?.cancel();
    const heard = await second.soon();
    // It takes clear words to overrule what may be a trainee asking for help.
    if (!heard || (heard.garbled && event.reading.stop)) return this.prepare(utterance, true);
    return this.prepare({ ...utterance, text: heard.text }, heard.garbled);
  }

  /** Puts the words of a second hearing in turn `n`, if that is still as it was `taken`. */
  async #revise(
    n: number,
    taken: TraineeEvent,
    { text, garbled }: Reheard,
    second: SecondHearing,
  ): Promise<void> {
    const turn = this.state.turns[n - 1];
    if (turn?.event.type !== "trainee" || turn.event.reading !== taken.reading) return;
    if (text === taken.text && !taken.reading.doubts?.length) return;
    const before = this.#record.stateBefore(turn.event.seq);
    const read = await this.#options.reader.read({ text, spoken: true, ...contextOf(before) });
    const event = {
      ...turn.event,
      text,
      reading: { ...(garbled ? inDoubt(read) : read), stop: taken.reading.stop },
    };
    const [answered, meant] = [step(this.scenario, before, turn.event), step(this.scenario, before, event)];
    const answer = this.ended || read.stop ? null : await this.#speech.rethink(answered, meant, second);
    if (
      answer ||
      isGrave(event.reading) ||
      !undoesHisActs(this.state, this.#record.stateWith(event, turn.event.seq))
    )
      await this.#store(event, turn, answer !== null);
    if (answer) await this.#speak(answer, this.state.turns[n]);
    if (!this.ended && (read.stop === "asked" || read.stop === "at_risk"))
      await this.#end(read.stop === "at_risk" ? "at_risk" : "stop");
  }

  #emit(output: CallOutput): void {
    for (const listener of this.#listeners) listener(output);
  }

  #nextDue(): Due {
    return nextDue(this.scenario, this.state, this.#floor);
  }

  #revisedBy({ revises }: Utterance): Turn | undefined {
    return revises && this.#revisable
      ? this.state.turns.slice(-2).find(({ event }) => event.type === "trainee")
      : undefined;
  }

  async #store(event: CallEvent, replacing?: Turn, answered: boolean = false): Promise<void> {
    const at = Math.min(this.#clock(), this.scenario.clock.seconds * 1000);
    await this.#record.append(event, at, replacing?.event.seq).catch((error: unknown) => {
      this.#faulted = true;
      throw error;
    });
    if (event.type === "trainee") this.#faulted = false;
    if (event.type !== "prompt" && event.type !== "end")
      this.#emit({ type: "turn", n: replacing?.n ?? this.state.turns.length, answered });
    this.#emit({ type: "rescheduled" });
  }

  async #prompt(cause: "silence" | "unheard"): Promise<void> {
    await this.#store({ type: "prompt", cause });
    await this.#speakIfMoved();
  }

  async #happen(event: WorldEvent): Promise<void> {
    await this.#store(event);
    await this.#speakIfMoved();
  }

  async #speakIfMoved(): Promise<void> {
    if (this.state.acts.length > 0) await this.#speak(this.#speech.perform(this.state));
  }

  async #speak(performance: Performance, replacing?: Turn): Promise<void> {
    const closing = closingOf(this.scenario, this.state);
    const n = replacing?.n ?? this.state.turns.length + 1;
    await this.#speech.speak(performance, n, closing !== null).finally(() => this.setFloor({}));
    if (closing) await this.#end(closing);
  }

  async #end(cause: EndCause): Promise<void> {
    const cutShort = this.#faulted && (cause === "hangup" || cause === "timeout");
    await this.#store({ type: "end", cause: cutShort ? "fault" : cause });
    this.#emit({ type: "ended" });
  }
}
