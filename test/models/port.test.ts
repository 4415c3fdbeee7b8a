import { setTimeout } from "node:timers/promises";
import { inspect } from "node:util";
import { Agent, getGlobalDispatcher, setGlobalDispatcher } from "undici";
import { afterEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { InputError } from "../../src/base/input-error.ts";
import { openModel } from "../../src/models/open-model.ts";
import type { ModelRequest } from "../../src/models/port.ts";
import { type ModelServer, startModelServer, type WireReply } from "../support/model-server.ts";

const KEY = "sk-canary-key";
const ask: ModelRequest = { system: "canary prompt", messages: [{ role: "user", text: "Hello" }] };
const tools = [{ name: "roll", description: "Rolls", parameters: { type: "object", properties: {} } }];
const soon = { "retry-after-ms": "1" };
let server: ModelServer;

async function modelReplying(replies: WireReply[], settings = {}) {
  server = await startModelServer(replies);
  return openModel("compatible:x", { ...server.env, PARLEY_MODEL_KEY: KEY, ...settings });
}

afterEach(async () => {
  await server?.close();
  vi.restoreAllMocks();
});

describe.each([
  ["whole", {}],
  ["streamed", { onText: () => {} }],
])("a %s reply", (mode, how) => {
  const request = { ...ask, ...how };

  function withCalls(calls: object[], finish_reason = "tool_calls"): WireReply {
    if (mode === "whole")
      return { status: 200, body: { choices: [{ message: { tool_calls: calls }, finish_reason }] } };
    const pieces = calls.map((call) => ({ choices: [{ delta: { tool_calls: [call] } }] }));
    return { events: [...pieces, { choices: [{ delta: {}, finish_reason }] }] };
  }

  it("has its text, no reasoning, and usage in buckets that do not overlap", async () => {
    const usage = {
      prompt_tokens: 100,
      completion_tokens: 30,
      prompt_tokens_details: { cached_tokens: 60 },
      completion_tokens_details: { reasoning_tokens: 10 },
    };
    const model = await modelReplying([{ text: "<think>hm</think>Who is this?", usage }]);
    expect(await model.generate(request)).toEqual({
      text: "Who is this?",
      toolCalls: [],
      finish: "stop",
      usage: { input: 40, cacheRead: 60, cacheWrite: 0, output: 20, reasoning: 10 },
      quirks: [],
    });
    expect(server.requests[0]?.headers.authorization).toBe(`Bearer ${KEY}`);
  });

  it("has unknown usage when the server counts nothing", async () => {
    const model = await modelReplying([{ text: "Hi", usage: null }]);
    expect((await model.generate(request)).usage).toBeNull();
  });

  it("repairs object arguments, missing ids and a wrong finish reason", async () => {
    const calls = [1, 2].map((n) => ({ index: 0, function: { name: "roll", arguments: { n } } }));
    const reply = await (await modelReplying([withCalls(calls, "stop")])).generate({ ...request, tools });
    expect(reply.toolCalls.map((call) => call.input)).toEqual([{ n: 1 }, { n: 2 }]);
    for (const call of reply.toolCalls) expect(call.id).toMatch(/^[a-z0-9]{9}$/i);
    expect(reply.finish).toBe("tool_calls");
    expect(reply.quirks).toEqual(["arguments_as_object", "missing_call_id", "stop_despite_calls"]);
  });

  it("hands back broken arguments and unknown tools, and can send them again as history", async () => {
    const toolCalls = [
      { name: "roll", input: '{"n":' },
      { name: "fly", input: { to: "moon" } },
    ];
    const model = await modelReplying([{ toolCalls }, "Sorry"]);
    const first = await model.generate({ ...request, tools });
    expect(first.toolCalls).toMatchObject([{ input: '{"n":', malformed: true }, toolCalls[1]]);
    const results = first.toolCalls.map(({ id, name }) => ({
      role: "tool" as const,
      callId: id,
      name,
      text: "no",
    }));
    const messages = [...ask.messages, { role: "assistant" as const, ...first }, ...results];
    expect((await model.generate({ ...request, tools, messages })).text).toBe("Sorry");
    expect(server.requests[1]?.body.messages.slice(2)).toMatchObject([
      { tool_calls: [{ function: { arguments: "{}" } }, { function: { name: "fly" } }] },
      { role: "tool", tool_call_id: "call_0_0" },
      { role: "tool", tool_call_id: "call_0_1" },
    ]);
  });

  it("gives a fresh id to a call whose id the conversation has used", async () => {
    const model = await modelReplying([
      withCalls([{ id: "a", function: { name: "roll", arguments: "{}" } }]),
    ]);
    const messages: ModelRequest["messages"] = [
      ...ask.messages,
      { role: "assistant", text: "", toolCalls: [{ id: "a", name: "roll", input: {} }] },
      { role: "tool", callId: "a", name: "roll", text: "4" },
    ];
    expect((await model.generate({ ...request, tools, messages })).toolCalls[0]?.id).toHaveLength(9);
  });

  it("flags a call that arrives as text", async () => {
    const model = await modelReplying(['{"name": "roll", "arguments": {}}', "You roll a four."]);
    expect((await model.generate({ ...request, tools })).quirks).toEqual(["tool_call_as_text"]);
    expect((await model.generate({ ...request, tools })).quirks).toEqual([]);
  });

  it("keeps prose and the finish reason when JSON was asked for", async () => {
    const model = await modelReplying([{ text: "Certainly", finish: "length" }]);
    const reply = await model.generate({
      ...request,
      output: { name: "verdict", schema: { type: "object" } },
    });
    expect(reply).toMatchObject({ text: "Certainly", finish: "length" });
    expect(server.requests[0]?.body.response_format).toMatchObject({
      json_schema: { schema: { type: "object" } },
    });
  });

  it("is retried after a passing failure", async () => {
    const model = await modelReplying([{ status: 429, headers: soon }, { status: 503, headers: soon }, "Hi"]);
    expect((await model.generate(request)).text).toBe("Hi");
  });

  it.each([
    ["auth", 401, "bad key", soon, 1],
    ["quota", 429, "insufficient_quota", soon, 1],
    ["unknown_model", 404, "not found", soon, 1],
    ["context_length", 400, "maximum context length", soon, 1],
    ["bad_request", 400, "what?", soon, 1],
    ["rate_limit", 429, "slow down", soon, 3],
    ["rate_limit", 429, "slow down", { "retry-after": "3600" }, 1],
    ["server_error", 500, "oops", soon, 3],
    ["bad_response", 200, "not a completion", soon, 1],
  ])("fails as %s on HTTP %i, and shows no key or prompt", async (kind, status, why, headers, tries) => {
    const printed = vi.spyOn(console, "error");
    const body = { error: { message: `${why}: ${KEY} canary prompt` } };
    const error = await (await modelReplying([{ status, body, headers }])).generate(request).catch((e) => e);
    expect(error).toMatchObject({ name: "ModelError", kind });
    expect(server.requests).toHaveLength(tries);
    expect(inspect(error, { depth: 9, showHidden: true })).not.toContain("canary");
    expect(printed).not.toHaveBeenCalled();
  });

  it("is not retried when retries are set to zero", async () => {
    const model = await modelReplying([{ status: 500, headers: soon }], { PARLEY_MODEL_RETRIES: "0" });
    await expect(model.generate(request)).rejects.toMatchObject({ kind: "server_error", fault: "server" });
    expect(server.requests).toHaveLength(1);
  });

  it("times out, and can be cancelled", async () => {
    const model = await modelReplying([{ hang: true }]);
    await expect(model.generate({ ...request, timeoutMs: 30 })).rejects.toMatchObject({ kind: "timeout" });
    const signal = AbortSignal.timeout(30);
    await expect(model.generate({ ...request, signal })).rejects.toMatchObject({
      kind: "aborted",
      fault: "caller",
    });
  });
});

it("a stream that hangs can be cancelled after its text has been passed on", async () => {
  const model = await modelReplying([{ text: "Stop", afterwards: "hang" }]);
  const cancel = new AbortController();
  const reply = model.generate({ ...ask, signal: cancel.signal, onText: (piece) => cancel.abort(piece) });
  await expect(reply).rejects.toMatchObject({ kind: "aborted" });
  expect(cancel.signal.reason).toBe("Stop");
});

it("a stream that is dropped fails, and is not sent again", async () => {
  const model = await modelReplying([{ text: "Listen to me", afterwards: "drop" }]);
  await expect(model.generate({ ...ask, onText: () => {} })).rejects.toMatchObject({ kind: "bad_response" });
  expect(server.requests).toHaveLength(1);
});

it.each(["compatible:x", "openai:x"])("waits for %s past Node's own limit on silence", async (spec) => {
  const usual = getGlobalDispatcher();
  onTestFinished(() => setGlobalDispatcher(usual));
  // In place of 300 s. Node checks it about once a second.
  setGlobalDispatcher(new Agent({ headersTimeout: 1 }));
  server = await startModelServer(() => setTimeout(2000, "Hi"));
  const settings = {
    ...server.env,
    OPENAI_BASE_URL: server.url,
    OPENAI_API_KEY: KEY,
    PARLEY_MODEL_RETRIES: "0",
  };
  expect((await openModel(spec, settings).generate(ask)).text).toBe("Hi");
});

it("streams a reply that may take longer than a gateway would wait for it", async () => {
  const model = await modelReplying(["Hi"], { PARLEY_MODEL_TIMEOUT: "600" });
  expect((await model.generate(ask)).text).toBe("Hi");
  expect(server.requests[0]?.body.stream).toBe(true);
});

it("names the server that it cannot reach", async () => {
  const model = await modelReplying([], { PARLEY_MODEL_RETRIES: "0" });
  await server.close();
  await expect(model.generate(ask)).rejects.toThrow(`connection to ${new URL(server.url).origin} failed`);
});

it.each([
  ["gpt-4o", {}, /does not name a model/],
  ["gemini:pro", {}, /no model provider called "gemini"/],
  ["openai:gpt", {}, /OPENAI_API_KEY/],
  ["anthropic:claude", { ANTHROPIC_API_KEY: " " }, /ANTHROPIC_API_KEY/],
  ["compatible:x", {}, /PARLEY_MODEL_URL/],
  ["ollama:x", { PARLEY_MODEL_URL: "localhost:11434" }, /http or https/],
  ["ollama:x", { PARLEY_MODEL_RETRIES: "lots" }, /PARLEY_MODEL_RETRIES/],
])("refuses to open %s with %o", (spec, settings, message) => {
  expect(() => openModel(spec, settings)).toThrow(InputError);
  expect(() => openModel(spec, settings)).toThrow(message);
});
