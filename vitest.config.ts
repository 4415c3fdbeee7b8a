import { readdirSync, readFileSync } from "node:fs";
import { configDefaults, defineConfig } from "vitest/config";
import { noSkips } from "./test/support/no-skips.ts";

const EVERY_TEST = ["{src,web,test,scripts,training}/**/*.test.ts"];
/** These need a program that npm does not install, or workerd. */
const INTEGRATION_ONLY = ["test/{browser,edge}/**/*.test.ts", "test/**/*.integration.test.ts"];
/** These need WebKitGTK and a display, and run only when named. */
const BY_NAME_ONLY = ["test/webkit/**"];

/** These have more cases when PostgreSQL and workerd are there. */
function inBothSuites(): string[] {
  return readdirSync("test", { recursive: true, encoding: "utf8" })
    .map((name) => `test/${name.replaceAll("\\", "/")}`)
    .filter((path) => path.endsWith(".test.ts"))
    .filter((path) => /\b(DATABASES|INTEGRATION)\b/.test(readFileSync(path, "utf8")));
}

// With no mode, as in `npx vitest run FILE`, any file can be named.
export default defineConfig(({ mode }) => ({
  test: {
    include: mode === "integration" ? [...INTEGRATION_ONLY, ...inBothSuites()] : EVERY_TEST,
    exclude: [...configDefaults.exclude, ...(mode === "quick" ? [...INTEGRATION_ONLY, ...BY_NAME_ONLY] : [])],
    globalSetup: "test/support/scratch-root.ts",
    reporters: mode === "test" ? ["default"] : ["default", noSkips],
    env: {
      // The careful recogniser is a download of a gigabyte. `bench:voice` runs the real one.
      PARLEY_CAREFUL_RECOGNISER: "off",
      // A fixed script plays differently by seed, so every server that a test starts uses this one.
      PARLEY_SEED: "0",
    },
    // Tests that run real models or a browser share the cores, so the limit only catches a hang.
    testTimeout: 120_000,
    hookTimeout: 600_000,
    // Many quick tests wait on a timer or a socket, so a third worker keeps two cores busy.
    maxWorkers: mode === "quick" ? 3 : 2,
  },
}));
