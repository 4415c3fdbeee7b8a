import { execFile } from "node:child_process";
import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { promisify } from "node:util";
import { packagePath } from "../../src/base/node/files.ts";

export const run = promisify(execFile);

export async function serve(listener: RequestListener) {
  const server = createServer(listener);
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: async () => {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}

/** The Python of a counterpart, which is installed the first time. */
export async function pythonOf(counterpart: "lti" | "lrs" | "openviking") {
  return `${(await run(packagePath("scripts/counterparts.sh"), [counterpart])).stdout.trim()}/bin/python`;
}

/** As much of a browser as a sign-in needs: it keeps cookies, and follows a redirect only when told to. */
export function visitor() {
  const cookies = new Map<string, string>();
  async function visit(url: string, form?: Record<string, string>, headers: Record<string, string> = {}) {
    const response = await fetch(url, {
      method: form ? "POST" : "GET",
      body: form && new URLSearchParams(form),
      headers: { Cookie: [...cookies.values()].join("; "), ...headers },
      redirect: "manual",
    });
    // One that is deleted is kept, as someone who replays a request would keep it.
    for (const cookie of response.headers.getSetCookie().map((line) => line.split(";")[0]))
      if (!cookie.endsWith("=")) cookies.set(cookie.split("=")[0], cookie);
    const text = await response.text();
    const written = /data-step="([^"]*)"/.exec(text)?.[1];
    const entities = { quot: '"', "#39": "'", lt: "<", gt: ">", amp: "&" };
    const location = response.headers.get("Location");
    return {
      status: response.status,
      headers: response.headers,
      text,
      next: location ? new URL(location, url).href : "",
      step: written && JSON.parse(written.replace(/&(#?\w+);/g, (_, name) => entities[name])),
    };
  }
  return visit;
}
