import { type IncomingMessage, STATUS_CODES } from "node:http";
import type { Duplex } from "node:stream";
import { type WebSocket, WebSocketServer } from "ws";
import { LIMITS } from "../limits.ts";
import { type Refusal, refusalFor } from "../refusal.ts";
import { logFailure, type Services } from "../services.ts";
import { redeem, type Ticket } from "../tickets.ts";
import type { ServerMessage } from "../wire.ts";
import type { Switchboard } from "./switchboard.ts";

const NORMAL_CLOSURE = 1000;

/** Checks the signed address of each incoming socket, and hands it to the switchboard. */
export class Sockets {
  readonly #services: Services;
  readonly #switchboard: Switchboard;
  readonly #server: WebSocketServer = new WebSocketServer({ noServer: true, maxPayload: LIMITS.frameBytes });

  constructor(services: Services, switchboard: Switchboard) {
    this.#services = services;
    this.#switchboard = switchboard;
  }

  async upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): Promise<void> {
    stream.on("error", () => stream.destroy());
    try {
      const ticket = await redeem(this.#services, new URL(request.url ?? "/", "http://localhost"));
      this.#server.handleUpgrade(request, stream, head, (socket) => this.#carry(socket, stream, ticket));
    } catch (error) {
      const { status, error: body } = this.#refusalFor(error);
      const headers = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nContent-Type: application/json\r\nConnection: close`;
      stream.end(`${headers}\r\n\r\n${JSON.stringify({ error: body })}`);
    }
  }

  /** Gives each client a moment to read what it was last sent. */
  async close(graceMs: number): Promise<void> {
    const deadline = setTimeout(() => {
      for (const socket of this.#server.clients) socket.terminate();
    }, graceMs);
    await new Promise((resolve) => this.#server.close(resolve));
    clearTimeout(deadline);
  }

  #carry(socket: WebSocket, stream: Duplex, ticket: Ticket): void {
    const connecting = this.#switchboard.connect(ticket, {
      send: (data) => {
        // Messages that are sent together leave in one write.
        stream.cork();
        socket.send(data);
        process.nextTick(() => stream.uncork());
      },
      close: () => socket.close(NORMAL_CLOSURE),
    });
    // Messages can come before the call is loaded. Chaining them on it keeps their order.
    const connection = connecting.catch((error) => {
      socket.send(
        JSON.stringify({ type: "error", error: this.#refusalFor(error).error } satisfies ServerMessage),
      );
      socket.close(NORMAL_CLOSURE);
    });
    socket.on("message", async (data: Buffer, isBinary) =>
      (await connection)?.receive(isBinary ? data : data.toString()),
    );
    socket.on("close", async () => (await connection)?.dropped());
    // The library has already closed the socket with a code that names the fault.
    socket.on("error", () => undefined);
  }

  #refusalFor(error: unknown): Refusal {
    return refusalFor(error, () => logFailure(this.#services.log, error, "connecting a call"));
  }
}
