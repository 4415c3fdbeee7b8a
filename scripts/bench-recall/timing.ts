// What the built-in search costs, for campaigns of the lengths given.
import { pastOf } from "../../src/bench/game-master/history.ts";
import { composeInstructions } from "../../src/table/loop/instructions.ts";
import { archiveOf } from "../../src/table/memory/archive.ts";
import { embedWithMiniLm, openRetriever } from "../../src/table/node/retrievers.ts";
import { QUESTIONS } from "./questions.ts";
import { asking, history } from "./recall.ts";

const lengths = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [30, 600, 10_000];
const questions = QUESTIONS.slice(0, 21);

/** In milliseconds, on every thread. */
async function timed(work: () => Promise<unknown>): Promise<{ cpu: number; wait: number }> {
  const [cpu, start] = [process.cpuUsage(), performance.now()];
  await work();
  const { user, system } = process.cpuUsage(cpu);
  return { cpu: (user + system) / 1000, wait: performance.now() - start };
}

function megabytesHeld(): number {
  globalThis.gc?.();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1e6;
}

function median(values: readonly number[]): string {
  return (values.toSorted((one, other) => one - other)[values.length >> 1] ?? 0).toFixed(0);
}

console.log(`Loading the model: ${(await timed(() => embedWithMiniLm("Hello."))).cpu.toFixed(0)} ms of CPU.`);
const retrievers = lengths.map(() => openRetriever());
for (const [index, retriever] of retrievers.entries()) {
  const length = lengths[index] ?? 0;
  const past = pastOf({ ...history, length, quiet: 0, exchanges: history.exchanges.slice(0, length) });
  const games = questions.map((question) => asking(question, retriever, past));
  const archive = archiveOf(asking({ by: "pim", post: "Hello." }, retriever, past));
  const before = megabytesHeld();
  const indexing = await timed(() => retriever.prepare(archive));
  const held = megabytesHeld() - before;
  const briefs = [];
  for (const game of games) briefs.push(await timed(() => composeInstructions(game, 8000)));
  console.log(
    `${length} exchanges: indexed in ${(indexing.cpu / 1000).toFixed(1)} s of CPU, holding ${held.toFixed(1)} MB. ` +
      `A brief takes a median of ${median(briefs.map(({ cpu }) => cpu))} ms of CPU, and ${median(briefs.map(({ wait }) => wait))} ms in all.`,
  );
}
