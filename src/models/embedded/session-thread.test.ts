import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { OnnxGraph } from "./onnx-graph.ts";
import { SessionThread } from "./session-thread.ts";

const folder = mkdtempSync(join(tmpdir(), "parley-thread-"));
afterAll(() => rmSync(folder, { recursive: true }));

function negation() {
  const graph = new OnnxGraph();
  graph.output("y", graph.node("Neg", [graph.input("x")]));
  return graph.encode();
}
const scalar = (value: number) => ({ type: "float32" as const, data: Float32Array.of(value), dims: [1] });

test("gives each run its own answer, even around one that fails", async () => {
  const thread = new SessionThread(negation);
  const runs = [thread.run({ x: scalar(1) }), thread.run({ z: scalar(2) }), thread.run({ x: scalar(3) })];
  expect(await Promise.allSettled(runs)).toMatchObject([
    { value: { y: scalar(-1) } },
    { reason: { message: expect.stringContaining("'x' is missing") } },
    { value: { y: scalar(-3) } },
  ]);
}, 30_000);

test("fails the waiting runs if the model cannot be opened, and starts afresh for the next", async () => {
  const path = join(folder, "late.onnx");
  const thread = new SessionThread(() => path);
  await expect(thread.run({ x: scalar(1) })).rejects.toThrow(/late\.onnx/);
  writeFileSync(path, negation());
  expect(await thread.run({ x: scalar(1) })).toEqual({ y: scalar(-1) });
}, 30_000);
