import { type Figures, gapsByKind, gapsOf } from "./figures.ts";
import { hesitations } from "./hesitations.ts";
import { curve, words } from "./offline.ts";
import { type Recording, spread } from "./recordings.ts";
import { noisy, scores } from "./scores.ts";
import { type Server, type ServerOptions, startServer } from "./server.ts";
import { stages } from "./stages.ts";
import { callAsClass, callParley, callParleyAtOnce, callPeer, type TrialOptions } from "./trials.ts";

export interface Plan extends TrialOptions {
  recordings: Recording[];
  peer?: string;
  model?: string;
  calls: number;
}

const CALLS_IN_A_ROW = 20;
/** How many recordings a gap that has no target is measured on. */
const SAMPLE = 12;

async function withServer(
  options: ServerOptions,
  measure: (server: Server) => Promise<Figures>,
): Promise<Figures> {
  const server = await startServer(options);
  try {
    return await measure(server);
  } finally {
    await server.stop();
  }
}

/** A part that lacks its address or its model measures nothing. */
export const PARTS: Record<string, (plan: Plan) => Promise<Figures> | undefined> = {
  warm: () => withServer({ lines: "full" }, async (server) => ({ megabytes: await server.megabytes() })),

  one: (plan) =>
    withServer({ lines: "full" }, async (server) =>
      gapsByKind(await callParley(server, plan.recordings, plan)),
    ),

  peer: ({ peer, recordings }) => (peer ? callPeer(peer, recordings).then(gapsByKind) : undefined),

  pauses: (plan) =>
    withServer({ lines: "full" }, async (server) =>
      gapsOf(await callParleyAtOnce(server, await hesitations(), 2, plan)),
    ),

  class: (plan) =>
    withServer({ lines: "full" }, async (server) => {
      let peakMegabytes = 0;
      const sampler = setInterval(async () => {
        peakMegabytes = Math.max(await server.megabytes(), peakMegabytes);
      }, 1000);
      const exchanges = await callAsClass(server, plan.recordings, plan.calls).finally(() =>
        clearInterval(sampler),
      );
      return { ...gapsOf(exchanges), peakMegabytes };
    }),

  memory: (plan) =>
    withServer({ lines: "full" }, async (server) => {
      const shortest = plan.recordings.toSorted((a, b) => a.samples.length - b.samples.length).slice(0, 1);
      const figures: Figures = {};
      for (let call = 1; call <= CALLS_IN_A_ROW; call++) {
        await callParley(server, shortest, plan);
        if (call === 1 || call % 5 === 0) figures[`megabytesAfterCall${call}`] = await server.megabytes();
      }
      return figures;
    }),

  curve: ({ recordings }) => curve(recordings),

  words: ({ recordings }) => words(recordings),

  scores,

  noisy,

  stages: ({ recordings }) => stages(recordings),

  empty: (plan) =>
    withServer({ lines: "empty" }, async (server) => ({
      ...gapsOf(await callParley(server, spread(plan.recordings, SAMPLE), plan)),
      megabytes: await server.megabytes(),
    })),

  model: (plan) =>
    plan.model
      ? withServer({ lines: "full", model: plan.model }, async (server) =>
          gapsOf(await callParley(server, spread(plan.recordings, SAMPLE), plan)),
        )
      : undefined,
};
