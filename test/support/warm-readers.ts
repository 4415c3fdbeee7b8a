import { bestAvailableReaders } from "../../src/moves/node/readers.ts";
import { loadShippedScenarios } from "../../src/scenario/node/load.ts";

/** Encodes the shipped scenarios' examples once, so that no test's time limit has to cover a cold cache. */
export default async function warmReaders(): Promise<void> {
  const readers = await bestAvailableReaders(console.error);
  for (const scenario of await loadShippedScenarios()) await readers(scenario);
}
