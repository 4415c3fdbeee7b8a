import { once } from "node:events";
import WebSocket from "ws";
import type { MintReply, ServerMessage } from "../../src/server/wire.ts";
import { CODE } from "./server.ts";
import { INTEGRATION } from "./suite.ts";

/** workerd drops an idle connection unannounced, which can reset a request that reuses it. */
export const NO_REUSE: Record<string, string> = INTEGRATION ? { Connection: "close" } : {};

export async function api(url: string, path: string, { body = undefined as unknown, token = "" } = {}) {
  const response = await fetch(`${url}/api${path}`, {
    method: body === undefined ? "GET" : "POST",
    headers: {
      "Content-Type": "application/json",
      ...NO_REUSE,
      ...(token ? { Authorization: `Bearer ${token}` } : {}),
    },
    body: typeof body === "string" ? body : JSON.stringify(body),
  });
  const text = await response.text();
  return { status: response.status, headers: response.headers, text, body: JSON.parse(text) };
}

/** The gate's reply without the other stories' cards, which may share a phrase with this story's facts. */
export function gateFor(id: string, text: string): string {
  const gate: { scenarios?: { id: string }[] } = JSON.parse(text);
  return JSON.stringify({ ...gate, scenarios: gate.scenarios?.filter((card) => card.id === id) });
}

export async function mint(url: string, request: object = {}): Promise<MintReply> {
  const reply = await api(url, "/calls", {
    body: { code: CODE, scenario: "standoff", transport: "text", ...request },
  });
  if (reply.status !== 200) throw new Error(`The mint answered ${reply.status}: ${reply.text}`);
  return reply.body;
}

type Of<Type> = Extract<ServerMessage, { type: Type }>;

/** A client of the call's socket, which keeps all that it receives. */
export async function connect(minted: MintReply) {
  const socket = new WebSocket(minted.url);
  const messages: ServerMessage[] = [];
  const audio: Buffer[] = [];
  socket.on("message", (data: Buffer, isBinary) =>
    isBinary ? audio.push(data) : messages.push(JSON.parse(`${data}`)),
  );
  const closed = new Promise<number>((resolve) => socket.on("close", resolve));
  await once(socket, "open");

  /** The first message of a type that passes the test, from position `from` on, waiting for it if need be. */
  async function message<Type extends ServerMessage["type"]>(
    type: Type,
    test = (_: Of<Type>) => true,
    from = 0,
  ) {
    for (;;) {
      const found = messages
        .slice(from)
        .find((one): one is Of<Type> => one.type === type && test(one as Of<Type>));
      if (found) return found;
      if (socket.readyState === WebSocket.CLOSED)
        throw new Error(`Closed before "${type}": ${JSON.stringify(messages.at(-1))}`);
      await new Promise<void>((resolve) => {
        const wake = () => {
          socket.off("message", wake).off("close", wake);
          resolve();
        };
        socket.on("message", wake).on("close", wake);
      });
    }
  }
  const send = (sent: object) => socket.send(JSON.stringify(sent));
  return {
    ...minted,
    socket,
    messages,
    audio,
    closed,
    message,
    send,
    /** Says a line, and resolves with his answer. */
    async say(text: string) {
      const from = messages.length;
      send({ type: "say", text });
      const own = await message("turn", ({ turn }) => turn.speaker === "trainee", from);
      return (await message("turn", ({ turn }) => turn.n > own.turn.n, from)).turn;
    },
    async hangUp() {
      if (socket.readyState === WebSocket.OPEN) send({ type: "hangup" });
      return (await message("ended")).brief;
    },
  };
}

/** Mints a call, connects, and waits for his first line. */
export async function dial(url: string, request: object = {}) {
  const caller = await connect(await mint(url, request));
  await caller.message("turn");
  return caller;
}
