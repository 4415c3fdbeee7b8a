import { describe, expect, it, onTestFinished } from "vitest";
import { LINE_SETTINGS } from "../../src/actor/improvised/improvised-actor.ts";
import { modelCheck } from "../../src/cli/doctor/models.ts";
import { openModel } from "../../src/models/open-model.ts";
import { CALLING } from "../../src/table/loop/tool-modes.ts";
import { toolsOffered } from "../../src/table/tools/catalogue.ts";
import { startModelServer } from "../support/model-server.ts";
import { inReview } from "../table/games.ts";
import * as strict from "./strict-services.ts";

const messages = [{ role: "user", text: "I jump." } as const];
const tools = [{ name: "roll", description: "Rolls", parameters: { type: "object", properties: {} } }];

async function served(spec, service, routes = {}) {
  const server = await startModelServer(service, routes);
  onTestFinished(server.close);
  const { url } = server;
  const settings = {
    PARLEY_MODEL_URL: url,
    OPENAI_BASE_URL: url,
    ANTHROPIC_BASE_URL: url,
    OPENAI_API_KEY: "key",
    ANTHROPIC_API_KEY: "key",
  };
  return { model: openModel(spec, settings), settings, requests: server.requests };
}

const block = { type: "reasoning.text", index: 0 };

describe.each([
  ["whole", {}],
  ["streamed", { onText: () => {} }],
])("after a %s reply", (_, how) => {
  it.each([
    [
      "compatible:gemini",
      strict.compatible({}, { extra_content: { google: { thought_signature: "signed" } } }),
    ],
    [
      "compatible:deepseek",
      strict.compatible({ reasoning_content: "Hm, so." }, {}, [
        { reasoning_content: "Hm," },
        { reasoning_content: " so." },
      ]),
    ],
    ["compatible:deepseek-with-no-thoughts", strict.compatible({ reasoning_content: "" })],
    ["ollama:gpt-oss", strict.compatible({ reasoning: "Hm." })],
    [
      "compatible:openrouter",
      strict.compatible(
        { reasoning_details: [{ ...block, text: "Hm, so.", signature: "signed" }] },
        {},
        [{ text: "Hm," }, { text: " so." }, { signature: "signed" }].map((piece) => ({
          reasoning_details: [{ ...block, ...piece }],
        })),
      ),
    ],
    ["openai:gpt-6", strict.openAi],
    ["anthropic:claude-opus-5", strict.anthropic],
  ])("%s gets its reasoning back with its tool call", async (spec, service) => {
    const { model } = await served(spec, service);
    const first = await model.generate({ messages, tools, ...how });
    const [echo, result] = [CALLING.native.echo(first), CALLING.native.answer(first.toolCalls[0], "4")];
    const next = (said) => model.generate({ messages: [...messages, said, result], tools, ...how });
    expect((await next(echo)).text).toMatch(/Four|roll/);
    await expect(next({ ...echo, reasoning: undefined })).rejects.toMatchObject({ kind: "bad_request" });
  });
});

it.each([
  ["anthropic:claude-opus-5", strict.anthropic, { thinking: { type: "disabled" }, max_tokens: 300 }],
  ["anthropic:claude-opus-5-5", strict.anthropic, { output_config: { effort: "low" } }],
  ["openai:gpt-5.6", strict.openAi, { reasoning_effort: "none", max_completion_tokens: 300 }],
  ["openai:gpt-6", strict.openAi, { reasoning_effort: "low" }],
  ["ollama:qwen3", () => "Hello.", { reasoning_effort: "none", temperature: 0.6 }],
])(
  "%s reasons as little as it can over his line, and has room left to say it",
  async (spec, service, sent) => {
    const { model, requests } = await served(spec, service);
    expect((await model.generate({ messages, ...LINE_SETTINGS })).text).not.toBe("");
    expect(requests[0].body).toMatchObject(sent);
  },
);

it("Anthropic accepts the game master's schema in JSON mode", async () => {
  const { model } = await served("anthropic:claude-sonnet-4-20250514", strict.anthropic);
  const game = inReview();
  const request = CALLING.json.request("Run the game.", toolsOffered(game.state), game);
  await expect(model.generate({ ...request, messages, maxOutputTokens: 8000 })).resolves.toBeDefined();
});

it("the doctor asks as the character would, and fails a reply with no words", async () => {
  const examine = async (spec, service) =>
    modelCheck("Model", spec, "", (await served(spec, service)).settings).run();
  await expect(examine("anthropic:claude-opus-5-5", strict.anthropic)).resolves.toContain("answered in");
  await expect(examine("compatible:x", [{ text: "", finish: "length" }])).rejects.toThrow(
    "PARLEY_MODEL_REASONING",
  );
});

it("a prompt that Ollama would cut is never sent, even to a model that is not loaded yet", async () => {
  const models = [{ name: "other:latest", context_length: 32_768 }];
  const { model, requests } = await served("ollama:small", ["Hello."], {
    "/api/ps": () => ({ models }),
    "/api/generate": () => models.push({ name: "small:latest", context_length: 4096 }),
  });
  await expect(model.generate({ messages, system: "word ".repeat(4200) })).rejects.toMatchObject({
    kind: "context_length",
    message: expect.stringContaining("OLLAMA_CONTEXT_LENGTH=8192"),
  });
  expect(requests).toEqual([]);
  expect((await model.generate({ messages })).text).toBe("Hello.");
});
