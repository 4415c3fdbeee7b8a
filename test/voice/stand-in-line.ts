import { vi } from "vitest";
import type { Actor, LinePart } from "../../src/actor/actor.ts";
import { Call } from "../../src/call/call.ts";
import { UNKEPT_LOG } from "../../src/call/record.ts";
import { loadScenario } from "../../src/scenario/node/load.ts";
import { amplify, toBytes } from "../../src/voice/audio/pcm.ts";
import type { CarefulEar } from "../../src/voice/ears/careful-ear.ts";
import type { Ears } from "../../src/voice/ears/ears.ts";
import { LocalLink } from "../../src/voice/local/local-link.ts";
import type { Mouth, Take } from "../../src/voice/mouth/mouth.ts";
import { SPEAKING_RATE } from "../../src/voice/mouth/voice-files.ts";
import { unsureReaders } from "../support/unsure-reader.ts";

const scenario = await loadScenario("standoff");
const unsure = await unsureReaders(scenario);
const tone = (samples: number) =>
  Float32Array.from({ length: samples }, (_, index) => 0.3 * Math.sin((2 * Math.PI * index) / 80));

/** The stand-in voice takes this long over each character. */
export const MS_A_CHARACTER = 50;

export function part(text: string, reveals: string[] = []): LinePart {
  return { text, reveals, lineId: text };
}

/**
 * A real call and a real link under fake timers, with stand-ins for the models: the trainee hums while a scripted
 * recogniser supplies the words, and the character says `lines` in turn. A number in a line is a wait in ms.
 */
export async function standInLine(
  lines: (LinePart | number)[][],
  changes: Partial<typeof scenario> = {},
  reader = unsure,
  carefulEar?: CarefulEar,
  actor?: Actor,
) {
  let words = "";
  const scripted: Actor = {
    async *perform({ state }, signal) {
      const parts: LinePart[] = [];
      for (const next of lines[state.turns.filter(({ event }) => event.type === "character").length] ?? [
        part("Well."),
      ]) {
        if (typeof next === "number") await new Promise((resolve) => setTimeout(resolve, next));
        else if (signal.aborted) return;
        else yield { source: "authored", parts: parts.slice(0, parts.push(next)) };
      }
    },
  };
  const ears: Ears = {
    recognise: async () => ({ text: words, tokens: [], closure: 1, finality: 9, hesitation: 0 }),
    close: () => undefined,
  };
  const takes: Take[] = [];
  const mouth: Mouth = {
    async say(take) {
      takes.push(take);
      return tone(
        Math.round((("words" in take ? take.words.length : 20) * MS_A_CHARACTER * SPEAKING_RATE) / 1000),
      );
    },
    rehearse: async () => 0,
    close: () => undefined,
  };

  const began = performance.now();
  const now = () => performance.now() - began;
  const stances = Object.fromEntries(
    Object.entries(scenario.stances).map(([id, stance]) => [id, { ...stance, pace: 1 }]),
  );
  const call = new Call({
    scenario: { ...scenario, stances: stances as typeof scenario.stances, ...changes },
    seed: 0,
    reader,
    actor: actor ?? scripted,
    log: UNKEPT_LOG,
    now,
  });
  const wire = {
    begun: [] as { n: number; at: number }[],
    flushes: [] as number[],
    warnings: [] as string[],
    audioMs: 0,
  };
  const link = new LocalLink(
    call,
    {
      begin: (n) => wire.begun.push({ n, at: now() }),
      play: (audio) => {
        wire.audioMs += (audio.length * 500) / SPEAKING_RATE;
      },
      flush: () => wire.flushes.push(now()),
      warn: (code) => wire.warnings.push(code),
    },
    {
      ears,
      carefulEar,
      mouth,
      judge: { model: () => 9, caution: 0 },
      onError: () => undefined,
      onClose: () => undefined,
    },
  );

  async function stream(ms: number, frame: Uint8Array | null) {
    for (let sent = 0; sent < ms; sent += 20) {
      if (frame) link.hear(frame);
      await vi.advanceTimersByTimeAsync(20);
      if ((call.nextWake() ?? Infinity) <= now()) void call.wake();
    }
  }

  void call.start();
  return {
    call,
    link,
    wire,
    takes,
    ears,
    mouth,
    now,
    transcript: () => call.state.turns.map(({ event }) => event.text),
    quiet: (ms: number) => stream(ms, new Uint8Array(640)),
    sendNothing: (ms: number) => stream(ms, null),
    async say(text: string, ms = 900) {
      words = text;
      for (let said = 0; said < ms; said += 300) {
        await stream(60, new Uint8Array(640));
        await stream(200, toBytes(tone(320)));
        await stream(40, toBytes(amplify(tone(320), 0.1)));
      }
    },
  };
}
