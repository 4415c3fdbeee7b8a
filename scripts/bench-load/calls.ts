import { loadavg } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { dial } from "../../test/support/caller.ts";
import { type DatabaseKind, freshDatabase } from "../../test/support/databases.ts";
import { percentile, tenths } from "./figures.ts";
import { linesOf } from "./lines.ts";
import { type MeasuredServer, serve } from "./server.ts";

const WARM_UP_CALLS = 30;
const DIALLED_AT_ONCE = 25;

interface Pace {
  /** The mean pause before a turn. */
  pauseMs: number;
  seconds: number;
}

type Caller = Awaited<ReturnType<typeof dial>>;

let callersSoFar = 0;

/** Holds `count` calls open together, each with a random pause before each turn, while time lasts. */
async function hold(server: MeasuredServer, count: number, { pauseMs, seconds }: Pace): Promise<object> {
  const idle = await server.usage();
  const callers: Caller[] = [];
  while (callers.length < count) {
    const length = Math.min(DIALLED_AT_ONCE, count - callers.length);
    callers.push(...(await Promise.all(Array.from({ length }, () => dial(server.url)))));
  }

  const waits: number[] = [];
  let errors = 0;
  async function talk(caller: Caller): Promise<void> {
    for (const line of linesOf(callersSoFar++)) {
      const pause = 2 * pauseMs * Math.random();
      if (performance.now() + pause > deadline) return;
      await sleep(pause);
      const sentAt = performance.now();
      await caller.say(line);
      waits.push(performance.now() - sentAt);
      // Dropped once counted, so that the client's own memory does not slow what it measures.
      errors += caller.messages.splice(0).filter(({ type }) => type === "error").length;
    }
  }
  const before = await server.usage();
  const deadline = performance.now() + seconds * 1000;
  const talks = await Promise.allSettled(callers.map(talk));
  const after = await server.usage();
  const endings = await Promise.allSettled(callers.map((caller) => caller.hangUp()));
  return {
    calls: count,
    turns: waits.length,
    errors: errors + [...talks, ...endings].filter(({ status }) => status === "rejected").length,
    cpuMsPerTurn: tenths((after.cpuMsBeforeCollecting - before.cpuMs) / waits.length),
    loopMsPerTurn: tenths((after.loopMsBeforeCollecting - before.loopMs) / waits.length),
    medianMs: percentile(waits, 0.5),
    p95Ms: percentile(waits, 0.95),
    heapKbPerCall: Math.round((after.heapUsed - idle.heapUsed) / count / 1000),
    residentMb: Math.round(after.rss / 1e6),
    machineLoad: tenths(loadavg()[0] ?? 0),
  };
}

/** A fresh, warmed server for each number of calls. */
export async function runCalls(options: {
  counts: number[];
  pace: Pace;
  database: DatabaseKind;
}): Promise<object[]> {
  const rows: object[] = [];
  for (const count of options.counts) {
    const database = await freshDatabase(options.database);
    const server = await serve(database);
    try {
      await hold(server, WARM_UP_CALLS, { pauseMs: 0, seconds: 10 });
      rows.push(await hold(server, count, options.pace));
    } finally {
      await server.stop();
      await database.drop();
    }
  }
  return rows;
}
