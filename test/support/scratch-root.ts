import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Puts every test's scratch folder under one, which is removed after the run. */
export default function setup() {
  const root = mkdtempSync(join(tmpdir(), "parley-"));
  process.env.TMPDIR = root;
  return () => rmSync(root, { recursive: true, force: true, maxRetries: 3 });
}
