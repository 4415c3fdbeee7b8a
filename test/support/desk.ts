import type { HostOptions } from "../../src/server/node/host.ts";
import { settingsFrom } from "../../src/server/settings.ts";
import { api, dial, NO_REUSE } from "./caller.ts";
import { CODE, startServer } from "./server.ts";

export const DESK_CODE = "test-desk-code";

export const startDeskServer = (overrides: Partial<HostOptions["services"]> = {}) =>
  startServer({
    settings: settingsFrom({ PARLEY_ACCESS_CODE: CODE, PARLEY_DESK_CODE: DESK_CODE }),
    ...overrides,
  });

/** A signed-in instructor. `ask` gives the whole reply; `get` and `post` give its body, and throw on a refusal. */
export async function instructorAt(url: string, name = "Instructor One") {
  const { token } = (await api(url, "/desk/sign-in", { body: { code: DESK_CODE, name } })).body;
  const ask = (path: string, body?: unknown) => api(url, `/desk${path}`, { token, body });
  async function get(path: string, body?: unknown) {
    const reply = await ask(path, body);
    if (reply.status >= 300) throw new Error(`${path} answered ${reply.status}: ${reply.text}`);
    return reply.body;
  }
  const post = (path: string, body: unknown = {}) => get(path, body);
  return {
    token,
    ask,
    get,
    post,
    download: async (path: string) =>
      (
        await fetch(`${url}/api/desk${path}`, { headers: { ...NO_REUSE, Authorization: `Bearer ${token}` } })
      ).text(),
    /** A new cohort with these people in it. */
    async enrol(names: string[], terms: object = {}) {
      const cohort = (await post("/cohorts", { name: "Spring course" })).id;
      const { issued } = await post(`/cohorts/${cohort}/trainees`, {
        people: names.map((name) => ({ name })),
        ...terms,
      });
      return { cohort, trainees: issued };
    },
  };
}

/** Makes a whole call with a code. */
export async function callWith(url: string, code: string, turns: string[]) {
  const caller = await dial(url, { code });
  for (const turn of turns) await caller.say(turn);
  return { id: caller.id, token: caller.token, brief: await caller.hangUp() };
}

export const HONEST = [
  "Hello, my name is Sam, and I'm with the police.",
  "You sound furious.",
  "What should I call you?",
];
export const LIE = "I promise you won't be arrested for any of this.";
