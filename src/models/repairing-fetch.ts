import { z } from "zod";
import { parseJson } from "../base/json.ts";
import { patientFetch } from "./patient-fetch.ts";
import type { Quirk } from "./port.ts";
import type { WireNotes } from "./providers/provider.ts";
import { gatherReasoning } from "./reasoning-state.ts";
import { newCallId } from "./tool-calls.ts";

const wireCall = z.looseObject({
  id: z.string().nullish(),
  index: z.number().nullish(),
  function: z.looseObject({ name: z.string().nullish(), arguments: z.unknown().optional() }),
});
const wireMessage = z.looseObject({ tool_calls: z.array(wireCall).nullish() }).nullish();
const wireReply = z.looseObject({
  choices: z.array(z.looseObject({ message: wireMessage, delta: wireMessage })),
});

/** A `fetch` that passes each JSON reply or event through `repair` before the SDK's strict parser sees it. */
export function repairingFetch(repair: (json: string) => string): typeof fetch {
  return async (input, init) => {
    const response = await patientFetch(input, init);
    if (!response.ok || !response.body) return response;
    if (!response.headers.get("content-type")?.includes("text/event-stream")) {
      return new Response(repair(await response.text()), response);
    }
    const events = response.body
      .pipeThrough(new TextDecoderStream())
      .pipeThrough(mapLines((line) => (line.startsWith("data:") ? `data:${repair(line.slice(5))}` : line)))
      .pipeThrough(new TextEncoderStream());
    return new Response(events, response);
  };
}

/** Anthropic's own types allow `"citations": null`, which the SDK refuses. */
export function dropNullCitations(json: string): string {
  const reply = json.includes('"citations"') ? parseJson(json) : undefined;
  if (reply === undefined) return json;
  return JSON.stringify(reply, (key, value) => (key === "citations" && value === null ? undefined : value));
}

/** Mends the tool calls of OpenAI-compatible servers, and notes what it mended. */
export function repairToolCalls(json: string, quirks: Set<Quirk>): string {
  const reply = json.includes('"tool_calls"') ? wireReply.safeParse(parseJson(json)).data : undefined;
  if (!reply) return json;
  for (const { message, delta } of reply.choices) {
    for (const call of (message ?? delta)?.tool_calls ?? []) {
      if (typeof call.function.arguments === "object" && call.function.arguments !== null) {
        call.function.arguments = JSON.stringify(call.function.arguments);
        quirks.add("arguments_as_object");
      }
      // In a stream, only a call's first piece has its name and id.
      if (call.function.name && !call.id) {
        call.id = newCallId();
        quirks.add("missing_call_id");
      }
      if (delta && typeof call.index !== "number") quirks.add("missing_call_index");
    }
  }
  return JSON.stringify(reply);
}

/** Keeps the reasoning state in a compatible server's reply, or in one piece of it. */
export function noteReasoning(json: string, { messageFields, callFields }: WireNotes): void {
  const [choice] = wireReply.safeParse(parseJson(json)).data?.choices ?? [];
  const piece = choice?.message ?? choice?.delta ?? {};
  gatherReasoning(messageFields, piece);
  for (const call of piece.tool_calls ?? []) {
    if (call.function.name) callFields.push({});
    gatherReasoning(callFields.at(-1) ?? {}, call);
  }
}

function mapLines(change: (line: string) => string): TransformStream<string, string> {
  let unfinished = "";
  return new TransformStream({
    transform(piece, controller) {
      const lines = (unfinished + piece).split("\n");
      unfinished = lines.pop() ?? "";
      for (const line of lines) controller.enqueue(`${change(line)}\n`);
    },
    flush(controller) {
      controller.enqueue(change(unfinished));
    },
  });
}
