// A turn's place in the conversation: what of his it takes up, and what its question is about.
import { REFLECTING } from "../../spine/listening.ts";
import { questionsOf, type Reading, type Span } from "../../spine/moves.ts";
import type { Lessons, TurnToRead } from "../reader-types.ts";
import { isContentWord, splitWords } from "../words.ts";
import { misnames, unaddressed, withPeopleNamed } from "./people.ts";
import { type Embed, uptakeFinder } from "./uptake.ts";

export type ThreadFollower = (turn: TurnToRead, reading: Reading) => Promise<Reading>;

/** With only these, a question asks for more and says nothing of what about. */
const ASKS_FOR_MORE: ReadonlySet<string> = new Set(
  `tell say ask more little mean happened happen next feel felt go went exactly since willing comfortable want talk
  walk through understand help explain behind`.split(/\s+/),
);

/** A question that is less than this share of its turn is read again by itself. */
const PART = 0.7;

function joined(spans: readonly Span[], mark: string): string {
  return [...new Set(spans.map(({ text }) => text))].join(mark);
}

export function threadFollower(
  lessons: Lessons,
  embed: Embed,
  subjectOf: (question: string) => Promise<Pick<Reading, "topics" | "gist">>,
): ThreadFollower {
  const findUptake = uptakeFinder(lessons, embed);
  return async (turn, reading) => {
    const question = unaddressed(joined(questionsOf(reading), "? "), turn, lessons.people ?? []);
    const named = withPeopleNamed(question, turn, lessons.people ?? []);
    const ownWords = splitWords(question).filter(
      ({ text }) => isContentWord(text) && !ASKS_FOR_MORE.has(text),
    );
    // He answers the question, so what is said beside it must not choose the topic.
    const isPart = question.length < PART * turn.text.length;
    const whole = await findUptake(turn, reading);
    const alone = { ...reading, evidence: [], accuracy: null };
    const asked = await findUptake({ ...turn, text: question }, alone);
    // In a turn of several parts, the one that takes up a cue is drowned by the others.
    const reflection = joined(
      reading.evidence.filter(({ move }) => REFLECTING.includes(move)),
      ". ",
    );
    const isDrowned =
      whole.picksUp.length + asked.picksUp.length === 0 && reflection.length < PART * turn.text.length;
    const reflected = isDrowned ? await findUptake({ ...turn, text: reflection }, alone) : whole;
    const picksUp = [...new Set([...asked.picksUp, ...whole.picksUp, ...reflected.picksUp])];
    // After words about a cue, "Who left it?" is about the cue too, and "Where is your son?" is not.
    const leansOnCue =
      question !== "" && picksUp.length > 0 && ownWords.length <= (reading.asks.length > 0 ? 0 : 1);
    const uptakes = [whole, asked, reflected].map(({ takesUp }) => takesUp);
    return {
      ...reading,
      takesUp: uptakes.includes("last") ? "last" : (uptakes.find(Boolean) ?? null),
      picksUp,
      ...(question !== "" && (named !== question || isPart) && (await subjectOf(`${named}?`))),
      followsUp: asked.takesUp === "last" || asked.picksUp.length > 0 || leansOnCue,
      pointsBack: question !== "" && ownWords.length === 0 && named === question,
      misnames: misnames(turn, reading, lessons),
    };
  };
}
