// Parts that run on a simulated clock, so that the machine's load hardly matters.
import { characterPools } from "../../src/scenario/line-pools.ts";
import { loadScenario } from "../../src/scenario/node/load.ts";
import { joinClips } from "../../src/voice/ears/careful-ear.ts";
import { promptFrom } from "../../src/voice/ears/priming.ts";
import { DEFAULT_CAREFUL_RECOGNISER, DEFAULT_RECOGNISER } from "../../src/voice/ears/whisper-files.ts";
import { loadEndModel } from "../../src/voice/turns/end-model.ts";
import { DEFAULT_CAUTION } from "../../src/voice/turns/patience.ts";
import { joinPieces } from "../../src/voice/turns/words.ts";
import { type Figures, gapsByKind, percentile, wordErrorRate } from "./figures.ts";
import { loadSpellings, normalise } from "./normalise.ts";
import { kindOf, type Recording, spread } from "./recordings.ts";
import { rememberedEar } from "./remembered-ear.ts";
import { type Simulated, SimulatedLine } from "./simulation.ts";
import { TURNS_A_CALL } from "./trials.ts";

const CAUTION_STEPS = [-1, 0, 0.75, 1.75];

/** As the real-time part plays them: a few to a call, each after a line of his from the same story. */
async function simulateAll(recordings: readonly Recording[], caution: number): Promise<Simulated[]> {
  const [ear, model] = [await rememberedEar(DEFAULT_RECOGNISER), await loadEndModel()];
  const lines = characterPools(await loadScenario("standoff"))
    .filter(({ path }) => path[0] === "stances")
    .flatMap((pool) => pool.lines.map(({ say }) => say));
  const his = spread(lines, recordings.length);
  const exchanges: Simulated[] = [];
  while (exchanges.length < recordings.length) {
    const line = new SimulatedLine(ear, { model, caution });
    for (const recording of recordings.slice(exchanges.length, exchanges.length + TURNS_A_CALL))
      exchanges.push(await line.say(recording, his[exchanges.length % his.length] ?? ""));
  }
  return exchanges;
}

/** Prints the gap against cut-ins at several degrees of caution, and gives the figures at the default. */
export async function curve(recordings: readonly Recording[]): Promise<Figures> {
  const rows: Record<string, Figures> = {};
  for (const step of CAUTION_STEPS)
    rows[`caution ${DEFAULT_CAUTION + step}`] = gapsByKind(
      await simulateAll(recordings, DEFAULT_CAUTION + step),
    );
  for (const [name, figures] of Object.entries(rows)) console.error(name, JSON.stringify(figures));
  return rows[`caution ${DEFAULT_CAUTION}`] ?? {};
}

/** Word error rates in per cent, of the quick recogniser and of the careful one, primed with a line of his that has no bearing on them. */
export async function words(recordings: readonly Recording[]): Promise<Figures> {
  const ear = await rememberedEar(DEFAULT_CAREFUL_RECOGNISER, "careful");
  const { dispatch } = await loadScenario("standoff");
  const quick = await simulateAll(recordings, DEFAULT_CAUTION);
  const careful: Simulated[] = [];
  const costs: number[] = [];
  for (const exchange of quick) {
    const texts: string[] = [];
    for (const clip of joinClips(exchange.pieces)) {
      const { recognition, cpuMs } = await ear({ ...clip, prompt: promptFrom([dispatch, exchange.his]) });
      texts.push(recognition.text);
      costs.push(cpuMs);
    }
    careful.push({ ...exchange, heard: joinPieces(texts) || exchange.heard });
    console.error(`${exchange.recording.name}  ${joinPieces(texts)}`);
  }
  const figures: Figures = { carefulCpuMs: percentile(0.5, costs) };
  const spellings = await loadSpellings();
  for (const [name, exchanges] of Object.entries({ Quick: quick, Careful: careful }))
    for (const kind of new Set(recordings.map(kindOf))) {
      const pairs = exchanges
        .filter(({ recording }) => kindOf(recording) === kind)
        .map(({ recording, heard }) => [recording.transcript, heard] as const);
      figures[`${kind}${name}`] = wordErrorRate(
        pairs.map(([said, heard]) => [normalise(said, spellings), normalise(heard, spellings)]),
      );
      figures[`${kind}${name}AsWritten`] = wordErrorRate(pairs);
    }
  return figures;
}
