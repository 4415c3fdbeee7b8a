import fc from "fast-check";
import { describe, expect, test } from "vitest";
import type { Recognition } from "../ears/recogniser.ts";
import { WAIT_MS } from "./patience.ts";
import { noTurn, type Span, type TurnEffect, type TurnEvent } from "./turn-state.ts";
import { takeTurns } from "./turn-taking.ts";

const HIS_LINE = "You people never listened before, so why should I believe you now?";

/** A line on a simulated clock, with a stand-in recogniser that hears each word once all of it is in the clip. */
function line({ recognitionMs = 80, voiceDb = -20, fails = false } = {}) {
  // The stand-in for the end-of-turn model takes its log odds from `finality`.
  let state = noTurn({ model: ({ ending }) => ending.finality, caution: 7 });
  const words: (Span & { word: string })[] = [];
  const pending: { at: number; event: TurnEvent }[] = [];
  const effects: (TurnEffect & { ms: number })[] = [];
  let ending: Partial<Recognition> = {};

  function send(event: TurnEvent) {
    const step = takeTurns(state, event);
    state = step.state;
    for (const effect of step.effects) {
      effects.push({ ...effect, ms: state.frame * 10 });
      if (effect.type !== "recognise") continue;
      const { span } = effect;
      const text = words
        .filter(({ from, to }) => to > span.from && from >= span.from - 10 && to <= span.to)
        .map(({ word }) => word)
        .join(" ");
      const recognition = { text, tokens: [], closure: 0.9, finality: 7, hesitation: 0, ...ending };
      pending.push({
        at: state.frame + recognitionMs / 10,
        event: { type: "heard", span, recognition: fails ? null : recognition },
      });
    }
  }

  function sound(ms: number, belowVoice: number, pitch: number) {
    for (let frame = 0; frame < ms / 10; frame++) {
      send({ type: "sound", sound: { level: voiceDb - belowVoice, pitch } });
      while (pending[0] && pending[0].at <= state.frame) send(pending.shift()?.event as TurnEvent);
    }
  }

  const of = <Type extends TurnEffect["type"]>(type: Type) =>
    effects.filter((effect): effect is TurnEffect & { type: Type; ms: number } => effect.type === type);
  sound(500, 50, 0);
  return {
    send,
    sound,
    of,
    now: () => state.frame * 10,
    quiet: (ms: number) => sound(ms, 50, 0),
    turns: () => of("take").map(({ utterance }) => utterance),
    heSpeaks: (remainingMs: number) =>
      send({ type: "speaker", waiting: false, playing: { text: HIS_LINE, remainingMs } }),
    say(text: string, how: Partial<Recognition> = {}) {
      ending = how;
      for (const word of text.split(" ")) {
        sound(40, 45, 0);
        words.push({ word, from: state.frame, to: state.frame + 26 });
        sound(230, 0, 120);
        sound(30, 20, 120);
      }
      return state.frame * 10;
    },
  };
}

describe("the end of a turn", () => {
  test("the answer is prepared at the first silence, and held until the turn is over", () => {
    const call = line();
    const end = call.say("What is your name?", { finality: 6.5 });
    call.quiet(1000);
    expect(call.of("prepare").map(({ ms }) => ms - end)).toEqual([180]);
    expect(call.of("take").map(({ ms }) => ms - end)).toEqual([WAIT_MS.least + 230]);
    expect(call.turns()).toEqual([
      { text: "What is your name?", via: "voice", interrupted: false, revises: false },
    ]);
  });

  test("a faint microphone is heard like a loud one", () => {
    const call = line({ voiceDb: -60 });
    call.say("Can you hear me?");
    call.quiet(1000);
    expect(call.turns()).toHaveLength(1);
  });

  test("a soft first word that is heard as nothing stays in the turn", () => {
    const call = line();
    const start = call.now();
    call.sound(200, 10, 120);
    call.quiet(220);
    call.say("anything else?");
    call.quiet(1000);
    expect(call.of("take")[0]?.spans[0]?.from).toBeLessThan(start / 10);
  });

  test("beeps that go on and on do not hold the floor", () => {
    const call = line();
    for (let beep = 0; beep < 8; beep++) {
      call.sound(200, 0, 400);
      call.quiet(220);
    }
    expect(call.of("floor").map(({ busy }) => busy)).toContain(false);
  });

  test("a turn that is unlikely to be over is waited for, but not for ever", () => {
    const call = line();
    const end = call.say("I hear you and.", { finality: -20 });
    call.quiet(2500);
    expect(call.of("take").map(({ ms }) => ms - end)).toEqual([WAIT_MS.most]);
  });

  test("he waits longer when a breath is drawn", () => {
    const call = line();
    call.say("You went to work.");
    call.quiet(100);
    call.sound(200, 35, 0);
    call.quiet(150);
    expect(call.turns()).toEqual([]);
  });

  test("speech that resumes drops the prepared answer, and makes one turn", () => {
    const call = line();
    call.say("I hear you.", { finality: 6.5 });
    call.quiet(210);
    call.say("Tell me more.");
    call.quiet(1000);
    expect(call.of("abandon")).toHaveLength(1);
    expect(call.turns()).toMatchObject([{ text: "I hear you. Tell me more.", revises: false }]);
  });

  test.each([600, 1500, 2800])(
    "to go on %i ms into his answer joins the parts, and is no interruption",
    (ms) => {
      const call = line();
      call.say("I hear you.");
      call.quiet(400);
      call.heSpeaks(6000);
      call.quiet(ms);
      call.say("Tell me more.");
      call.quiet(1000);
      expect(call.of("stop")).toHaveLength(1);
      expect(call.turns()[1]).toMatchObject({
        text: "I hear you. Tell me more.",
        revises: true,
        interrupted: false,
      });
    },
  );

  test.each([
    ["Hold on a moment.", 2000],
    ["Tell me more.", 4000],
  ])("but '%s' %i ms into it is an interruption", (text, ms) => {
    const call = line();
    call.say("I hear you.");
    call.quiet(400);
    call.heSpeaks(8000);
    call.quiet(ms);
    call.say(text);
    call.quiet(1000);
    expect(call.turns()[1]).toMatchObject({ text, revises: false, interrupted: true });
  });

  test("to start just as he breaks a silence is no interruption", () => {
    const call = line();
    call.say("I hear you.");
    call.quiet(12_000);
    call.heSpeaks(4000);
    call.quiet(200);
    call.say("Tell me more.");
    call.quiet(1000);
    expect(call.turns()[1]).toMatchObject({ text: "Tell me more.", interrupted: false });
  });

  test("one 'um' is enough to take such a turn back", () => {
    const call = line();
    call.say("I hear you.");
    call.quiet(400);
    call.heSpeaks(4000);
    call.say("Um.");
    call.quiet(1200);
    expect(call.of("stop")).toHaveLength(1);
    expect(call.of("encourage")).toEqual([]);
  });

  test("a trainee who has been cut off twice is given longer from then on", () => {
    const call = line();
    for (let turn = 0; turn < 3; turn++) {
      call.say("I hear you.");
      call.quiet(650);
      call.say("Tell me more.");
      call.quiet(1500);
      call.heSpeaks(1000);
      call.quiet(2000);
    }
    expect(call.turns().map(({ revises }) => revises)).toEqual([false, true, false, true, false]);
  });

  test("a voice that stops dead in the middle of a word has not finished", () => {
    const call = line();
    call.say("I hear you.");
    call.sound(100, 0, 120);
    call.quiet(1200);
    expect(call.turns()).toEqual([]);
  });

  test("speech carries a turn on for as long as a slow actor has not answered it", () => {
    const call = line();
    call.say("I hear you.");
    call.quiet(4000);
    call.say("Are you there?");
    call.quiet(1000);
    expect(call.turns()[1]).toMatchObject({ text: "I hear you. Are you there?", revises: true });
  });

  test("a long turn is recognised piecewise, so its last clip is short", () => {
    const call = line();
    const clause = "one two three four five six seven eight";
    for (let count = 0; count < 15; count++) {
      call.say(clause, { finality: 3 });
      call.quiet(250);
    }
    call.quiet(2000);
    expect(call.turns().map(({ text }) => text)).toEqual([Array(15).fill(clause).join(" ")]);
    expect(Math.max(...call.of("recognise").map(({ span }) => span.to - span.from))).toBeLessThan(900);
  });

  test("a minute with no pause at all is heard in pieces short enough for Whisper, and no word is lost", () => {
    const call = line();
    call.say(Array(200).fill("on").join(" "));
    call.quiet(2000);
    expect(call.turns().map(({ text }) => text.split(" ").length)).toEqual([200]);
    expect(Math.max(...call.of("recognise").map(({ span }) => span.to - span.from))).toBeLessThan(1000);
  });
});

describe("what is not a turn", () => {
  test("hiss and clicks are never recognised", () => {
    const call = line();
    call.sound(3000, 0, 0);
    call.quiet(500);
    call.sound(30, 0, 200);
    call.quiet(2000);
    expect(call.of("recognise")).toEqual([]);
  });

  test("a tone in which the recogniser finds no speech moves nothing", () => {
    const call = line();
    call.sound(5000, 0, 440);
    call.quiet(2000);
    expect(call.of("recognise").length).toBeGreaterThan(0);
    expect([...call.turns(), ...call.of("unheard")]).toEqual([]);
  });

  test("when recognition fails, he asks again", () => {
    const call = line({ fails: true });
    call.say("Are you there?");
    call.quiet(2000);
    expect(call.of("unheard")).toHaveLength(1);
    expect(call.turns()).toEqual([]);
  });

  test("a result that comes again, or late, does nothing", () => {
    const call = line();
    call.say("Who is with you?");
    call.quiet(1000);
    call.heSpeaks(4000);
    const recognition = { text: "Who is with you?", tokens: [], closure: 1, finality: 9, hesitation: 0 };
    for (const { span } of call.of("recognise")) call.send({ type: "heard", span, recognition });
    call.quiet(1000);
    expect(call.turns()).toHaveLength(1);
    expect(call.of("stop")).toEqual([]);
  });
});

describe("over his speech", () => {
  test("real words stop him before they are finished, and count as an interruption", () => {
    const call = line();
    call.heSpeaks(6000);
    const end = call.say("Hold on let me explain that.");
    call.quiet(1000);
    expect(call.of("stop")).toHaveLength(1);
    expect(call.of("stop")[0]?.ms).toBeLessThan(end - 500);
    expect(call.turns()).toMatchObject([{ text: "Hold on let me explain that.", interrupted: true }]);
  });

  test.each(["Mm-hmm.", "Okay.", "Right.", "Uh-huh, I see."])(
    "'%s' is credited, and joins no turn",
    (text) => {
      const call = line();
      call.heSpeaks(4000);
      call.say(text);
      call.quiet(4500);
      call.say("What happened?");
      call.quiet(1000);
      expect(call.of("stop")).toEqual([]);
      expect(call.of("encourage")).toMatchObject([{ text }]);
      expect(call.turns()).toMatchObject([{ text: "What happened?", interrupted: false }]);
    },
  );

  test.each([-200, 100, 800])("a yes %i ms after his end is a turn", (after) => {
    const call = line();
    call.heSpeaks(2000);
    call.quiet(2000 + after);
    call.say("Yes.");
    call.quiet(1500);
    expect(call.turns()).toMatchObject([{ text: "Yes.", interrupted: false }]);
  });

  test("his own voice, partly misheard, neither stops him nor is a turn", () => {
    const call = line();
    call.heSpeaks(3600);
    call.say("You people never listen before, so I should I believe you know?");
    call.quiet(2000);
    expect([...call.of("stop"), ...call.turns(), ...call.of("encourage")]).toEqual([]);
  });

  test("once his voice has come back, a badly misheard scrap of it is no turn either", () => {
    const call = line();
    call.heSpeaks(4000);
    call.say("You people never listened before,");
    call.quiet(400);
    call.say("Shoe die believe ewe knots");
    call.quiet(2000);
    expect([...call.of("stop"), ...call.turns()]).toEqual([]);
  });

  test("his words said back to him once he has finished are a turn", () => {
    const call = line();
    call.heSpeaks(2000);
    call.quiet(2400);
    call.say("Never listened before?");
    call.quiet(1000);
    expect(call.turns()).toHaveLength(1);
  });

  test("a blip as he starts does not stop him", () => {
    const call = line();
    call.heSpeaks(4000);
    call.sound(70, 0, 120);
    call.quiet(2000);
    expect(call.of("stop")).toEqual([]);
  });
});

test("the line is busy from a first word until his answer is over, and a line held back for a turn is dropped", () => {
  const call = line();
  call.say("Are you there?");
  call.send({ type: "speaker", waiting: true, playing: null });
  call.quiet(1000);
  expect(call.of("stop")).toHaveLength(1);
  expect(call.of("floor")).toMatchObject([{ busy: true }]);
  call.send({ type: "speaker", waiting: false, playing: null });
  expect(call.of("floor")).toMatchObject([{ busy: true }, { busy: false }]);
});

test("with push-to-talk, only the button opens and ends a turn", () => {
  const call = line();
  call.send({ type: "button", button: "up" });
  call.say("Chatter in the room.");
  call.quiet(1000);
  call.send({ type: "button", button: "down" });
  call.say("I am here.");
  call.quiet(3000);
  call.say("Take your time and");
  expect(call.turns()).toEqual([]);
  call.send({ type: "button", button: "up" });
  call.quiet(250);
  expect(call.turns()).toMatchObject([{ text: "I am here. Take your time and" }]);
});

test("whatever the pauses and however slow the recogniser, each word is taken once and never during speech", () => {
  const tens = (max: number) => fc.integer({ min: 0, max }).map((value) => value * 10);
  const phrases = fc.array(fc.tuple(fc.integer({ min: 1, max: 12 }), tens(250)), {
    minLength: 1,
    maxLength: 6,
  });
  fc.assert(
    fc.property(phrases, tens(150), (spoken, recognitionMs) => {
      const call = line({ recognitionMs });
      const said: string[] = [];
      const stretches = spoken.map(([count, pause]) => {
        const words = Array.from({ length: count }, (_, index) => `w${said.length + index}`);
        said.push(...words);
        const stretch = [call.now() + 50, call.say(words.join(" "))] as const;
        call.quiet(pause);
        return stretch;
      });
      call.quiet(5000);
      const standing = call.turns().filter((_, index, all) => !all[index + 1]?.revises);
      expect(standing.map(({ text }) => text).join(" ")).toBe(said.join(" "));
      for (const { ms } of call.of("take"))
        expect(stretches.some(([from, to]) => ms > from && ms <= to)).toBe(false);
    }),
    { numRuns: 60 },
  );
});
