import { isContentWord, splitWords } from "../../moves/words.ts";
import { truthOf } from "../../scenario/truths.ts";
import { isTold } from "../../spine/facts.ts";
import { movesOf } from "../../spine/moves.ts";
import { type TurnOf, turnsBy } from "../../spine/state.ts";
import type { Scene } from "../actor.ts";
import type { Pool, Repertoire } from "./repertoire.ts";

const POINTS_BACK = new Set(["he", "him", "his", "she", "her", "it", "that", "they", "them", "why"]);
const ASKS_ONLY = new Set(["tell", "say", "more", "little"]);
/** A question with more content words than this brings a subject of its own. */
const FOLLOW_UP_WORDS = 1;

export interface Subject {
  replies: Pool;
  /** What trainees say about a topic; none for a fact that he has told. */
  examples: readonly string[];
}

/** How many content words a question has besides its pointer to what he just said; null without a pointer. */
function wordsBesidePointer(question: string): number | null {
  const words = splitWords(question).map((word) => word.text);
  return words.some((word) => POINTS_BACK.has(word))
    ? words.filter((word) => isContentWord(word) && !ASKS_ONLY.has(word)).length
    : null;
}

/** The lines that say more about whatever he spoke of last. */
function lastSubject({ scenario, state }: Scene, repertoire: Repertoire): Subject | undefined {
  const last = turnsBy(state, "character").at(-1);
  if (!last) return undefined;
  const spokeFrom = (pool: NonNullable<Pool>): boolean => repertoire.drewOn(pool, last.n);
  const truth = scenario.facts
    .filter(({ id }) => isTold(state, id))
    .map((fact) => truthOf(fact, state.seed))
    .find(({ tell, again }) => spokeFrom(tell) || spokeFrom(again));
  return truth
    ? { replies: truth.again, examples: [] }
    : scenario.topics.find(({ replies }) => spokeFrom(replies));
}

/** His lines on what the trainee's turn is about, if it is about anything that he has lines for. */
export function subjectOf(
  scene: Scene,
  repertoire: Repertoire,
  turn: TurnOf<"trainee">,
  asked: boolean,
): Subject | undefined {
  const { reading, text } = turn.event;
  const moves = movesOf(reading);
  const onlyEncourages = moves.length === 1 && moves[0] === "encourager";
  if (onlyEncourages) return undefined;
  const topic = scene.scenario.topics.find(({ id }) => id === reading.topics[0]);
  const ownWords = asked ? wordsBesidePointer(text) : null;
  if (ownWords === null || ownWords > FOLLOW_UP_WORDS) return topic;
  const last = lastSubject(scene, repertoire);
  // The reader has only pronouns to go on in "what was he like?", so there his own last words decide.
  if (ownWords === 0) return last && repertoire.fresh(last.replies) ? last : topic;
  // "How bad is it?" goes on with a fact, but "is he tall?" seldom goes on with a topic.
  return topic ?? (last?.examples.length === 0 ? last : undefined);
}
