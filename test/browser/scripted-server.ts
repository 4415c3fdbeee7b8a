import { once } from "node:events";
import { serve } from "@hono/node-server";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import { WebSocketServer } from "ws";
import { packagePath } from "../../src/base/node/files.ts";

const SCENARIO = {
  id: "standoff",
  title: "A drill",
  dispatch: "Ring.",
  warning: "None.",
  character: "Caller",
  seconds: 300,
  difficulty: "standard",
};

/**
 * A stand-in for the server, for what the real one never sends or cannot be made to send on cue. It serves the
 * real pages; the test writes every message, and reads what the page sent.
 */
export async function startScriptedServer({ scenario = {}, gate = {}, replies = {} } = {}) {
  const received = [];
  const frames = [];
  const mint = () => ({ id: "one", token: "token", url: url.replace("http", "ws"), expiresAt: "" });
  const answers = {
    health: () => ({ transports: ["local", "text"], unavailable: {}, reviewer: "debrief" in replies }),
    gate: () => ({
      scenarios: [{ ...SCENARIO, ...scenario }],
      notice: "Nothing is stored.",
      support: "Talk to someone.",
      limits: { turnCharacters: 500 },
      ...gate,
    }),
    prepare: () => ({}),
    calls: mint,
    resume: mint,
    one: () => ({ status: "live" }),
    ...replies,
  };
  const app = new Hono()
    .all("/api/*", async (c) => {
      const answer = await answers[c.req.path.split("/").at(-1)](c.req);
      return c.json(answer, answer.status > 0 ? answer.status : 200);
    })
    .use(serveStatic({ root: packagePath("web") }));
  const http = serve({ fetch: app.fetch, hostname: "127.0.0.1", port: 0 });
  await once(http, "listening");
  const url = `http://127.0.0.1:${http.address().port}`;

  const sockets = new WebSocketServer({ server: http });
  const send = (...messages) => {
    for (const socket of sockets.clients) {
      for (const message of messages)
        socket.send(message instanceof Uint8Array ? message : JSON.stringify(message));
    }
  };
  sockets.on("connection", (socket) => {
    socket.on("message", (data, binary) =>
      binary ? frames.push(data) : received.push(JSON.parse(String(data))),
    );
    send({ type: "ready", sampleRate: 22_050 }, { type: "a_type_from_the_future" });
  });
  const heartbeat = setInterval(() => send({ type: "heartbeat" }), 3000);
  const drop = () => {
    for (const socket of sockets.clients) socket.terminate();
  };
  const close = () => {
    clearInterval(heartbeat);
    drop();
    http.closeAllConnections();
    http.close();
  };
  return { url, mint, send, received, frames, drop, close };
}
