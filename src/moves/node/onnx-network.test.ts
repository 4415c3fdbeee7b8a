import { expect, test } from "vitest";
import { splitClauses } from "../clauses.ts";
import { wordFeatures } from "../features.ts";
import { hisLines } from "../his-line.ts";
import { portableSenses } from "../portable.ts";
import { inPlainCode } from "../scorer.ts";
import { inOnnxRuntime } from "./onnx-network.ts";

test.each([
  "Yes.",
  "You sound worn out. I can't promise that, but what would help?",
  "and then he said that nobody would come ".repeat(45),
])("ONNX Runtime gives the logits that plain code gives: %#", async (text) => {
  const clauses = splitClauses(text);
  const features = wordFeatures(clauses, hisLines("Promise me that nobody comes in."));
  const [, plain] = await portableSenses().voter(clauses, features, inPlainCode);
  const [, native] = await portableSenses().voter(clauses, features, inOnnxRuntime);
  expect(native.rows).toBe(clauses.length);
  expect([...native.values]).toEqual([...plain.values].map((logit) => expect.closeTo(logit, 2)));
});
