import { onTestFinished } from "vitest";
import { playDemo } from "../../src/table/node/content.ts";
import { CODE, startServer } from "../support/server.ts";
import { campaign, library } from "./games.ts";

export const serveTableUntilClosed = (model, overrides = {}, table = {}) =>
  startServer({ table: { campaign, library, model, demo: () => playDemo(library), ...table }, ...overrides });

export async function serveTable(model, overrides = {}, table = {}) {
  const server = await serveTableUntilClosed(model, overrides, table);
  onTestFinished(() => server.close());
  return server;
}

export async function post({ url }, path: string, token = "", body = {}) {
  const response = await fetch(`${url}/api/table${path}`, {
    method: "POST",
    headers: { Authorization: `Bearer ${token}` },
    body: JSON.stringify({ code: CODE, ...body }),
  });
  return { status: response.status, ...(await response.json()) };
}
