import { Hono } from "hono";
import { z } from "zod";
import { MAX_TURN_CHARACTERS } from "../../call/limits.ts";
import type { Lessons } from "../../moves/reader-types.ts";
import { bearerOf, isSameSecret } from "../credentials.ts";
import { LIMITS } from "../limits.ts";
import { bodyOf, limitBody, Refusal } from "../refusal.ts";
import type { Services } from "../services.ts";

/** How many scenarios' lessons are kept ready. */
const KEPT = 16;

const sentences = z.array(z.string());
const group = z.object({ id: z.string(), examples: sentences });
const line = z.looseObject({ say: z.string(), pickUp: z.string().optional() });
const request = z.object({
  /** The caller's name for the lessons, so that it need send them only once. */
  lessonsId: z.string().max(128),
  lessons: z
    .object({
      dispatch: z.string(),
      facts: z.array(
        z.object({ id: z.string(), asks: sentences, vagueAsks: sentences, is: z.string().optional() }),
      ),
      promises: z.array(
        group.extend({
          deliverable: z.boolean(),
          refers: z.boolean().optional(),
          decision: z.object({ approved: z.boolean() }).optional(),
        }),
      ),
      topics: z.array(group),
      untruths: z.array(group),
      requests: z.array(group.extend({ isStep: z.boolean().optional() })),
      concerns: z.array(group.extend({ cues: z.array(line), opens: z.array(line).optional() })),
      people: z.array(
        z.looseObject({ called: z.string(), pronoun: z.enum(["he", "she"]), words: sentences }),
      ),
    })
    .optional(),
  turn: z.looseObject({
    text: z.string().max(MAX_TURN_CHARACTERS),
    previous: z.string().optional(),
    earlier: sentences.optional(),
    sought: z.string().optional(),
    cues: z.array(z.object({ concern: z.string(), text: z.string() })).optional(),
    told: sentences.optional(),
    news: sentences.optional(),
    done: sentences.optional(),
    isPlanning: z.boolean().optional(),
    hasListened: z.boolean().optional(),
    spoken: z.boolean().optional(),
  }),
});

/** Lends this server's reader to a Worker that holds its key. Nothing that is read here is stored. */
export function readingRoutes({ settings, readers }: Services): Hono {
  const kept = new Map<string, Lessons>();
  return new Hono().post(
    "/",
    async (c, next) => {
      if (!settings.readerKey)
        throw new Refusal(503, "not_configured", "This server lends no reader. Set PARLEY_READER_KEY.");
      if (!(await isSameSecret(bearerOf(c), settings.readerKey)))
        throw new Refusal(401, "wrong_key", "This needs PARLEY_READER_KEY, as Authorization: Bearer KEY.");
      await next();
    },
    limitBody(LIMITS.historyBytes),
    async (c) => {
      const { lessonsId, lessons: sent, turn } = await bodyOf(c, request);
      const lessons = kept.get(lessonsId) ?? (sent satisfies Required<Lessons> | undefined);
      if (!lessons) throw new Refusal(409, "unknown_lessons", "Send the request again with `lessons`.");
      kept.delete(lessonsId);
      kept.set(lessonsId, lessons);
      if (kept.size > KEPT) kept.delete(kept.keys().next().value as string);
      return c.json(await (await readers(lessons)).read(turn));
    },
  );
}
