import { readFileSync } from "node:fs";
import { z } from "zod";
import { parseYaml } from "../../src/base/yaml-document.ts";

const factSchema = z.strictObject({
  by: z.string(),
  answer: z.string(),
  was: z.string().optional(),
  alike: z.boolean().default(false),
  same: z.string(),
  other: z.string(),
});

export interface Question extends Omit<z.infer<typeof factSchema>, "same" | "other"> {
  readonly post: string;
  readonly reworded: boolean;
  readonly heldOut: boolean;
}

const path = new URL("questions.yaml", import.meta.url);

export const QUESTIONS: readonly Question[] = parseYaml(
  readFileSync(path, "utf8"),
  z.array(factSchema),
  path.pathname,
).flatMap(({ same, other, ...fact }, index) =>
  [same, other].map((post) => ({ ...fact, post, reworded: post === other, heldOut: index % 3 !== 0 })),
);
