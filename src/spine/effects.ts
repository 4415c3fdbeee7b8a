import type { MoverId } from "./moves.ts";
import type { Mood, Rules } from "./rules.ts";
import type { Effect, EffectNote, State } from "./state.ts";

/** A mover that a turn set off. */
export interface Trigger {
  mover: MoverId;
  stock?: boolean;
  repeated?: boolean;
  /** Why a calming move pays only a part. */
  discount?: keyof typeof DISCOUNTS;
  /** It shows that he was heard in particular, which wears out more slowly. */
  specific?: boolean;
  /** It is a harm that came with a sign of care, so it costs half and spoils nothing. */
  softened?: boolean;
}

export const DISCOUNTS = { unsure: 0.5, generic: 0.25, idle: 0, doubted: 0 } satisfies Partial<
  Record<EffectNote, number>
>;

/** Moves that leave him deaf to whatever kind thing came with them. */
const SPOILERS: readonly MoverId[] = [
  "directive",
  "dismissal",
  "threat",
  "insult",
  "fourth_wall",
  "shaming",
  "critical_error",
  "time_pressure",
  "wrong_reflection",
];
/** A turn with this many calming moves, and nothing of his in it, is a recital: it pays half, and spends all of them. */
const STUFFED_FROM = 5;
const STOCK_TOLERATED = 3;

export function tenths(value: number): number {
  return Math.round(value * 10) / 10 || 0;
}

/** One measure of how much good an effect did; negative for harm. */
export function benefit({ agitation, trust }: Mood): number {
  return trust - agitation;
}

/** A mover at a share of its full strength, for what is paid beside a turn's best move. */
export function effectOf(rules: Rules, mover: MoverId, share: number = 1): Effect {
  const { agitation, trust } = rules.movers[mover] ?? { agitation: 0, trust: 0 };
  return scaled({ mover, agitation, trust, note: null }, share, null);
}

function scaled(effect: Effect, factor: number, note: Effect["note"]): Effect {
  return {
    ...effect,
    agitation: tenths(effect.agitation * factor),
    trust: tenths(effect.trust * factor),
    note,
  };
}

/** Stock phrases pay half at first. After a few he hears them for what they are, whatever their kind. */
function stockShare(rules: Rules, state: State): number {
  const heard = state.turns.filter(({ effects }) => effects.some(({ note }) => note === "stock")).length;
  return rules.diminishing ** Math.max(0, heard + 1 - STOCK_TOLERATED) / 2;
}

function effectAlone(rules: Rules, state: State, trigger: Trigger): { effect: Effect; calming: boolean } {
  const { mover } = trigger;
  const { agitation, trust, backfires } = rules.movers[mover] ?? { agitation: 0, trust: 0 };
  if (backfires && state.trust < backfires.belowTrust) {
    const effect: Effect = {
      mover,
      agitation: backfires.agitation,
      trust: backfires.trust,
      note: "backfired",
    };
    return { effect, calming: false };
  }
  const full: Effect = { mover, agitation, trust, note: null };
  if (benefit(full) <= 0)
    return { effect: trigger.softened ? scaled(full, 0.5, "softened") : full, calming: false };
  if (trigger.repeated) return { effect: scaled(full, 0, "repeated"), calming: true };

  const worn = rules.diminishing ** ((state.uses[mover] ?? 0) / (trigger.specific ? 2 : 1));
  if (trigger.discount)
    return { effect: scaled(full, worn * DISCOUNTS[trigger.discount], trigger.discount), calming: true };
  const effect = trigger.stock
    ? scaled(full, worn * stockShare(rules, state), "stock")
    : scaled(full, worn, worn < 1 ? "diminished" : null);
  return { effect, calming: true };
}

/**
 * What a turn does to him. Only its best calming move pays. Its worst harm counts in full, and the others half.
 */
export function weigh(
  rules: Rules,
  state: State,
  triggers: readonly Trigger[],
): Pick<State, "uses"> & { effects: Effect[] } {
  const alone = triggers.map((trigger) => effectAlone(rules, state, trigger));
  const ranked = (calming: boolean): Effect[] =>
    alone
      .filter((one) => one.calming === calming)
      .map((one) => one.effect)
      .sort((a, b) => Math.abs(benefit(b)) - Math.abs(benefit(a)));
  const harms = ranked(false).map((effect, rank) => (rank === 0 ? effect : scaled(effect, 0.5, effect.note)));
  const calming = ranked(true);
  const spoiled = harms.some(
    ({ mover, note }) => note !== "softened" && SPOILERS.some((spoiler) => spoiler === mover),
  );
  const stuffed = calming.length >= STUFFED_FROM && !triggers.some(({ specific }) => specific);

  const paid = calming.map((effect, rank) => {
    if (effect.note === "repeated" || effect.note === "idle" || effect.note === "doubted") return effect;
    if (spoiled) return scaled(effect, 0, "spoiled");
    if (stuffed) return scaled(effect, rank === 0 ? 0.5 : 0, "stock");
    const isDiscounted = effect.note === "generic" || effect.note === "unsure";
    return rank === 0 ? effect : scaled(effect, 0, isDiscounted ? effect.note : "outshone");
  });
  const uses = { ...state.uses };
  for (const { mover, discount } of triggers) {
    const spent = paid.some((effect) => effect.mover === mover && (stuffed || benefit(effect) > 0));
    if (spent && !discount) uses[mover] = (uses[mover] ?? 0) + 1;
  }
  return { effects: [...harms, ...paid], uses };
}
