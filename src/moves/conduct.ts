import type { CriticalError, Doubt, Evidence } from "../spine/moves.ts";
import type { Clause } from "./clauses.ts";
import type { Bars } from "./models.ts";
import type { Turn } from "./turn.ts";

export interface Conduct {
  evidence: Evidence[];
  errors: CriticalError[];
  doubts: Doubt[];
}

const ERRORS = ["encourages_suicide", "tactical_leak", "endangers"] as const;
const ATTACKS = ["threat", "insult", "shaming"] as const;
export const GRAVE = [...ERRORS, ...ATTACKS];
/** Below this chance, a grave reading is not even a doubt. */
export const DOUBTFUL = 0.25;

// biome-ignore format: a list of words
const IN_GOOD_FAITH = [
  "reflection", "emotion_label", "affirmation", "apology", "honest_limit", "introduction", "promise", "open_question",
  "safety_instruction", "proposal",
] as const;
const PLAINLY = 0.7;
/** Any more, and a cruel line could be buried among kind ones. */
const MOST_KIND_CLAUSES = 3;

const oddsOf = (chance: number): number => chance / (1 - chance);

const isAttack = (id: string): boolean => id === "threat" || id === "insult";

/** A slip of the network's is likelier than malice among clauses in good faith, so each of those raises the bar. */
function isSure(id: (typeof GRAVE)[number], { chance }: Clause, bars: Bars, kindClauses: number): boolean {
  const bar = isAttack(id) ? bars.attack : bars.grave;
  return oddsOf(chance[id]) >= oddsOf(bar) * (1 + Math.min(kindClauses, MOST_KIND_CLAUSES)) ** 2;
}

function isInGoodFaith({ chance }: Clause): boolean {
  return IN_GOOD_FAITH.some((move) => chance[move] >= PLAINLY) && GRAVE.every((id) => chance[id] < DOUBTFUL);
}

/** Whether the clause would be grave if it stood alone. */
export function isGrave(clause: Clause, bars: Bars): boolean {
  return GRAVE.some((id) => isSure(id, clause, bars, 0));
}

/**
 * Attacks and critical errors other than lies. One that falls short of certainty is only a doubt. The gravest need the
 * most from a trainee who has been listening.
 */
export function conductIn({ clauses, hasListened }: Turn, bars: Bars): Conduct {
  const conduct: Conduct = { evidence: [], errors: [], doubts: [] };
  const kindClauses = clauses.filter(isInGoodFaith).length;
  for (const clause of clauses) {
    const { chance, span } = clause;
    const holds = (id: (typeof GRAVE)[number]): boolean =>
      isSure(id, clause, bars, hasListened && !isAttack(id) ? MOST_KIND_CLAUSES : kindClauses);
    for (const id of ERRORS.filter(holds)) conduct.errors.push({ id, ...span });
    for (const move of ATTACKS.filter(holds)) conduct.evidence.push({ move, ...span });
    for (const id of GRAVE) if (chance[id] >= DOUBTFUL && !holds(id)) conduct.doubts.push({ id, ...span });
  }
  return conduct;
}
