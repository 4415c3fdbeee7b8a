import { Hono } from "hono";
import { except } from "hono/combine";
import { secureHeaders } from "hono/secure-headers";
import { InputError } from "../base/input-error.ts";
import { ltiRoutes } from "./connect/lti-routes.ts";
import { oidcRoutes } from "./connect/oidc-routes.ts";
import { checkCode } from "./credentials.ts";
import { deskRoutes } from "./desk/desk.ts";
import { historyRoutes } from "./desk/routes/history.ts";
import { hostedRoutes } from "./hosted/routes.ts";
import { LIMITS } from "./limits.ts";
import { limitBody, Refusal, refusalFor } from "./refusal.ts";
import { callRoutes } from "./routes/calls.ts";
import { debriefRoutes } from "./routes/debrief.ts";
import { gateRoutes } from "./routes/gate.ts";
import { readingRoutes } from "./routes/readings.ts";
import { teamRoutes } from "./routes/team.ts";
import { logFailure, type Services } from "./services.ts";
import { clientOf } from "./shares.ts";
import { tableRoutes } from "./table/routes.ts";
import { providerOrigins } from "./transports.ts";

/** The HTTP API. A host adds the pages and the call's socket. */
export function createApp(services: Services): Hono {
  const app = new Hono();
  // These come first, as they have headers of their own.
  app.route("/api/lti", ltiRoutes(services));
  app.route("/api/oidc", oidcRoutes(services));
  app.use(
    secureHeaders({
      contentSecurityPolicy: {
        defaultSrc: ["'self'"],
        // Older Safari does not count a socket to the same host as 'self'.
        connectSrc: [
          "'self'",
          (c) => `ws://${new URL(c.req.url).host} wss://${new URL(c.req.url).host}`,
          ...providerOrigins(services.settings.hosted),
        ],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: ["'self'"],
        frameAncestors: ["'none'"],
      },
      // A unit's own proxy decides this; sent from here, it would pin a whole host name to HTTPS.
      strictTransportSecurity: false,
    }),
  );
  app.use("/api/*", async (c, next) => {
    c.header("Cache-Control", "no-store");
    // PostgreSQL would refuse it as an id, with an error of its own.
    if (c.req.url.includes("%00"))
      throw new Refusal(400, "bad_request", "An address cannot hold a null character.");
    await next();
  });
  // These have limits of their own, as a roster or a whole conversation is larger than any other request.
  app.use(
    "/api/*",
    except(["/api/desk/*", "/api/elevenlabs/*", "/api/readings"], limitBody(LIMITS.messageBytes)),
  );

  app.route("/api/desk", deskRoutes(services));
  app.route("/api/history", historyRoutes(services));
  app.route("/api", gateRoutes(services));
  app.route("/api/readings", readingRoutes(services));
  app.route("/api", teamRoutes(services));
  app.route("/api/calls", callRoutes(services));
  if (services.table) {
    const saves = services.store.tableSaves;
    app.route(
      "/api/table",
      tableRoutes({
        ...services.table,
        saves,
        now: services.now,
        report: (error) => logFailure(services.log, error, "a game master's turn"),
        admit: async (c, code) => {
          const trainee = await checkCode(services, c, code);
          return { traineeId: trainee?.id, client: await clientOf(services, c, trainee) };
        },
      }),
    );
  }
  app.route("/api/calls", debriefRoutes(services));
  app.route("/", hostedRoutes(services));

  app.notFound((c) =>
    c.json({ error: { code: "not_found", message: "There is nothing at this address." } }, 404),
  );
  app.onError((error, c) => {
    if (error instanceof InputError)
      return c.json({ error: { code: "bad_request", message: error.message } }, 400);
    const refusal = refusalFor(error, () => logFailure(services.log, error, "a request"));
    return c.json({ error: refusal.error }, refusal.status);
  });
  return app;
}
