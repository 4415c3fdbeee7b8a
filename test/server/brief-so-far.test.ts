import { expect, onTestFinished, test, vi } from "vitest";
import { authoredActor } from "../../src/actor/authored/authored-actor.ts";
import { EventLog } from "../../src/store/event-log.ts";
import { dial } from "../support/caller.ts";
import { startServer } from "../support/server.ts";

/** Says one line, and gives the turns and briefs that came up to the first brief that holds it. */
async function exchange(overrides: Parameters<typeof startServer>[0] = {}, beforeSaying = () => {}) {
  const server = await startServer(overrides);
  onTestFinished(() => server.close());
  const caller = await dial(server.url);
  await caller.message("brief", ({ brief }) => brief.turns.length === 1);
  caller.messages.length = 0;
  beforeSaying();
  caller.send({ type: "say", text: "You sound worn out." });
  await caller.message("brief");
  const received = caller.messages.flatMap((message) => {
    if (message.type === "brief") return `brief of ${message.brief.turns.length}`;
    return message.type === "turn" ? message.turn.speaker : [];
  });
  return { caller, received };
}

test("a turn and an authored answer come under one brief", async () => {
  expect((await exchange()).received).toEqual(["trainee", "character", "brief of 3"]);
});

test("a turn comes with its brief while a model is still answering", async () => {
  const { received } = await exchange({
    actor: {
      async *perform(scene, signal) {
        if (scene.state.turns.length === 0) yield* authoredActor.perform(scene, signal);
        else await new Promise((resolve) => signal.addEventListener("abort", resolve));
      },
    },
  });
  expect(received).toEqual(["trainee", "brief of 2"]);
});

test("a stored turn comes with its brief though the answer cannot be stored", async () => {
  const { append } = EventLog.prototype;
  const { caller, received } = await exchange({}, () => {
    const spy = vi.spyOn(EventLog.prototype, "append").mockImplementation(function (this: EventLog, event) {
      return event.type === "character" ? Promise.reject(new Error("no room")) : append.call(this, event);
    });
    onTestFinished(() => spy.mockRestore());
  });
  expect(received).toEqual(["trainee", "brief of 2"]);
  expect((await caller.message("error")).error.code).toBe("not_stored");
});
