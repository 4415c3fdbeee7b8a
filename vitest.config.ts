import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{src,web,test,scripts}/**/*.test.ts"],
    globalSetup: "test/support/warm-readers.ts",
    // Tests that run real models or a browser share the cores, so the limit only catches a hang.
    testTimeout: 120_000,
    hookTimeout: 600_000,
    maxWorkers: 2,
  },
});
