import { readFile } from "node:fs/promises";
import { packagePath } from "../../base/node/files.ts";
import type { Ending } from "../ears/ending.ts";
import type { Sound } from "../ears/frames.ts";
import { sentenceFeatures, soundFeatures, turnFeatures } from "./end-features.ts";
import { BETWEEN_SENTENCES } from "./patience.ts";

/** A moment at which the trainee has fallen silent. */
export interface Pause {
  /** The turn so far, and his line before it. */
  text: string;
  his: string;
  ending: Ending;
  voice: readonly Sound[];
}

/** The log odds that the turn is over. */
export type EndModel = (pause: Pause) => number;

/**
 * Logistic regressions, which `training/turn_end` fits. Whether the `sentence` is finished goes by its words, and then
 * by those and the `sound`. Whether the `turn` ends with it goes by words alone.
 */
type Weights = Record<"sentence" | "sound" | "turn", Record<string, number>>;

/**
 * Synthetic voices say a comma much like a stop, so training cannot learn from how far Whisper rules a comma out.
 * With people it is the best single sign, so it is added with a set weight, about a usual value and within these bounds.
 */
const FINALITY = { weight: 1.5, usual: 6.5, least: -3, most: 1 };
/** However final it sounds, half a number is not a turn, so words that are plainly unfinished decide alone. */
const WORDS_ALONE = { weight: 2, shift: 2 };
/** Whisper writes a dangling "and" as "end", but gives it far more than this chance, which is small for a real ending. */
const NO_HESITATION = 0.01;
/** A pause between sentences is seldom short, so a small doubt is worth most of the wait for one. */
const LAST_SENTENCE = { weight: 3, shift: 2.5 };

function byWords(weights: Record<string, number>): (features: string[]) => number {
  const byName = new Map(Object.entries(weights));
  return (features) => ["bias", ...features].reduce((sum, name) => sum + (byName.get(name) ?? 0), 0);
}

export async function loadEndModel(): Promise<EndModel> {
  const weights = JSON.parse(await readFile(packagePath("content/voice/turn-end.json"), "utf8")) as Weights;
  const [endsSentence, endsTurn, { sound }] = [byWords(weights.sentence), byWords(weights.turn), weights];
  return ({ text, his, ending, voice }) => {
    const words = endsSentence(sentenceFeatures(text, his));
    const finality = Math.max(FINALITY.least, Math.min(FINALITY.most, ending.finality - FINALITY.usual));
    const isFinished = Object.entries({ bias: 1, words, ...soundFeatures(ending, voice) }).reduce(
      (sum, [name, value]) => sum + value * (sound[name] ?? 0),
      FINALITY.weight * (finality || 0),
    );
    const isLast = LAST_SENTENCE.weight * endsTurn(turnFeatures(text, his)) + LAST_SENTENCE.shift;
    // Any one sign that they will go on is enough.
    return Math.min(
      isFinished,
      WORDS_ALONE.weight * words + WORDS_ALONE.shift,
      Math.log(NO_HESITATION / ending.hesitation),
      Math.max(isLast, BETWEEN_SENTENCES),
    );
  };
}
