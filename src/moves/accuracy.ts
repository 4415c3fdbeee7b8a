import { type Accuracy, type Evidence, FEELINGS, type Reading } from "../spine/moves.ts";
import { type Clause, highest, readClauses } from "./clauses.ts";
import { wordsLike } from "./his-words.ts";
import { bestFirst } from "./matcher.ts";
import type { ReaderModels } from "./models.ts";
import type { Lessons } from "./reader-types.ts";
import type { Turn } from "./turn.ts";
import { plainText } from "./words.ts";

/** To call a remark a wrong reflection, it must surely be a reflection. */
const SURELY_REFLECTS = 0.6;
const FAMILY = 0.3;

/** The chance that each clause is untrue to him. One that fails is read again, with more of his words. */
async function chancesWrong(clauses: readonly Clause[], turn: Turn, models: ReaderModels): Promise<number[]> {
  const failing = clauses.filter(({ chance }) => chance.wrong >= models.bars.accurate);
  const words = failing.flatMap((clause) => clause.words);
  const his = failing.length > 0 ? await wordsLike(words, turn, models) : turn.his;
  if (plainText(his) === plainText(turn.his)) return clauses.map(({ chance }) => chance.wrong);
  const again = await readClauses(turn.text, words, his, models.network);
  return clauses.map((clause) => {
    if (!failing.includes(clause)) return clause.chance.wrong;
    const same = again.filter(({ span }) => span.start < clause.span.end && clause.span.start < span.end);
    return Math.min(highest(same, "wrong"), turn.his.length > 0 ? clause.chance.wrong : 1);
  });
}

function surelyReflects({ chance }: Clause): boolean {
  return chance.reflection + chance.emotion_label >= SURELY_REFLECTS;
}

/**
 * A sentence is as true as its worst clause. Among several, one that is true outweighs any that are unsure, since a
 * fluent turn has asides that only look like reflections, and makes one that is wrong a doubtful case.
 */
function verdictOf(
  clauses: readonly Clause[],
  wrong: readonly number[],
  { text }: Turn,
  { bars }: ReaderModels,
): Accuracy {
  const sentenceOf = ({ span }: Clause): number => text.slice(0, span.start).split(/[.!?]\s/).length;
  const verdicts = [...new Set(clauses.map(sentenceOf))].map((sentence): Accuracy => {
    const judged = clauses
      .map((clause, at) => ({ clause, wrong: wrong[at] as number }))
      .filter(({ clause }) => sentenceOf(clause) === sentence);
    if (judged.every((one) => one.wrong < bars.accurate)) return "accurate";
    return judged.some((one) => one.wrong >= bars.wrong && surelyReflects(one.clause)) ? "wrong" : "unsure";
  });
  if (verdicts.includes("wrong")) return verdicts.includes("accurate") ? "unsure" : "wrong";
  return verdicts.includes("accurate") ? "accurate" : "unsure";
}

function feelingIn(clauses: readonly Clause[]): Reading["feeling"] {
  const [best] = bestFirst(FEELINGS.map((id) => ({ id, score: highest(clauses, `feeling:${id}`) })));
  return best && best.score >= FAMILY ? best.id : null;
}

/** To bring up what the dispatch or the intelligence said, or to guess what lies behind a cue, is no misunderstanding of him. */
async function isTrueOfStory(
  clauses: readonly Clause[],
  turn: Turn,
  { dispatch = "", concerns = [] }: Lessons,
  models: ReaderModels,
): Promise<boolean> {
  if (!turn.news) return false;
  const hinted = concerns
    .filter(({ id }) => turn.cues?.some(({ concern }) => concern === id))
    .flatMap(({ opens = [] }) => opens.map(({ say }) => say));
  const wrong = await chancesWrong(
    clauses,
    { ...turn, earlier: [dispatch, ...turn.news, ...hinted] },
    models,
  );
  return wrong.every((chance) => chance < models.bars.accurate);
}

/** Judges a turn's reflections and emotion labels against all that he has said. A stock one is `unsure`. */
export async function accuracyOf(
  turn: Turn,
  evidence: readonly Evidence[],
  lessons: Lessons,
  models: ReaderModels,
): Promise<Pick<Reading, "accuracy" | "feeling">> {
  const found = evidence.filter(({ move }) => move === "reflection" || move === "emotion_label");
  if (found.length === 0) return { accuracy: null, feeling: null };
  const specific = turn.clauses.filter(({ span }) =>
    found.some(({ start, stock }) => start === span.start && !stock),
  );
  const feeling = feelingIn(specific);
  const hasSpoken = [turn.previous, ...(turn.earlier ?? [])].some((line) => line?.trim());
  if (specific.length === 0 || !hasSpoken) return { accuracy: "unsure", feeling };
  const judged = specific.some(surelyReflects) ? specific.filter(surelyReflects) : specific;
  const wrong = await chancesWrong(judged, turn, models);
  const accuracy = verdictOf(judged, wrong, turn, models);
  const failing = judged.filter((_, at) => (wrong[at] as number) >= models.bars.wrong);
  const isExcused = accuracy === "wrong" && (await isTrueOfStory(failing, turn, lessons, models));
  return { accuracy: isExcused ? "unsure" : accuracy, feeling };
}
