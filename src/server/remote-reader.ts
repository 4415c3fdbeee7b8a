import { portableReaders } from "../moves/index.ts";
import type { ExampleGroup, Lessons, ReaderSource, TurnToRead } from "../moves/reader-types.ts";
import type { Reading } from "../spine/moves.ts";
import { digest } from "../store/digest.ts";
import type { Logger } from "./services.ts";
import type { Settings } from "./settings.ts";

const PATIENCE_MS = 5000;

/** Only what the reader learns from leaves, and so no fact's truth. */
function lessonsOf(scenario: Lessons): Required<Lessons> {
  const { facts, promises, topics, untruths = [], requests = [], concerns = [], people = [] } = scenario;
  const group = ({ id, examples }: ExampleGroup): ExampleGroup => ({ id, examples });
  return {
    dispatch: scenario.dispatch ?? "",
    facts: facts.map(({ id, asks, vagueAsks, is }) => ({ id, asks, vagueAsks, is })),
    promises: promises.map((kind) => ({
      ...group(kind),
      deliverable: kind.deliverable,
      refers: kind.refers,
      decision: kind.decision && { approved: kind.decision.approved },
    })),
    topics: topics.map(group),
    untruths: untruths.map(group),
    requests: requests.map((request) => ({ ...group(request), isStep: request.isStep })),
    concerns: concerns.map((concern) => ({ ...group(concern), cues: concern.cues, opens: concern.opens })),
    people,
  };
}

/**
 * The reader of the Node server that the settings name, or else the portable one. The portable one also reads any
 * turn that the server does not, and each reading says which reader made it.
 */
export function remoteOrPortableReaders({ readerUrl, readerKey }: Settings, log: Logger): ReaderSource {
  if (!readerUrl) return portableReaders;
  const address = `${readerUrl.replace(/\/+$/, "")}/api/readings`;

  return async (scenario) => {
    const portable = await portableReaders(scenario);
    const lessons = lessonsOf(scenario);
    const lessonsId = await digest(JSON.stringify(lessons));

    async function readThere(turn: TurnToRead): Promise<Reading> {
      const signal = AbortSignal.timeout(PATIENCE_MS);
      const headers = { Authorization: `Bearer ${readerKey}`, "Content-Type": "application/json" };
      const post = (body: object): Promise<Response> =>
        fetch(address, { method: "POST", headers, body: JSON.stringify(body), redirect: "manual", signal });
      let response = await post({ lessonsId, turn });
      if (response.status === 409) response = await post({ lessonsId, lessons, turn });
      if (!response.ok) throw new Error(`HTTP ${response.status}`);
      const reading = (await response.json()) as Reading;
      if (!Array.isArray(reading.evidence)) throw new Error("the answer is not a reading");
      return reading;
    }

    return {
      name: portable.name,
      read: (turn) =>
        readThere(turn).catch((error: Error) => {
          log.warn(
            { error: error.message },
            "PARLEY_READER_URL did not read a turn, so the portable reader did",
          );
          return portable.read(turn);
        }),
    };
  };
}
