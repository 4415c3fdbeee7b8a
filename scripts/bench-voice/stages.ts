import { authoredActor } from "../../src/actor/authored/authored-actor.ts";
import { cachePath } from "../../src/base/node/files.ts";
import { SimulatedCall } from "../../src/call/replay.ts";
import { bestReaders } from "../../src/cli/readers.ts";
import { loadScenario } from "../../src/scenario/node/load.ts";
import { openEars } from "../../src/voice/ears/ears.ts";
import { analyseFrames } from "../../src/voice/ears/frames.ts";
import { DEFAULT_RECOGNISER } from "../../src/voice/ears/whisper-files.ts";
import { openMouth } from "../../src/voice/mouth/mouth.ts";
import { cuesOf } from "../../src/voice/mouth/script.ts";
import { percentile } from "./figures.ts";
import { RATE, type Recording } from "./recordings.ts";

/** The median time of each step inside the gap, taken in this process, with no draft to help the recogniser. */
export async function stages(recordings: readonly Recording[]): Promise<Record<string, number>> {
  const scenario = await loadScenario("standoff");
  const reader = await (await bestReaders())(scenario);
  const ears = await openEars(DEFAULT_RECOGNISER, 1);
  const mouth = openMouth({ folder: cachePath("lines"), workers: 1, onCacheFailure: console.error });
  const times: Record<string, number[]> = {};

  async function timed<Result>(stage: string, work: () => Promise<Result>): Promise<Result> {
    const began = performance.now();
    const result = await work();
    times[stage] = [...(times[stage] ?? []), performance.now() - began];
    return result;
  }

  for (const [seed, { samples, start, end }] of recordings.entries()) {
    const { call } = new SimulatedCall({ scenario, seed, reader, actor: authoredActor });
    await call.start();
    const { mel } = analyseFrames(samples.subarray(Math.max(0, start - RATE / 4), end + RATE / 8));
    const { text } = await timed("recogniseMs", () => ears.recognise({ mel }));
    const line = await timed(
      "readAndChooseMs",
      async () => (await call.prepare({ text, via: "voice" })).answer?.opening,
    );
    const take = line?.parts[0] && cuesOf(line.parts[0], scenario.character.voice)[0]?.take;
    if (!take) continue;
    await timed("synthesiseMs", () => mouth.say({ ...take, keep: false }));
    await timed("readFromCacheMs", () => mouth.say(take));
  }
  ears.close();
  mouth.close();
  return Object.fromEntries(Object.entries(times).map(([stage, ms]) => [stage, percentile(0.5, ms)]));
}
