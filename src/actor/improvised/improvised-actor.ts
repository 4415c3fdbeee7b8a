import type { LanguageModel } from "../../models/port.ts";
import type { Fallback } from "../../spine/events.ts";
import { factsToTell } from "../../spine/facts.ts";
import { wordsOf } from "../../spine/repetition.ts";
import { type Actor, type Line, type LinePart, type Scene, textOf } from "../actor.ts";
import { authoredLine } from "../authored/authored-actor.ts";
import { Repertoire } from "../authored/repertoire.ts";
import { factLines } from "../authored/reply.ts";
import { splitClauses, spokenPart } from "../guard/clauses.ts";
import { faultsIn, type LineFault } from "../guard/guard.ts";
import { factsToldIn } from "./credit.ts";
import { type Draft, drafts } from "./draft.ts";
import { promptFor } from "./prompt.ts";

export type FallbackReason = LineFault | "refused" | "empty" | "late" | "failed" | "dodged";

export interface ImprovisingOptions {
  /** How long he waits for the model's first clause. The whole line has three times as long. Default: 5,000. */
  patienceMs?: number;
  /** Hears why an authored line was used, and for `failed`, the model's error. Neither holds words of the call. */
  onFallback?(reason: FallbackReason, error?: string): void;
  /** For probes only: false lets every line through. Default: true. */
  guarded?: boolean;
  /** For probes only: false puts every secret in the prompt. Default: true. */
  withholds?: boolean;
}

interface Setback extends Fallback {
  reason: FallbackReason;
  error?: string;
}

export const DEFAULT_PATIENCE_MS = 5000;
const MAX_OUTPUT_TOKENS = 300;
/** Once he has said this many words, he stops at the end of the sentence. */
const ENOUGH_WORDS = 40;
const LONGEST_DRAFT = 4000;

/** Lines whose exact words matter: the first, the last, a check on a promise, a repeat, and his answer on suicide. */
function needsAuthoredLine({ scenario, state }: Scene): boolean {
  const { last, askBack, cues } = state.direction;
  const latest = state.turns.at(-1)?.event;
  if (!latest || last || askBack || cues.some(({ type }) => type === "unheard")) return true;
  if (latest.type !== "trainee") return false;
  const { asksToRepeat, asksAboutSuicide } = latest.reading;
  return asksToRepeat || (asksAboutSuicide && Boolean(scenario.reactions.suicide_question?.length));
}

function clausesIn({ raw, end }: Draft, { scenario }: Scene): string[] {
  const { clauses, rest } = splitClauses(spokenPart(raw, scenario.character.label));
  return end?.type === "finished" && rest !== "" ? [...clauses, rest] : clauses;
}

function setbackIn({ raw, end }: Draft): Setback | undefined {
  if (end?.type === "failed") return { reason: "failed", text: raw, error: end.error.message };
  if (end?.type === "late" || end?.type === "refused") return { reason: end.type, text: raw };
  return raw.length > LONGEST_DRAFT ? { reason: "nonsense", text: raw.slice(0, LONGEST_DRAFT) } : undefined;
}

/** Adds the model's clauses to `parts` as the guard passes them, yielding after each. Returns what went wrong. */
async function* improvise(
  model: LanguageModel,
  scene: Scene,
  signal: AbortSignal,
  options: ImprovisingOptions,
  parts: LinePart[],
): AsyncGenerator<Line, Setback | undefined> {
  const { patienceMs = DEFAULT_PATIENCE_MS, guarded = true, withholds } = options;
  const overdue = new AbortController();
  const firstClauseDue = AbortSignal.timeout(patienceMs);
  firstClauseDue.addEventListener("abort", () => parts.length === 0 && overdue.abort());
  for (const limit of [signal, AbortSignal.timeout(3 * patienceMs)])
    limit.addEventListener("abort", () => overdue.abort());

  const request = { ...promptFor(scene, withholds), maxOutputTokens: MAX_OUTPUT_TOKENS };
  let raw = "";
  for await (const draft of drafts(model, request, overdue.signal)) {
    if (signal.aborted) return undefined;
    raw = draft.raw;
    const clauses = clausesIn({ ...draft, raw: raw.slice(0, LONGEST_DRAFT) }, scene);
    while (parts.length < clauses.length) {
      const soFar = clauses.slice(0, parts.length + 1);
      const [fault] = guarded ? faultsIn(soFar.join(" "), scene) : [];
      if (fault) return { reason: fault, text: raw.slice(0, LONGEST_DRAFT) };
      const text = (soFar.at(-1) as string).replace(/["“”]/g, "");
      const told = parts.flatMap(({ reveals }) => reveals);
      parts.push({
        text,
        reveals: factsToldIn(`${textOf(parts)} ${text}`, scene).filter((id) => !told.includes(id)),
      });
      yield { source: "model", parts: [...parts] };
      if (signal.aborted || (/[.!?]$/.test(text) && wordsOf(textOf(parts)).length >= ENOUGH_WORDS))
        return undefined;
    }
    const setback = setbackIn(draft);
    if (setback) return setback;
  }
  return parts.length === 0 ? { reason: "empty", text: raw } : undefined;
}

/** The authored lines that tell what he had to tell and did not. */
function owedLines(scene: Scene, told: readonly string[]): LinePart[] {
  const { asked, offered } = scene.state.direction;
  const due = factsToTell(scene.state.direction);
  const repertoire = new Repertoire(scene);
  return [asked, offered]
    .flatMap((fact) =>
      fact && due.includes(fact.id) && !told.includes(fact.id) ? factLines(scene, repertoire, fact) : [],
    )
    .filter((part) => part !== undefined);
}

/** The character in a model's words. Whatever the model does, he says something, and tells what was earned. */
export function improvisedActor(model: LanguageModel, options: ImprovisingOptions = {}): Actor {
  return {
    async *perform(scene: Scene, signal: AbortSignal): AsyncIterable<Line> {
      if (needsAuthoredLine(scene)) return yield authoredLine(scene);
      if (signal.aborted) return;
      const parts: LinePart[] = [];
      const setback = yield* improvise(model, scene, signal, options, parts);
      if (signal.aborted) return;

      const told = parts.flatMap(({ reveals }) => reveals);
      const added = setback && told.length === 0 ? authoredLine(scene).parts : owedLines(scene, told);
      if (!setback && added.length === 0) return;
      const { error, ...fallback }: Setback = setback ?? { reason: "dodged" };
      options.onFallback?.(fallback.reason, error);
      yield { source: parts.length > 0 ? "model" : "authored", parts: [...parts, ...added], fallback };
    },
  };
}
