import { setTimeout as sleep } from "node:timers/promises";
import { type Exchange, Phone } from "./phone.ts";
import type { Recording } from "./recordings.ts";
import type { Server } from "./server.ts";

/** Few enough that no call reaches its first world event, whose reaction could be taken for a reply. */
export const TURNS_A_CALL = 3;
const CLASS_JOINS_MS = 10_000;

export interface TrialOptions {
  /** Hear each of his lines to its end. Otherwise the rest of it is skipped, which halves the time. */
  listen: boolean;
}

function noted(exchange: Exchange): Exchange {
  console.error(`${exchange.gapMs.toFixed(0).padStart(7)} ms  ${exchange.recording.name}  ${exchange.heard}`);
  return exchange;
}

async function getPastHisLine(phone: Phone, { listen }: TrialOptions): Promise<void> {
  if (listen) return phone.hearOut();
  for (const mode of ["text", "voice"]) phone.send({ type: "mode", mode });
  // Long enough that the next recording is not taken for speech over his.
  await sleep(400);
}

/** Says the recordings to Parley one after another, a few to a call. */
export async function callParley(
  server: Server,
  recordings: readonly Recording[],
  options: TrialOptions,
): Promise<Exchange[]> {
  const exchanges: Exchange[] = [];
  const waiting = [...recordings];
  while (waiting.length > 0) {
    const phone = await server.dial();
    await phone.waitForVoice();
    for (let turn = 0; turn < TURNS_A_CALL && waiting.length > 0; turn++) {
      await getPastHisLine(phone, options);
      const recording = phone.ended ? undefined : waiting.shift();
      if (recording) exchanges.push(noted(await phone.say(recording)));
    }
    await phone.close();
  }
  return exchanges;
}

/** Shares the recordings among calls that run at the same time. */
export async function callParleyAtOnce(
  server: Server,
  recordings: readonly Recording[],
  calls: number,
  options: TrialOptions,
): Promise<Exchange[]> {
  const shares = Array.from({ length: calls }, (_, call) =>
    recordings.filter((_, index) => index % calls === call),
  );
  return (await Promise.all(shares.map((share) => callParley(server, share, options)))).flat();
}

/** One call each, begun over a few seconds, in which every line of his is heard to its end. */
export async function callAsClass(
  server: Server,
  recordings: readonly Recording[],
  calls: number,
): Promise<Exchange[]> {
  const each = Array.from({ length: calls }, async (_, call) => {
    await sleep((call * CLASS_JOINS_MS) / calls);
    const turns = Array.from(
      { length: TURNS_A_CALL },
      (_, turn) => (call + turn * calls) % recordings.length,
    );
    return callParley(
      server,
      turns.flatMap((index) => recordings[index] ?? []),
      { listen: true },
    );
  });
  return (await Promise.all(each)).flat();
}

/** The peer has no greeting, and drops the rest of a reply when its client leaves. */
export async function callPeer(url: string, recordings: readonly Recording[]): Promise<Exchange[]> {
  const exchanges: Exchange[] = [];
  for (const recording of recordings) {
    const phone = await Phone.open(url);
    await sleep(300);
    exchanges.push(noted(await phone.say(recording)));
    await phone.close();
    await sleep(300);
  }
  return exchanges;
}
