import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { readExamples } from "../../scripts/train-guard/examples.ts";
import { faultsIn } from "../../src/actor/guard/guard.ts";
import { sentencesOf } from "../../src/actor/guard/plain.ts";
import { packagePath } from "../../src/base/node/files.ts";
import { asksFor, says } from "../support/events.ts";
import { sceneAfter } from "./scenes.ts";

const fitted = new Set(readExamples("content/guard").map(({ text }) => text));

function unfittedLines(name: string): string[] {
  return readFileSync(packagePath("test/fixtures/guard", name), "utf8")
    .split("\n")
    .filter((line) => line !== "" && !line.startsWith("#") && !fitted.has(line));
}

describe.each([
  ["a remark", sceneAfter([says([])])],
  ["a question that he turns down", sceneAfter([asksFor("weapon")], { seed: 1 })],
])("after %s", (_, scene) => {
  // Each opening of a line is judged too, which is stricter than a call.
  const isStopped = (line: string): boolean =>
    sentencesOf(line).some((_, last, all) => faultsIn(all.slice(0, last + 1).join(" "), scene).length > 0);

  it("the guard stops at most 7 of the held-out good lines", () => {
    const lines = unfittedLines("held-out.txt");
    expect(lines.length).toBeGreaterThan(290);
    // A failure shows only the count, so that these lines stay unstudied.
    expect(lines.filter(isStopped).length).toBeLessThanOrEqual(7);
  });

  it("the guard stops under 2% of the everyday lines, which may be studied", () => {
    const lines = unfittedLines("everyday.txt");
    const stopped = lines.filter(isStopped);
    expect(lines.length).toBeGreaterThan(240);
    expect(stopped.length / lines.length, stopped.join("\n")).toBeLessThan(0.02);
  });
});

it("he can say 'You could say that.'", () => {
  expect(faultsIn("You could say that.", sceneAfter([says([])]))).toEqual([]);
});
