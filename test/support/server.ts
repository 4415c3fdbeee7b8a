import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { authoredActor } from "../../src/actor/authored/authored-actor.ts";
import { packagePath } from "../../src/base/node/files.ts";
import { Catalogue } from "../../src/course/catalogue.ts";
import { portableReaders } from "../../src/moves/index.ts";
import { Library } from "../../src/scenario/library.ts";
import { shippedShelves } from "../../src/scenario/node/shelves.ts";
import type { Scenario } from "../../src/scenario/schema.ts";
import { type HostOptions, startHost } from "../../src/server/node/host.ts";
import { settingsFrom } from "../../src/server/settings.ts";
import { openSqliteStore } from "../../src/store/node/sqlite.ts";

export const CODE = "test-code";

/** The seed that vitest.config.ts fixes. A test that stubs it as empty gets a server that draws seeds. */
export const seedVariable = () => ({ PARLEY_SEED: process.env.PARLEY_SEED ?? "" });

export const scratchFolder = () => mkdtempSync(join(tmpdir(), "parley-"));

export const library = new Library(shippedShelves());

/** The real host in this process, with no voice. Any service can be replaced, and `advance` moves its clock. */
export async function startServer(
  { scenarios, ...overrides }: Partial<HostOptions["services"]> & { scenarios?: Scenario[] } = {},
  tls?: HostOptions["tls"],
  port = 0,
) {
  const data = scratchFolder();
  let skew = 0;
  const logged: string[] = [];
  const write = (fields: object, message: string) => logged.push(JSON.stringify({ ...fields, message }));
  const store = overrides.store ?? (await openSqliteStore(data));
  const usual = settingsFrom({ PARLEY_ACCESS_CODE: CODE, ...seedVariable() });
  const services: HostOptions["services"] = {
    store,
    catalogue: new Catalogue(store, library, { own: scenarios }),
    readers: portableReaders,
    actor: authoredActor,
    version: "0.0.0-test",
    log: { info: write, warn: write, error: write },
    voice: () => ({ status: "unavailable", reason: "No speech models are loaded." }),
    now: () => Date.now() + skew,
    ...overrides,
    settings: { ...usual, ...overrides.settings, seed: overrides.settings?.seed ?? usual.seed },
  };
  const host = await startHost({ services, host: "127.0.0.1", port, tls });
  return {
    url: host.url,
    services,
    logged,
    advance: (ms: number) => {
      skew += ms;
    },
    close: async () => {
      await host.close();
      if (!overrides.store) await services.store.db.destroy();
      rmSync(data, { recursive: true, force: true });
    },
  };
}

/** The built `parley serve` as a child process, once its health check passes. */
export async function spawnServer({
  args = [] as string[],
  env = {} as Record<string, string>,
  data = scratchFolder(),
  main = process.env.PARLEY_TEST_MAIN ?? packagePath("dist/cli/main.js"),
} = {}) {
  const child = spawn(process.execPath, [main, "serve", "--port", "0", "--data", data, "--json", ...args], {
    env: { ...process.env, PARLEY_ACCESS_CODE: CODE, ...env },
    stdio: ["ignore", "pipe", "pipe"],
  });
  let stderr = "";
  child.stderr.on("data", (chunk) => {
    stderr += chunk;
  });
  const exited = once(child, "exit");
  const failed = exited.then(() => Promise.reject(new Error(`The server exited: ${stderr}`)));
  failed.catch(() => undefined);
  const [line] = await Promise.race([once(createInterface({ input: child.stdout }), "line"), failed]);
  const printed = JSON.parse(line);
  const url: string = printed.url;
  while (!(await fetch(`${url}/api/health`)).ok) await sleep(200);
  return {
    url,
    printed,
    data,
    pid: child.pid,
    stderr: () => stderr,
    breakLog: () => child.stderr.destroy(),
    stop: async (signal: NodeJS.Signals = "SIGTERM") => {
      child.kill(signal);
      await exited;
    },
  };
}
