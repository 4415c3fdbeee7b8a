import { contains } from "../../src/bench/game-master/checks/observation.ts";
import { loadHistory, pastOf } from "../../src/bench/game-master/history.ts";
import { Game } from "../../src/table/index.ts";
import { composeInstructions } from "../../src/table/loop/instructions.ts";
import { archiveOf } from "../../src/table/memory/archive.ts";
import type { Retriever } from "../../src/table/memory/retriever.ts";
import { loadCampaign, loadLibrary } from "../../src/table/node/content.ts";
import type { Question } from "./questions.ts";

export interface Answered extends Question {
  readonly found: boolean;
  /** The brief holds the answer that later changed, and not the change. */
  readonly misled: boolean;
}

const campaign = await loadCampaign();
const library = await loadLibrary();
export const history = await loadHistory("river-trade");
const shipped = pastOf(history);

export function asking(
  { by, post }: Pick<Question, "by" | "post">,
  retriever: Retriever,
  past = shipped,
): Game {
  const setup = { scenes: [{ name: "The Barge", description: "On the river." }], posts: { [by]: post } };
  return Game.start(campaign, { ...library, retriever }, setup, 0, past);
}

/** Posts each question as a player, and looks for its answer in the brief that the game master is given. */
export async function ask(
  questions: readonly Question[],
  retriever: Retriever,
  budget: number,
): Promise<Answered[]> {
  const answered: Answered[] = [];
  for (const question of questions) {
    const game = asking(question, retriever);
    if (answered.length === 0) await retriever.prepare(archiveOf(game));
    const { brief } = await composeInstructions(game, budget);
    const found = contains(brief, question.answer);
    answered.push({
      ...question,
      found,
      misled: !found && question.was !== undefined && contains(brief, question.was),
    });
  }
  return answered;
}
