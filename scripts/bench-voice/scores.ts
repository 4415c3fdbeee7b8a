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
import { wordsIn } from "../../src/voice/turns/words.ts";
import { turnsOf } from "../../test/support/play.ts";
import { Random } from "../../training/prepare/random.ts";
import type { Figures } from "./figures.ts";
import { type Hearings, mishear } from "./mishearing.ts";

const STORIES = ["standoff", "hospital-desk", "cut-off"];
const SCRIPTS = ["skilled", "rote-1", "wrong", "lying"];
/** The careful ear's rates are its targets, and the quick ear's are twice those. */
const ERROR_RATES = { native: 0.07, telephone: 0.1, accented: 0.15 };
const HEARINGS = 2;
const CLOSE_POINTS = 5;

/** He starts to answer the quick words, and the careful ones come in time for him to think again. */
async function spoken(options: ReplayOptions, turns: readonly Hearings[]): Promise<Call> {
  const simulated = new SimulatedCall(options);
  const { call } = simulated;
  await call.start();
  for (const { quick, careful } of turns) {
    await simulated.wait();
    if (call.ended) break;
    let revision: Promise<void> | undefined;
    await call.take(
      { text: quick, via: "voice" },
      {
        soon: async () => careful,
        later: (revise) => {
          revision = revise(careful);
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

/** How far a spoken call's score is from the typed one's, at each rate of errors. */
export async function scores(): Promise<Figures> {
  const readers = await bestReaders();
  const random = new Random(0);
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
      for (const [kind, careful] of Object.entries(ERROR_RATES)) {
        const heard: number[] = [];
        while (heard.length < HEARINGS) {
          const turns = script.map((text) =>
            mishear(text, { quick: 2 * careful, careful }, vocabulary, random),
          );
          heard.push(scoreOf(await spoken(options, turns)));
        }
        shifts[kind] = [...(shifts[kind] ?? []), ...heard.map((score) => score - typed)];
        console.error(`${story} ${SCRIPTS[index - 1] ?? "best"}: typed ${typed}, ${kind} ${heard.join(" ")}`);
      }
    }
  }
  return Object.assign({}, ...Object.entries(shifts).map(([kind, some]) => figuresOf(kind, some)));
}
