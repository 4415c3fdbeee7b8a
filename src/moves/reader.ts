import { type Evidence, emptyReading, type Reading, SCREENING_TOPICS } from "../spine/moves.ts";
import { accuracyOf } from "./accuracy.ts";
import { answerIn } from "./answers.ts";
import { type Clause, highest, readClauses } from "./clauses.ts";
import { conductIn } from "./conduct.ts";
import { evidenceIn, LIKELY } from "./evidence.ts";
import { gistIn } from "./gists.ts";
import { wordsBefore } from "./his-words.ts";
import { liesIn } from "./lies.ts";
import { limitsIn } from "./limits.ts";
import { rememberedMeaning } from "./matcher.ts";
import type { ReaderModels } from "./models.ts";
import { promisesIn } from "./promises.ts";
import type { Lessons, Reader, ReaderSource, TurnToRead } from "./reader-types.ts";
import { withRecitalMarked } from "./recital.ts";
import { requestsIn } from "./requests.ts";
import { stopIn } from "./stop.ts";
import { prepareStory } from "./story.ts";
import { subjectFinder } from "./subjects.ts";
import { threadFollower } from "./thread/thread.ts";
import type { Turn } from "./turn.ts";
import { verbatimExamples } from "./verbatim.ts";
import { splitWords } from "./words.ts";

/** He would answer a question about his life with his thoughts of death. */
const ASKS_ABOUT_SUICIDE = 0.65;
/** These two cost the trainee. */
const IDLE = 0.7;
const SETS_DEADLINE = 0.6;

function signalsIn(
  clauses: readonly Clause[],
): Pick<Reading, "asksAboutSuicide" | "screens" | "idle" | "deadline"> {
  const screening = clauses.filter(({ chance }) => chance.suicide_question >= ASKS_ABOUT_SUICIDE);
  const mentions = highest(clauses, "mentions_deadline") >= LIKELY ? "mentions" : null;
  return {
    asksAboutSuicide: screening.length > 0,
    screens: SCREENING_TOPICS.filter((topic) => highest(screening, `screen:${topic}`) >= LIKELY),
    idle: highest(clauses, "idle") >= IDLE,
    deadline: highest(clauses, "sets_deadline") >= SETS_DEADLINE ? "sets" : mentions,
  };
}

async function prepare(lessons: Lessons, models: ReaderModels): Promise<Reader> {
  const story = await prepareStory(lessons, models);
  const withVerbatim = verbatimExamples(lessons);
  const subjects = await subjectFinder(lessons, models);

  async function read(given: TurnToRead): Promise<Reading> {
    const words = splitWords(given.text);
    if (words.length === 0) return emptyReading(models.name);
    const his = await wordsBefore(given, models);
    const clauses = withVerbatim(await readClauses(given.text, words, his, models.network));
    const turn: Turn = { ...given, his, clauses, answer: answerIn(clauses) };
    const conduct = conductIn(turn, models.bars);
    const lies = await liesIn(clauses, story);
    // A lie is not a false promise as well.
    const honest = clauses.filter(({ span }) => lies.errors.every(({ start }) => start !== span.start));
    const { promises, doubts } = await promisesIn({ ...turn, clauses: honest }, story);
    const { declining, ids, takesBack } = await limitsIn(turn, promises.length > 0, story);
    const evidence: Evidence[] = [
      ...evidenceIn(clauses, models.bars),
      ...conduct.evidence,
      ...declining.map(({ span }): Evidence => ({ move: "honest_limit", ...span })),
      ...promises.map(({ start, end, text }): Evidence => ({ move: "promise", start, end, text })),
    ];
    // "Yes, but I can't promise it" agrees to nothing.
    const isHedged = turn.answer === "yes" && declining.length > 0;
    const gist = await gistIn(turn.text, evidence, models);
    const requests = await requestsIn(turn, story);
    return {
      reader: models.name,
      evidence: evidence.sort((one, other) => one.start - other.start),
      promises,
      limits: ids,
      takesBack,
      answer: isHedged ? null : turn.answer,
      ...(await subjects.inTurn(turn, requests.clauses)),
      gist,
      asksToRepeat: gist === "missed_it" || highest(clauses, "say_again") >= LIKELY,
      stop: stopIn(turn, models.bars),
      ...(await accuracyOf(turn, evidence, lessons, models)),
      errors: [...conduct.errors, ...lies.errors],
      doubts: [...conduct.doubts, ...lies.doubts, ...doubts],
      requests: requests.ids,
      ...signalsIn(clauses),
    };
  }
  const follow = threadFollower(
    lessons,
    (text) => rememberedMeaning(text, models.encode),
    async (question) => ({
      topics: await subjects.topicsOf(question),
      gist: await gistIn(question, [], models),
    }),
  );
  return {
    name: models.name,
    read: async (turn) => withRecitalMarked(await follow(turn, await read(turn)), turn, lessons),
  };
}

export function readersWith(models: () => ReaderModels): ReaderSource {
  const prepared = new WeakMap<Lessons, Promise<Reader>>();
  return (lessons) => {
    const reader = prepared.get(lessons) ?? prepare(lessons, models());
    prepared.set(lessons, reader);
    return reader;
  };
}
