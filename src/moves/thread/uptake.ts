// Whether a turn takes up his particulars, or could have been said to anybody.
import fitsAnybody from "../../../content/moves/fits-anybody.json" with { type: "json" };
import type { Reading } from "../../spine/moves.ts";
import type { Lessons, TurnToRead } from "../reader-types.ts";
import { remembering } from "../remembering.ts";
import { contentStems } from "../words.ts";

/** A vector of length 1 for what a text means. */
export type Embed = (text: string) => Promise<Float32Array>;
export type UptakeFinder = (
  turn: TurnToRead,
  reading: Reading,
) => Promise<Required<Pick<Reading, "takesUp" | "picksUp">>>;

interface Passage {
  meaning: Float32Array;
  /** The stems of its words, less those that any call has. */
  particulars: Set<string>;
}

const LINES_REMEMBERED = 2000;
const EARLIER_LINES = 12;
/** What each word of his adds to a similarity, for up to two of them. */
const SHARED_WORD = 0.15;
/** A turn loses this share of whatever it has in common with a line that fits anybody, beyond the usual. */
const GENERIC_SHARE = 0.9;
const USUAL_LIKENESS = 0.5;
/** The closeness that shows uptake. Less will do for a reflection that was judged true, and more is asked of old lines. */
const ENOUGH = 0.4;
const TRUE_REFLECTION_EASING = 0.17;
const EARLIER_PENALTY = 0.12;
/** A cue is picked up if the turn is this near to being as close to it as to anything else that he said. */
const CUE_MARGIN = 0.12;
/** This close, it is picked up whatever else the turn takes up too. */
const PLAINLY = 0.6;

const COMMONPLACE: ReadonlySet<string> = new Set(
  contentStems(
    `${fitsAnybody.join(" ")} anybody somebody everybody anyone someone nothing something anything even still ever
    say said ask asked think get go went come came make see look good bad day told keep more much name call`,
  ),
);

function similarity(one: Float32Array, other: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < one.length; at++) sum += (one[at] as number) * (other[at] as number);
  return sum;
}

function closeness(turn: Passage, his: Passage): number {
  const shared = [...turn.particulars].filter((word) => his.particulars.has(word)).length;
  return similarity(turn.meaning, his.meaning) + SHARED_WORD * Math.min(2, shared);
}

/** The words of the turn that listen or ask, where it has other parts too. */
function listeningWords(text: string, { evidence }: Reading): string {
  const aside = evidence.filter(
    ({ move }) => move === "introduction" || move === "apology" || move === "encourager",
  );
  const listens = evidence.filter(({ move }) => /reflection|emotion_label|question/.test(move));
  const rest = aside
    .filter(({ start, end }) => listens.every((other) => other.end <= start || other.start >= end))
    .reduce((words, { text: part }) => words.replace(part, ""), text);
  return listens.length > 0 ? rest : text;
}

export function uptakeFinder({ concerns = [] }: Lessons, embed: Embed): UptakeFinder {
  const passageOf = async (text: string): Promise<Passage> => ({
    meaning: await embed(text),
    particulars: new Set(contentStems(text).filter((word) => !COMMONPLACE.has(word))),
  });
  const recalled = remembering(passageOf, LINES_REMEMBERED);
  let generic: Promise<Float32Array[]> | undefined;

  return async ({ text, previous = "", earlier = [], cues = [] }, reading) => {
    if (previous === "" || contentStems(text).length === 0) return { takesUp: null, picksUp: [] };
    generic ??= Promise.all(fitsAnybody.map(embed));
    const turn = await passageOf(listeningWords(text, reading));
    const likeness = Math.max(...(await generic).map((meaning) => similarity(meaning, turn.meaning)));
    const handicap =
      GENERIC_SHARE * Math.max(0, likeness - USUAL_LIKENESS) -
      (reading.accuracy === "accurate" ? TRUE_REFLECTION_EASING : 0);
    const nearest = async (lines: readonly string[]): Promise<number> =>
      Math.max(
        -1,
        ...(await Promise.all(lines.map(recalled))).map((line) => closeness(turn, line) - handicap),
      );

    const lastCues = cues.filter((cue) => previous.includes(cue.text)).map((cue) => cue.text);
    const toLast = await nearest([previous, ...lastCues]);
    const toEarlier = (await nearest(earlier.slice(-EARLIER_LINES))) - EARLIER_PENALTY;
    const toCues = await Promise.all(
      cues.map(async (cue) => {
        const concern = concerns.find(({ id }) => id === cue.concern);
        const model = concern?.cues.find(({ say }) => say === cue.text)?.pickUp;
        // The author's examples are a trainee's words, so they come close more easily than his own do.
        const toExamples =
          (await nearest([...(model ? [model] : []), ...(concern?.examples ?? [])])) - EARLIER_PENALTY;
        const isLast = lastCues.includes(cue.text);
        const score = Math.max(await nearest([cue.text]), toExamples) - (isLast ? 0 : EARLIER_PENALTY);
        return { concern: cue.concern, isLast, score };
      }),
    );
    const bar = Math.max(ENOUGH, Math.min(PLAINLY, Math.max(toLast, toEarlier) - CUE_MARGIN));
    const picked = toCues.filter(({ score }) => score >= bar).sort((a, b) => b.score - a.score);
    const isLast = picked[0]?.isLast || (toLast >= ENOUGH && toLast >= toEarlier);
    return {
      takesUp: isLast ? "last" : picked.length > 0 || toEarlier >= ENOUGH ? "earlier" : null,
      picksUp: [...new Set(picked.map(({ concern }) => concern))],
    };
  };
}
