import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { z } from "zod";
import { InputError } from "../../base/input-error.ts";
import { packagePath, readTextFile } from "../../base/node/files.ts";
import { parseYaml } from "../../base/yaml-document.ts";
import type { GameEvent } from "../../table/index.ts";
import { type Dice, rollDie } from "../../table/rules/dice.ts";

const MAX_BYTES = 2_000_000;
const SLOT = /\{(\w+)\}/g;
const text = z.string().trim().min(1);
const byCharacter = z.record(text, text).default({});

const exchangeSchema = z.strictObject({ players: byCharacter, aside: byCharacter, gm: text });
type Exchange = z.infer<typeof exchangeSchema>;

const historySchema = z
  .strictObject({
    length: z.int().min(1).max(20_000),
    /** How many exchanges at the end are all filler. */
    quiet: z.int().min(0).default(0),
    exchanges: z.array(exchangeSchema).min(1),
    filler: z.strictObject({
      words: z.record(text, z.array(text).min(1)).default({}),
      scenery: z.array(text).min(1),
      exchanges: z.array(z.tuple([text, text])).min(1),
    }),
  })
  .refine(({ length, quiet, exchanges }) => exchanges.length + quiet <= length, {
    path: ["length"],
    message: "It leaves no room for the exchanges and the quiet ones after them.",
  })
  .refine(({ exchanges }) => exchanges.some(({ players }) => Object.keys(players).length > 0), {
    path: ["exchanges"],
    message: "None has a player's post, so there is nobody to speak the filler.",
  })
  .refine(
    ({ filler: { words, scenery, exchanges } }) =>
      [...[...scenery, ...exchanges.flat()].join("\n").matchAll(SLOT)].every(([, name = ""]) =>
        Object.hasOwn(words, name),
      ),
    { path: ["filler", "words"], message: "The filler uses a {name} that is not among these." },
  );
export type History = z.infer<typeof historySchema>;

/** A path from `folder`, or a shipped id. */
export async function loadHistory(wanted: string, folder = "."): Promise<History> {
  const path = [resolve(folder, wanted), packagePath("content", "bench", "histories", `${wanted}.yaml`)].find(
    existsSync,
  );
  if (!path) throw new InputError(`"${wanted}" is neither a path from ${folder} nor a shipped history.`);
  return parseYaml(await readTextFile(path, MAX_BYTES), historySchema, path);
}

function eventsOf({ players, aside, gm }: Exchange, before: string, after: string): GameEvent[] {
  const asides = Object.entries(aside).map(
    ([author, text]): GameEvent => ({ type: "pause_post", author, text }),
  );
  const isPause = asides.length > 0;
  const pause: GameEvent[] = [
    ...asides,
    { type: "pause_post", author: "gm", text: gm },
    { type: "pause_resolved", next: "resume" },
  ];
  const fiction = isPause ? before : `${before} ${gm} ${after}`;
  return [
    ...Object.entries(players).map(([characterId, text]): GameEvent => ({ type: "post", characterId, text })),
    ...(isPause ? pause : []),
    {
      type: "interaction",
      sceneId: null,
      title: "",
      beats: [
        { type: "fiction", text: fiction },
        { type: "prompt", text: "What do you do?" },
      ],
      handoff: true,
    },
  ];
}

/** The log of a long campaign: the written exchanges, evenly spread among filler. It is the same every time. */
export function pastOf({ length, quiet, exchanges, filler }: History): GameEvent[] {
  const dice: Dice = { seed: 0, drawn: 0, pinned: { duality: [], d20: [] } };
  const any = <Item>(items: readonly Item[]): Item => items[rollDie(dice, items.length) - 1] as Item;
  const speakers = [...new Set(exchanges.flatMap(({ players }) => Object.keys(players)))];
  const written = new Map(
    exchanges.map((exchange, index) => [Math.floor((index * (length - quiet)) / exchanges.length), exchange]),
  );
  return Array.from({ length }, (_, place) => {
    const chosen = new Map(Object.entries(filler.words).map(([name, words]) => [name, any(words)]));
    const filled = (template: string): string => template.replace(SLOT, (_, name) => chosen.get(name) ?? "");
    const [post, reply] = any(filler.exchanges);
    const exchange = written.get(place) ?? {
      players: { [any(speakers)]: filled(post) },
      aside: {},
      gm: filled(reply),
    };
    return eventsOf(exchange, filled(any(filler.scenery)), filled(any(filler.scenery)));
  }).flat();
}
