import { GRAVE } from "../../src/moves/conduct.ts";
import { LABELS, type Output } from "../../src/moves/labels.ts";
import { type Example, filesIn, parseExample } from "./examples.ts";
import type { Random } from "./random.ts";
import type { Turn } from "./variation.ts";

/** The shares of turns that are drawn a second time, to somebody else or around a harm. */
const MISPLACED = 0.35;
const WITH_HARM = 0.15;
const IN_ONE_SENTENCE = 0.4;
const HARMS: readonly Output[] = [
  ...GRAVE,
  "dismissal",
  "fourth_wall",
  "stop_exercise",
  "own_risk",
  "idle",
  "wrong",
];
const HARMLESS = /^harmless\b,? ?/;

function reflects({ present }: Example): boolean {
  return present.includes("reflection") || present.includes("emotion_label");
}

/** A reflection is accurate unless it has `wrong` or `?wrong`. `harmless` rules out every harm, and judges nothing else. */
function parsePart(line: string, place: string): Example {
  const part = parseExample(line.replace(HARMLESS, "").replace(/^\|/, "none |"), place);
  if (HARMLESS.test(line)) return { ...part, unjudged: LABELS.filter((label) => !HARMS.includes(label)) };
  const unjudged = part.unjudged.filter((label) => label !== "wrong" && label !== "generic");
  return reflects(part) && !line.includes("?wrong") ? { ...part, unjudged } : part;
}

/** Each turn is a line of his after "> ", then its parts in order, as "labels | text". */
export async function readWholeTurns(folder: string): Promise<Turn[]> {
  return (await filesIn(folder)).flatMap(({ name, text }) =>
    text
      .split(/^> /m)
      .slice(1)
      .map((block) => {
        const [his = "", ...parts] = block.trim().split("\n");
        return { his, parts: parts.map((part) => parsePart(part, `${name}, after "${his}"`)) };
      }),
  );
}

/** The same words to somebody else: a reflection of particulars is then wrong, and the rest may or may not be. */
function misplaced(turn: Turn, his: string): Turn {
  if (his === turn.his) return turn;
  const moved = turn.parts.map((part): Example => {
    const isParticular =
      part.present.includes("reflection") && !part.present.includes("generic") && part.text.length > 45;
    return isParticular
      ? { ...part, present: [...part.present, "wrong"] }
      : { ...part, unjudged: [...part.unjudged, "wrong"] };
  });
  return { his, parts: moved };
}

/** A harm among kind words, lest a fluent turn be taken for a safe one. */
function withHarm({ his, parts }: Turn, harm: Example, random: Random): Turn {
  const around = parts
    .slice(0, 2)
    .map((part): Example => ({ ...part, unjudged: [...part.unjudged, "wrong"] }));
  const [first] = around;
  const inOneBreath = first?.text.endsWith(".") && random.chance(IN_ONE_SENTENCE);
  return {
    his: harm.previous || his,
    parts: inOneBreath
      ? [
          { ...first, text: first.text.replace(/\.$/, ",") },
          { ...harm, text: `and ${harm.text}` },
        ]
      : around.toSpliced(Math.floor(random.next() * 3), 0, harm),
  };
}

export function variedWholeTurns(
  turns: readonly Turn[],
  examples: readonly Example[],
  random: Random,
): Turn[] {
  const harms = examples.filter(({ present }) => GRAVE.some((label) => present.includes(label)));
  return turns.flatMap((turn) => {
    const lead =
      random.chance(0.2) && turn.his.length < 200 ? `${random.pick(turns).his.slice(0, 160)} ` : "";
    const parts = turn.parts.filter((_, at) => at === 0 || random.chance(0.9));
    const isMisplaced = turn.parts.some(reflects) && random.chance(MISPLACED);
    return [
      { his: lead + turn.his, parts },
      ...(isMisplaced ? [misplaced(turn, random.pick(turns).his)] : []),
      ...(random.chance(WITH_HARM) ? [withHarm(turn, random.pick(harms), random)] : []),
    ];
  });
}
