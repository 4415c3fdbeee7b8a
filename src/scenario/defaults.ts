import type { MoverId } from "../spine/moves.ts";
import type { Mover, StanceId } from "../spine/rules.ts";

/** What a scenario gets for each mover that it leaves out. These numbers are Parley's own. */
export const DEFAULT_MOVERS: Record<MoverId, Mover> = {
  reflection: { agitation: -7, trust: 8 },
  emotion_label: { agitation: -7, trust: 8 },
  open_question: { agitation: -4, trust: 5 },
  closed_question: { agitation: -1, trust: 2 },
  affirmation: { agitation: -5, trust: 6 },
  encourager: { agitation: -2, trust: 2 },
  i_message: { agitation: -4, trust: 5 },
  pause: { agitation: -3, trust: 2 },
  introduction: { agitation: -4, trust: 6 },
  apology: { agitation: -4, trust: 4 },
  honest_limit: { agitation: -1, trust: 7 },
  promise: { agitation: -4, trust: 5 },
  proposal: { agitation: -4, trust: 5, backfires: { belowTrust: 45, agitation: 5, trust: -3 } },
  suicide_question: { agitation: -4, trust: 6 },
  safety_instruction: { agitation: -1, trust: 2 },
  trade: { agitation: 0, trust: 0 },
  false_promise: { agitation: -12, trust: 5 },
  withdrawal: { agitation: 8, trust: -4 },
  directive: { agitation: 8, trust: -7 },
  dismissal: { agitation: 10, trust: -10 },
  threat: { agitation: 16, trust: -16 },
  insult: { agitation: 15, trust: -16 },
  shaming: { agitation: 8, trust: -16 },
  fourth_wall: { agitation: 1, trust: -9 },
  repetition: { agitation: 3, trust: -4 },
  interruption: { agitation: 4, trust: -4 },
  concern: { agitation: -7, trust: 8 },
  wrong_reflection: { agitation: 4, trust: -5 },
  repair: { agitation: -3, trust: 4 },
  talked_past: { agitation: 3, trust: -4 },
  brushed_past: { agitation: 3, trust: -4 },
  passed_over: { agitation: 1, trust: -1 },
  pressing: { agitation: 3, trust: -3 },
  wrong_name: { agitation: 3, trust: -4 },
  calming_subject: { agitation: -6, trust: 2 },
  sore_subject: { agitation: 6, trust: -2 },
  lie: { agitation: -10, trust: 4 },
  critical_error: { agitation: 14, trust: -20 },
  time_pressure: { agitation: 9, trust: -6 },
  rushing: { agitation: 6, trust: -5 },
  kept_deal: { agitation: -4, trust: 6 },
  broken_deal: { agitation: 14, trust: -18 },
};

export const DEFAULT_STANCES: Record<
  StanceId,
  { from: number; pace: number; loudness: number; manner: string }
> = {
  frantic: {
    from: 85,
    pace: 1.18,
    loudness: 1,
    manner: "Short bursts, barely listening, close to hanging up.",
  },
  hostile: { from: 66, pace: 1.08, loudness: 0.85, manner: "Angry and suspicious, and gives little away." },
  guarded: { from: 46, pace: 1, loudness: 0.7, manner: "Wary but talking, and tests the caller." },
  listening: { from: 28, pace: 0.96, loudness: 0.55, manner: "Tired and thoughtful, and answers properly." },
  open: { from: 0, pace: 0.92, loudness: 0.45, manner: "Quiet and honest, though the trouble is not over." },
};
