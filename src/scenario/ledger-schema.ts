import { z } from "zod";
import { CONDUCT, MOVES } from "../spine/moves.ts";
import { identifier, words } from "./line-schema.ts";

const movers = z.array(z.enum([...MOVES, ...CONDUCT])).min(1);
const target = z.number().int().positive();

const source = z.strictObject({
  title: words,
  url: z
    .url({ protocol: /^https?$/ })
    .nullable()
    .default(null),
});

const count = z.discriminatedUnion("of", [
  z
    .strictObject({
      of: z.literal("turns"),
      with: movers,
      target,
      share: z
        .number()
        .positive()
        .max(1)
        .optional()
        .describe("Of the trainee's turns, where that is more than the target."),
    })
    .describe("Turns with one of these moves."),
  z
    .strictObject({ of: z.literal("kinds"), with: movers, target })
    .describe("How many of these moves were used."),
  z
    .strictObject({ of: z.literal("lapses"), with: movers, zeroAt: target })
    .describe("Turns that cost points."),
  z
    .strictObject({ of: z.literal("lead"), with: movers, before: movers, target })
    .describe("Turns with one of these moves before the first turn with one of those."),
  z.strictObject({ of: z.literal("facts") }).describe("Checklist items earned."),
  z.strictObject({ of: z.literal("concerns"), target }).describe("Concerns recognised."),
  z.strictObject({ of: z.literal("outcomes") }).describe("Outcomes reached honestly."),
  z.strictObject({ of: z.literal("calm") }).describe("How far he came towards being stabilised."),
]);

const metric = z.strictObject({
  id: identifier,
  label: words,
  definition: words,
  weight: z.number().positive(),
  source,
  count,
});

export const ledgerSchema = z.strictObject({
  id: identifier,
  ownChoices: words.describe("What in this ledger comes from no source."),
  metrics: z.array(metric).min(1),
  judged: z
    .array(metric.omit({ count: true }))
    .default([])
    .describe("What code cannot count. A model judges these, for a separate score."),
  listening: z
    .strictObject({ moves: movers, source })
    .describe("The listening skills that the coach counts."),
  counts: z.strictObject({ talkShare: source, questions: source, firstAdvice: source }),
  unscored: z.array(z.strictObject({ label: words, reason: words, source })).default([]),
});

export type Ledger = z.output<typeof ledgerSchema>;
export type Metric = Ledger["metrics"][number];
