import { setTimeout as sleep } from "node:timers/promises";
import { reasonOf } from "../base/reason.ts";
import type { Store } from "../store/store.ts";
import type { AdviserOptions } from "../table/memory/adviser.ts";
import { savedOpening } from "../table/memory/archive.ts";
import type { Retriever } from "../table/memory/retriever.ts";
import { openRetriever } from "../table/node/retrievers.ts";
import { type Sidecar, sidecarFrom } from "../table/node/sidecar.ts";

const SWEEP_MS = 30_000;

type Serving = AdviserOptions & { readonly closing: AbortSignal };

/** Games are deleted in several ways, and the sidecar may be down at the time, so its copies are swept. */
async function sweep(sidecar: Sidecar, { tableSaves }: Store, { warn, closing }: Serving): Promise<void> {
  let known = new Map<string, string>();
  async function openings(): Promise<string[]> {
    const current = new Map<string, string>();
    for (const id of await tableSaves.ids()) {
      const opening = known.get(id) ?? savedOpening((await tableSaves.load(id)) ?? "");
      if (opening) current.set(id, opening);
    }
    known = current;
    return [...current.values()];
  }

  let hasWarned = false;
  while (!closing.aborted) {
    try {
      await sidecar.keepOnly(openings, closing);
      hasWarned = false;
    } catch (error) {
      if (!hasWarned && !closing.aborted)
        warn(
          `Copies of deleted games stay in ${sidecar.name} until it can be asked again: ${reasonOf(error)}`,
        );
      hasWarned = true;
    }
    await sleep(SWEEP_MS, undefined, { ref: false });
  }
}

/** The memory of a server's games. Each database has a folder of its own in the sidecar. */
export async function serverRetriever(store: Store, serving: Serving): Promise<Retriever> {
  const owner =
    process.env.PARLEY_OPENVIKING_URL && (await store.access.secret("openviking", crypto.randomUUID()));
  const sidecar = sidecarFrom(process.env, `server-${owner}`);
  if (sidecar) void sweep(sidecar, store, serving);
  return openRetriever({ ...serving, sidecar });
}
