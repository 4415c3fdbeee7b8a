import { afterAll, beforeAll, expect, test } from "vitest";
import { tableContent } from "../../src/cli/table-options.ts";
import { Meter } from "../../src/models/meter.ts";
import { createApp } from "../../src/server/app.ts";
import { settingsFrom } from "../../src/server/settings.ts";
import { callWith, DESK_CODE, instructorAt, startDeskServer } from "../support/desk.ts";
import { CODE } from "../support/server.ts";

const TRAINEES = ["owner", "other", "shared"] as const;
type Who = "nobody" | "instructor" | (typeof TRAINEES)[number];

/** Who may get past each route's guard. A route that is not here is for instructors, so a new open one fails. */
const ADMITS: [RegExp, readonly Who[]][] = [
  [/^GET \/api\/health$/, ["nobody", "instructor", ...TRAINEES]],
  [/^POST \/api\/(desk\/sign-in|readings)$/, []],
  [/^\w+ \/api\/(lti\/(keys|login)|oidc\/(provider|start))$/, ["nobody", "instructor", ...TRAINEES]],
  [/^\w+ \/api\/(lti\/(launch|open|choose)|oidc\/callback)$/, []],
  [/^POST \/api\/elevenlabs\/.*completions$/, []],
  [/^POST \/api\/(coach|gate|calls|calls\/prepare)$/, TRAINEES],
  [/^POST \/api\/table\/(lobby|demo|games|game|game\/(actions|turn|stop|delete|seats))$/, TRAINEES],
  [/^POST \/api\/coach\/seat$/, []],
  [/^GET \/api\/calls\/:id(\/(coaching|handover))?$/, ["owner"]],
  [/^POST \/api\/calls\/:id\/(retry|resume|stop|misheard|debrief|handover|elevenlabs|openai)$/, ["owner"]],
  [/^POST \/api\/history(\/record)?$/, ["owner", "other"]],
  [/^POST \/api\/history\/:id$/, ["owner"]],
];

let server: Awaited<ReturnType<typeof startDeskServer>>;
let app: ReturnType<typeof createApp>;
let routes: string[];
let ids: Record<string, string>;
/** All that each holds: a code for the body, and everything that they could try as a bearer token. */
let holds: Record<Who, { code: string; bearers: string[] }>;

beforeAll(async () => {
  server = await startDeskServer({
    settings: settingsFrom({
      PARLEY_ACCESS_CODE: CODE,
      PARLEY_DESK_CODE: DESK_CODE,
      PARLEY_READER_KEY: "k".repeat(32),
    }),
    table: await tableContent({ toolMode: "native" }, new Meter({}), new AbortController().signal),
  });
  // A new address each time, so that the limit on wrong codes is not what refuses.
  app = createApp({ ...server.services, addressOf: () => crypto.randomUUID() });
  routes = [...new Set(app.routes.map(({ method, path }) => `${method} ${path}`))];
  const desk = await instructorAt(server.url);
  const { cohort, trainees } = await desk.enrol(["Trainee One", "Trainee Two"]);
  const codes = [trainees[0].code, trainees[1].code, CODE];
  const calls = await Promise.all(codes.map((code) => callWith(server.url, code, ["You sound tired."])));
  const [owner, other, shared] = codes.map((code, n) => ({ code, bearers: [calls[n].token, code] }));
  holds = {
    nobody: { code: "", bearers: [""] },
    instructor: { code: "", bearers: [] },
    owner,
    other,
    shared,
  };
  ids = { cohorts: cohort, trainees: trainees[0].id, calls: calls[0].id, history: calls[0].id };
});
afterAll(() => server.close());

async function isAdmitted(route: string, code: string, bearer: string) {
  const [method, pattern] = route.split(" ");
  const path = pattern.replace(/(\w+)\/:\w+/g, (_, parent) => `${parent}/${ids[parent] ?? "unknown"}`);
  const response = await app.request(path, {
    method: method === "ALL" ? "POST" : method,
    headers: { Authorization: `Bearer ${bearer}` },
    body: method === "GET" ? undefined : JSON.stringify({ code, name: "Someone", turn: 2, sdp: "v=0" }),
  });
  // A guard is listed among the routes, and past it there is nothing. Nor is there at the address of another's call.
  const hidden =
    response.status === 404 && /nothing at this address|call of yours/.test(await response.text());
  return !hidden && response.status !== 401 && response.status !== 403;
}

function admittedTo(who: Who) {
  const real = routes.filter((route) => !route.endsWith("*"));
  return real.filter((route) =>
    (ADMITS.find(([pattern]) => pattern.test(route))?.[1] ?? ["instructor"]).includes(who),
  );
}

test.each(["nobody", ...TRAINEES] as const)(
  "of every route in the app, %s gets into only their own",
  async (who) => {
    const { code, bearers } = holds[who];
    const admitted = [];
    for (const route of routes) {
      const tries = await Promise.all(bearers.map((bearer) => isAdmitted(route, code, bearer)));
      if (tries.includes(true)) admitted.push(route);
    }
    expect(routes.length).toBeGreaterThan(40);
    expect(admitted).toEqual(admittedTo(who));
  },
);

test("an instructor gets into every route that the others do not", async () => {
  for (const route of admittedTo("instructor")) {
    const { token } = await instructorAt(server.url);
    expect([route, await isAdmitted(route, "", token)]).toEqual([route, true]);
  }
});
