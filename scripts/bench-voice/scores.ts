// What mishearing does to a grade: the same words, typed and spoken, through the reader that `serve` uses.
import { authoredActor } from "../../src/actor/authored/authored-actor.ts";
import type { Call } from "../../src/call/call.ts";
import { PLAYERS } from "../../src/call/rehearsal/players.ts";
import { rehearse } from "../../src/call/rehearsal/rehearse.ts";
import { type ReplayOptions, replay, SimulatedCall } from "../../src/call/replay.ts";
import { bestReaders } from "../../src/cli/readers.ts";
import { characterPools } from "../../src/scenario/line-pools.ts";
import { loadScenario } from "../../src/scenario/node/load.ts";
import { turnsBy } from "../../src/spine/state.ts";
import { promptFor } from "../../src/voice/ears/priming.ts";
import { wordsIn } from "../../src/voice/turns/words.ts";
import { turnsOf } from "../../test/support/play.ts";
import { Random } from "../../training/prepare/random.ts";
import { type Figures, wordErrorRate } from "./figures.ts";
import { type Hearings, mishear } from "./mishearing.ts";
import { noisyLine } from "./noisy-line.ts";
import { loadSpellings, normalise } from "./normalise.ts";

const STORIES = ["standoff", "hospital-desk", "cut-off"];
const SCRIPTS = ["skilled", "rote-1", "wrong", "lying"];
/** The careful ear's rates are its targets, and the quick ear's are twice those. */
const ERROR_RATES = { native: 0.07, telephone: 0.1, accented: 0.15 };
const HEARINGS = 4;
/** How far the voice is above the hiss, in decibels, on each line. The errors that follow are measured. */
const LINES = { clear: 13, poor: 9, bad: 5 };
const VOICES = ["en_US-kristin-medium", "en_US-norman-medium", "en_US-john-medium"];
const CLOSE_POINTS = 5;

type Hearer = (text: string, call: Call) => Promise<Hearings>;

/** The ways in which a script is heard, by the kind of line. `vocabulary` has the words of its story's calls. */
type Hearers = (script: number, vocabulary: readonly string[]) => [kind: string, hear: Hearer][];

/** He starts to answer the quick words, and the careful ones come in time for him to think again. */
async function spoken(options: ReplayOptions, script: readonly string[], hear: Hearer): Promise<Call> {
  const simulated = new SimulatedCall(options);
  const { call } = simulated;
  await call.start();
  for (const text of script) {
    await simulated.wait();
    if (call.ended) break;
    const { quick, careful, garbled = false } = await hear(text, call);
    const heard = { text: careful, garbled };
    let revision: Promise<void> | undefined;
    await call.take(
      { text: quick, via: "voice" },
      {
        soon: async () => heard,
        later: (revise) => {
          revision = revise(heard);
        },
        mayReplace: () => true,
      },
    );
    await revision;
    await call.carryOn();
  }
  await call.end("hangup");
  return call;
}

function scoreOf(call: Call): number {
  return call.brief().score ?? 0;
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

function figuresOf(kind: string, shifts: readonly number[]): Figures {
  const apart = shifts.map(Math.abs);
  return {
    [`${kind}Calls`]: shifts.length,
    [`${kind}Close`]: apart.filter((points) => points <= CLOSE_POINTS).length,
    [`${kind}MeanShift`]: mean(shifts),
    [`${kind}MeanApart`]: mean(apart),
    [`${kind}MostApart`]: Math.max(...apart),
  };
}

/** How far a spoken call's score is from the typed one's, on each kind of line. */
async function compared(hearers: Hearers): Promise<Figures> {
  const readers = await bestReaders();
  const shifts: Record<string, number[]> = {};
  for (const story of STORIES) {
    const scenario = await loadScenario(story);
    const options = { scenario, seed: 0, reader: await readers(scenario), actor: authoredActor };
    const best = await rehearse(scenario, options.reader, options.seed, PLAYERS.skilled);
    const scripts = [
      turnsBy(best.state, "trainee").map(({ event }) => event.text),
      ...SCRIPTS.map((name) => turnsOf(`${story}-${name}`)),
    ];
    const his = characterPools(scenario).flatMap(({ lines }) => lines.map(({ say }) => say));
    const vocabulary = [...new Set([...his, ...scripts.flat()].flatMap(wordsIn))];
    for (const [index, script] of scripts.entries()) {
      const typed = scoreOf(await replay(options, script));
      const heard: string[] = [];
      for (const [kind, hear] of hearers(index, vocabulary)) {
        const score = scoreOf(await spoken(options, script, hear));
        shifts[kind] = [...(shifts[kind] ?? []), score - typed];
        heard.push(`${kind} ${score}`);
      }
      console.error(`${story} ${SCRIPTS[index - 1] ?? "best"}: typed ${typed}, ${heard.join(", ")}`);
    }
  }
  return Object.assign({}, ...Object.entries(shifts).map(([kind, some]) => figuresOf(kind, some)));
}

/** Through a stand-in for the recognisers, at each rate of errors. */
export function scores(): Promise<Figures> {
  const random = new Random(0);
  return compared((_, vocabulary) =>
    Object.entries(ERROR_RATES).flatMap(([kind, careful]) =>
      Array.from({ length: HEARINGS }, (): [string, Hearer] => [
        kind,
        async (text) => mishear(text, { quick: 2 * careful, careful }, vocabulary, random),
      ]),
    ),
  );
}

/** In synthetic voices through the real recognisers, with the word error rates that they made. */
export async function noisy(): Promise<Figures> {
  const [line, spellings] = [await noisyLine(), await loadSpellings()];
  const pairs: Record<string, [said: string, heard: string][]> = {};
  const hearer =
    (kind: string, decibels: number, voice: string): Hearer =>
    async (text, { scenario, state }) => {
      const hearings = await line.hear(text, voice, decibels, promptFor(scenario, state));
      for (const [ear, heard] of [
        ["Quick", hearings.quick],
        ["Careful", hearings.careful],
      ] as const)
        pairs[kind + ear] = [
          ...(pairs[kind + ear] ?? []),
          [normalise(text, spellings), normalise(heard, spellings)],
        ];
      return hearings;
    };
  const figures = await compared((script) =>
    Object.entries(LINES).map(([kind, decibels]) => [
      kind,
      hearer(kind, decibels, VOICES[script % VOICES.length] as string),
    ]),
  ).finally(line.close);
  return {
    ...figures,
    ...Object.fromEntries(Object.entries(pairs).map(([name, some]) => [name, wordErrorRate(some)])),
  };
}
