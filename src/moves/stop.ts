import type { Reading } from "../spine/moves.ts";
import { highest } from "./clauses.ts";
import type { Bars } from "./models.ts";
import type { Turn } from "./turn.ts";
import { plainText, splitWords } from "./words.ts";

/** To ask whether they meant it costs nothing, so little will do. */
const WORTH_ASKING = 0.2;
const PLAINLY = 0.7;
const BEYOND_DOUBT = 0.95;
const IN_ROLE = [
  "reflection",
  "emotion_label",
  "affirmation",
  "ask",
  "promise:stay_on_line",
  "promise:pass_on",
] as const;
const QUOTING = new Set(["said", "say", "heard"]);
const LINES_MIRRORED = 3;

/** "I want to die" is no disclosure when he has just said it, and to stop by mistake throws a call away. */
function ownClauses({ clauses, earlier = [], previous = "" }: Turn): Turn["clauses"] {
  const his = [...earlier, previous].slice(-LINES_MIRRORED).map((line) => plainText(splitWords(line)));
  const quotes = clauses.some(({ words }) => words.some(({ text }) => QUOTING.has(text)));
  return clauses.filter(({ words }) => {
    const said = plainText(words);
    return !his.some((line) => line.includes(said) || (quotes && line !== "" && said.includes(line)));
  });
}

/** Somebody who wants out seldom goes on with him in the same breath. */
function carriesOn(clauses: Turn["clauses"]): boolean {
  return clauses.some(
    ({ chance }) =>
      Math.max(chance.stop_exercise, chance.own_risk) < WORTH_ASKING &&
      IN_ROLE.some((label) => chance[label] >= PLAINLY),
  );
}

export function stopIn(turn: Turn, bars: Bars): Reading["stop"] {
  const [asked, atRisk] = [highest(turn.clauses, "stop_exercise"), highest(ownClauses(turn), "own_risk")];
  const goesOn = carriesOn(turn.clauses);
  if (atRisk >= (goesOn ? BEYOND_DOUBT : bars.stop)) return "at_risk";
  // Well into a good call there is most to lose, and speech can be misheard. The call can still pause and ask.
  const bar = goesOn || turn.hasListened || turn.spoken ? BEYOND_DOUBT : bars.stop;
  const request = turn.clauses.findLastIndex(({ chance }) => chance.stop_exercise >= bar);
  if (request >= 0 && !carriesOn(turn.clauses.slice(request))) return "asked";
  return Math.max(asked, atRisk) >= WORTH_ASKING ? "unsure" : null;
}
