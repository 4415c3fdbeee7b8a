import type { MiniLmOptions } from "../models/embedded/minilm.ts";
import { bestAvailableReaders } from "../moves/node/readers.ts";
import type { ReaderSource } from "../moves/reader-types.ts";

/** The best reader that this machine can run. */
export function bestReaders(options?: MiniLmOptions): Promise<ReaderSource> {
  return bestAvailableReaders(console.error, options);
}
