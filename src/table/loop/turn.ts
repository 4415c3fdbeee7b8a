import { parseJson } from "../../base/json.ts";
import { type LanguageModel, type Message, ModelError, type ToolCall } from "../../models/port.ts";
import type { Game } from "../game/game.ts";
import { gameMasterIsDue } from "../game/state.ts";
import { answerCall } from "../memory/recall.ts";
import { toolsOffered } from "../tools/catalogue.ts";
import { closedGate, type Gate, reminderFor } from "./gates.ts";
import { composeInstructions, type Instructions } from "./instructions.ts";
import { unwrapped } from "./other-tools.ts";
import { CALLING, type ToolMode } from "./tool-modes.ts";
import type { CallRecord, StepRecord, TurnOutcome, TurnRecord } from "./turn-record.ts";

export interface TurnOptions {
  /** Requests to the model: 8 by default, and 16 in JSON mode, where each holds one call. */
  readonly maxSteps?: number | undefined;
  /** For the whole turn: 2 minutes by default, and 10 for a local model. Each request has the model's own limit too. */
  readonly timeoutMs?: number | undefined;
  /** For the instructions, without the tools: 8,000 by default, and 2,200 for a local model. */
  readonly budgetTokens?: number | undefined;
  readonly maxOutputTokens?: number | undefined;
  readonly toolMode?: ToolMode | undefined;
  /** A last line for the brief. Players' words never go here; they arrive as posts. */
  readonly instruction?: string | undefined;
  readonly signal?: AbortSignal | undefined;
  /** Awaited after each call, to show it or to save the game. */
  readonly onCall?: ((call: CallRecord) => void | Promise<void>) | undefined;
}

export const HOSTED_DEFAULTS = { timeoutMs: 120_000, budgetTokens: 8000, maxOutputTokens: 8000 };
/** Sized for an 8k window and a processor without a graphics card. */
const LOCAL_DEFAULTS = { timeoutMs: 600_000, budgetTokens: 2200, maxOutputTokens: 900 };
const CALLS_PER_STEP = 16;

type Failure = Extract<TurnOutcome, { status: "failed" }>;

const GATE_FAILURES: Record<Gate, string> = {
  no_commit: "The model ended its turn without showing the players anything.",
  no_handoff: "The model ended its turn without handing over to the players.",
  commit_after_handoff: "The model went on narrating after it had handed over.",
};

function failure(
  fault: Failure["fault"],
  reason: Failure["reason"],
  message: string,
  fatal = false,
): Failure {
  return { status: "failed", fault, reason, message, fatal };
}

function failureFrom(error: unknown): Failure {
  if (!(error instanceof ModelError))
    return failure("harness", "crash", `The turn crashed: ${String(error)}`);
  return failure(error.fault === "server" ? "provider" : error.fault, error.kind, error.message, error.fatal);
}

function defaultsFor(model: LanguageModel): typeof HOSTED_DEFAULTS {
  return /^(ollama|compatible):/.test(model.spec) ? LOCAL_DEFAULTS : HOSTED_DEFAULTS;
}

/** A limit that the user chose, on the turn or on a request, outweighs the default for the other. */
function timeLimits(model: LanguageModel, turnMs: number | undefined): { turnMs: number; requestMs: number } {
  const { timeout } = model;
  return {
    turnMs: turnMs ?? Math.max(defaultsFor(model).timeoutMs, timeout?.ms ?? 0),
    requestMs: timeout && (timeout.chosen || turnMs === undefined) ? timeout.ms : Infinity,
  };
}

async function runCall(
  game: Game,
  { name, input, malformed }: ToolCall,
  position: number,
): Promise<CallRecord> {
  // Arguments that were encoded twice are no object, but the game can repair them.
  if (malformed && !(name && parseJson(String(input)) instanceof Object)) {
    const text = "That was not a valid JSON call. Send it again, complete and shorter.";
    return { name, input, result: { ok: false, code: "bad_arguments", text } };
  }
  if (position >= CALLS_PER_STEP) {
    const text = `Only ${CALLS_PER_STEP} calls run in one reply. Send it again if you still need it.`;
    return { name, input, result: { ok: false, code: "against_rules", text } };
  }
  const result = await answerCall(game, name, input);
  return { name, input: result.repaired?.input ?? input, result };
}

async function converse(
  game: Game,
  model: LanguageModel,
  options: TurnOptions,
  instructions: Instructions,
  steps: StepRecord[],
): Promise<TurnOutcome> {
  const { toolMode = "native", maxSteps = toolMode === "json" ? 16 : 8, signal } = options;
  const { maxOutputTokens = defaultsFor(model).maxOutputTokens } = options;
  const { turnMs, requestMs } = timeLimits(model, options.timeoutMs);
  const calling = CALLING[toolMode];
  const deadline = Date.now() + turnMs;
  const remedy = options.timeoutMs ? "" : "; PARLEY_MODEL_TIMEOUT allows longer";
  const tooSlow = failure(
    "provider",
    "time_limit",
    `The turn passed its limit of ${turnMs / 1000} s${remedy}.`,
  );
  const firstEvent = game.log.length;
  const gateNow = (): Gate | null => closedGate(game.state, game.log.slice(firstEvent));
  // Once the players have their prompt, nothing that is missing is worth a failure.
  const cutShort = (why: Failure): TurnOutcome => (gateNow() ? why : { status: "completed", note: "" });
  const messages: Message[] = [{ role: "user", text: instructions.brief }];

  while (steps.length < maxSteps) {
    if (signal?.aborted) return cutShort(failure("caller", "aborted", "The turn was cancelled."));
    const timeLeft = deadline - Date.now();
    if (timeLeft <= 0) return cutShort(tooSlow);
    const request = {
      ...calling.request(instructions.system, toolsOffered(game.state), game),
      maxOutputTokens,
      timeoutMs: timeLeft < requestMs ? timeLeft : undefined,
      signal,
    };
    const reply = await model.generate({ ...request, messages: [...messages] }).catch(failureFrom);
    if ("status" in reply)
      return cutShort(Date.now() >= deadline && reply.reason === "timeout" ? tooSlow : reply);

    const { calls, note } = calling.read(reply, steps.length);
    const gate = calls.length === 0 ? gateNow() : null;
    const reminder = steps.some((step) => step.reminder === gate) ? null : gate;
    const records: CallRecord[] = [];
    const { text, finish, usage, quirks } = reply;
    steps.push({ text, calls: records, finish, usage, quirks, reminder });
    messages.push(calling.echo(reply));
    for (const [position, call] of calls.entries()) {
      const record = await runCall(game, unwrapped(call), position);
      records.push(record);
      messages.push(
        calling.answer(call, record.result.ok ? record.result.text : `Refused: ${record.result.text}`),
      );
      await options.onCall?.(record);
    }
    // The handover ends the turn, unless a call beside it was refused and may yet be put right.
    if (!gateNow() && records.every(({ result }) => result.ok)) return { status: "completed", note };
    if (!gate) continue;
    if (!reminder) return gateFailure(gate, steps);
    messages.push({ role: "user", text: reminderFor(game, gate) });
  }
  return cutShort(
    failure("model", "step_limit", `The model used all ${maxSteps} steps without finishing its turn.`),
  );
}

/** A server that returns every call as text cannot parse this model's calls, which is not the model's fault. */
function gateFailure(gate: Gate, steps: readonly StepRecord[]): Failure {
  if (!steps.every((step) => step.quirks.includes("tool_call_as_text"))) {
    return failure("model", gate, GATE_FAILURES[gate]);
  }
  return failure(
    "setup",
    "tool_call_as_text",
    "The server returned tool calls as text. Try --tool-mode json.",
  );
}

/** Plays one turn of the game master's. It never rejects, and what a failed turn did stays done. */
export async function runTurn(
  game: Game,
  model: LanguageModel,
  options: TurnOptions = {},
): Promise<TurnRecord> {
  const before = game.state;
  const firstEvent = game.log.length;
  const { id, digest } = game.library.profile;
  const budget = options.budgetTokens ?? defaultsFor(model).budgetTokens;
  const instructions = await composeInstructions(game, budget, options.instruction);
  const steps: StepRecord[] = [];
  const outcome = gameMasterIsDue(before)
    ? await converse(game, model, options, instructions, steps).catch(failureFrom)
    : failure("caller", "not_due", "It is not the game master's turn.");
  const events = game.log.slice(firstEvent);
  return {
    outcome,
    model: model.spec,
    profile: { id, digest },
    instructions,
    steps,
    events,
    before,
    after: game.state,
  };
}
