import type { Call } from "../../call/call.ts";
import type { CallOutput } from "../../call/call-types.ts";
import type { CarefulEar } from "../ears/careful-ear.ts";
import type { Ears } from "../ears/ears.ts";
import type { Mouth } from "../mouth/mouth.ts";
import { SPEAKING_RATE } from "../mouth/voice-files.ts";
import type { Earpiece, VoiceControl, VoiceLink } from "../transport.ts";
import { traineeHasFloor } from "../turns/floor.ts";
import { awaitsWords } from "../turns/listening.ts";
import {
  type EndJudge,
  noTurn,
  type TurnEffect,
  type TurnEvent,
  type TurnState,
} from "../turns/turn-state.ts";
import { takeTurns } from "../turns/turn-taking.ts";
import { Answers } from "./answers.ts";
import { Microphone } from "./microphone.ts";
import { Rehearing } from "./rehearing.ts";
import { Speaker } from "./speaker.ts";
import { Transcriber } from "./transcriber.ts";

export interface LinkOptions {
  ears: Ears;
  /** Without one, the quick recogniser's words stand. */
  carefulEar?: CarefulEar;
  mouth: Mouth;
  judge: EndJudge;
  onError(error: unknown): void;
  /** The caller waited this long for a recognition. */
  onWait?(ms: number): void;
  onClose(): void;
}

const TICK_MS = 40;
const DRAIN_LIMIT_MS = 30_000;

/** One connection's ears and mouth. It carries out what the turn-taking reducer decides. */
export class LocalLink implements VoiceLink {
  readonly sampleRate: number = SPEAKING_RATE;
  private readonly microphone: Microphone;
  private readonly speaker: Speaker;
  private readonly transcriber: Transcriber;
  private readonly answers: Answers;
  private readonly rehearing: Rehearing | undefined;
  private readonly ticker: NodeJS.Timeout;
  private readonly stopListening: () => void;
  private readonly warned = new Set<string>();
  private turns: TurnState;
  private mode: "voice" | "push_to_talk" | "text" = "voice";
  private closed = false;

  constructor(
    private readonly call: Call,
    private readonly earpiece: Earpiece,
    private readonly options: LinkOptions,
  ) {
    this.turns = noTurn(options.judge);
    const failed = (error: unknown): void => this.fail(error);
    this.microphone = new Microphone({
      sound: (sound) => this.dispatch({ type: "sound", sound }),
      failed,
    });
    this.transcriber = new Transcriber(options.ears, this.microphone, {
      isAwaited: () => awaitsWords(this.turns),
      report: (event) => this.dispatch(event),
      waited: (ms) => options.onWait?.(ms),
      failed,
    });
    this.rehearing =
      options.carefulEar &&
      new Rehearing(
        call,
        options.carefulEar,
        (n, parts) => !traineeHasFloor(this.turns) && this.speaker.mayReplace(n, parts),
        options.onError,
      );
    this.speaker = new Speaker(call.scenario, options.mouth, earpiece, {
      mayStart: () => !traineeHasFloor(this.turns) || call.ended,
      changed: () => this.followSpeaker(),
      cutOff: (n, heard) => void call.cutOff(n, heard).catch(failed),
      failed,
    });
    this.answers = new Answers(call, this.speaker, earpiece);
    this.stopListening = call.listen((output) => this.follow(output));
    this.ticker = setInterval(() => {
      this.microphone.fillStall();
      this.speaker.advance();
    }, TICK_MS);
    call.setFloor({ voiced: true, busy: false });
  }

  hear(audio: Uint8Array): void {
    if (this.closed || this.mode === "text" || this.microphone.hear(audio)) return;
    this.warnOnce(
      "audio_too_fast",
      "Audio came more than a minute ahead of real time, and the excess was dropped.",
    );
  }

  control(message: VoiceControl): void {
    if (message.type === "played") this.speaker.played(message.n, message.ms);
    else if (message.type === "mode") this.switchTo(message.mode);
    else if (message.type === "talk" && this.mode === "push_to_talk")
      this.press(message.down ? "down" : "up");
  }

  async drain(): Promise<void> {
    const deadline = performance.now() + DRAIN_LIMIT_MS;
    while (this.speaker.busy && performance.now() < deadline)
      await new Promise((resolve) => setTimeout(resolve, TICK_MS));
  }

  async finishHearing(limitMs: number): Promise<void> {
    await this.rehearing?.finish(limitMs);
  }

  close(): void {
    if (this.closed) return;
    this.closed = true;
    clearInterval(this.ticker);
    this.stopListening();
    this.microphone.close();
    this.transcriber.close();
    this.answers.abandon();
    this.speaker.stop({ read: false });
    this.call.setFloor({ voiced: false, busy: false });
    this.options.onClose();
  }

  private switchTo(mode: LocalLink["mode"]): void {
    if (mode === this.mode) return;
    this.mode = mode;
    this.call.setFloor({ voiced: mode !== "text" });
    this.press(mode === "push_to_talk" ? "up" : "unused");
    if (mode === "text") this.turnToText();
  }

  private press(button: TurnState["button"]): void {
    this.microphone.afterAudio(() => this.dispatch({ type: "button", button }));
  }

  /** A trainee who types has read his line, so none of it is lost. */
  private turnToText(): void {
    this.speaker.stop({ read: true });
    this.dispatch({ type: "typed" });
  }

  private follow(output: CallOutput): void {
    if (output.type === "speech" && this.mode !== "text") this.speaker.say(output);
    if (output.type === "held") this.dispatch({ type: "set_aside" });
    const event = output.type === "turn" ? this.call.state.turns[output.n - 1]?.event : undefined;
    if (event?.type === "trainee" && event.via === "text") this.turnToText();
  }

  private followSpeaker(): void {
    const { playing: line, busy } = this.speaker;
    const playing = line && { text: line.text, remainingMs: line.remainingMs(performance.now()) };
    this.dispatch({ type: "speaker", waiting: busy && !line, playing });
  }

  private dispatch(event: TurnEvent): void {
    if (this.closed || this.call.ended) return;
    const { state, effects } = takeTurns(this.turns, event);
    this.turns = state;
    for (const effect of effects) this.perform(effect)?.catch((error: unknown) => this.fail(error));
  }

  private perform(effect: TurnEffect): Promise<void> | undefined {
    switch (effect.type) {
      case "recognise":
        return this.transcriber.recognise(effect);
      case "prepare":
        return this.answers.prepare(effect.utterance);
      case "take":
        return this.take(effect);
      case "encourage":
        return this.call.encourage(effect.text);
      case "unheard":
        return this.call.unheard();
      case "floor":
        this.call.setFloor({ busy: effect.busy });
        return;
      case "abandon":
        this.answers.abandon();
        return;
      case "stop":
        this.speaker.stop({ read: false });
        return;
    }
  }

  private take({ utterance, spans }: TurnEffect & { type: "take" }): Promise<void> {
    this.speaker.settle();
    const pieces = this.transcriber.takePieces(spans);
    return this.answers.take(
      utterance,
      this.rehearing?.start(utterance.text, pieces, utterance.revises === true),
    );
  }

  private fail(error: unknown): void {
    if (this.closed) return;
    this.options.onError(error);
    this.warnOnce(
      "voice_failed",
      "The server had trouble hearing or speaking. If it goes on, switch to text.",
    );
  }

  private warnOnce(code: string, message: string): void {
    if (!this.warned.has(code)) this.earpiece.warn(code, message);
    this.warned.add(code);
  }
}
