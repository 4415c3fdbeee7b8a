import type { Call } from "../../call/call.ts";
import { MAX_TURN_CHARACTERS } from "../../call/limits.ts";
import type { SecondHearing } from "../../call/second-hearing.ts";
import { type CarefulEar, joinClips, reheardFrom } from "../ears/careful-ear.ts";
import { promptFor } from "../ears/priming.ts";
import type { Clip } from "../ears/recogniser.ts";

/** How long his answer to a grave turn, or an ending, waits for the careful ear. */
const SOON_MS = 2500;
/** A turn that nobody waits on gives way to any that someone comes to wait on within this time. */
const UNHURRIED_MS = 600_000;

async function within<Result>(ms: number, result: Promise<Result>): Promise<Result | null> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<null>((resolve) => {
    timer = setTimeout(resolve, ms, null);
  });
  return Promise.race([result, late]).finally(() => clearTimeout(timer));
}

/** Has one caller's turns heard again by the careful ear. Their spectra are held only until then. */
export class Rehearing {
  private readonly revisions = new Set<Promise<void>>();
  private readonly abandoned = new AbortController();
  private latest: { pieces: readonly Clip[]; prompt: string; replaced: AbortController } | null = null;
  private ending = false;

  constructor(
    private readonly call: Call,
    private readonly ear: CarefulEar,
    private readonly mayReplace: SecondHearing["mayReplace"],
    private readonly failed: (error: unknown) => void,
  ) {}

  /** `added` are the turn's pieces, or with `revises` those that follow the pieces of the turn before. */
  start(quick: string, added: readonly Clip[], revises: boolean): SecondHearing {
    if (revises) this.latest?.replaced.abort();
    const pieces = [...((revises && this.latest?.pieces) || []), ...added];
    // A turn that is carried on follows the same line as its first part did.
    const prompt = (revises && this.latest?.prompt) || promptFor(this.call.scenario, this.call.state);
    this.latest = { pieces, prompt, replaced: new AbortController() };
    const signal = AbortSignal.any([this.abandoned.signal, this.latest.replaced.signal]);
    const asked = performance.now();
    let awaited = false;
    const due = (): number => asked + (awaited ? 0 : this.ending ? SOON_MS : UNHURRIED_MS);
    const words = Promise.all(
      joinClips(pieces).map((clip) => this.ear.hear({ ...clip, prompt }, { due, signal })),
    )
      .then((clips) => reheardFrom(clips, quick))
      .then((heard) => heard && { ...heard, text: heard.text.slice(0, MAX_TURN_CHARACTERS) })
      .catch((error: unknown) => {
        if (!signal.aborted) this.failed(error);
        return null;
      });
    return {
      mayReplace: this.mayReplace,
      soon() {
        awaited = true;
        return within(SOON_MS, words);
      },
      later: (revise) => {
        const revision: Promise<void> = words
          .then((heard) => (heard === null || signal.aborted ? undefined : revise(heard)))
          .catch(this.failed)
          .finally(() => this.revisions.delete(revision));
        this.revisions.add(revision);
      },
    };
  }

  /** Waits up to `limitMs` for the turns that are left, and revises none after that. */
  async finish(limitMs: number): Promise<void> {
    this.ending = true;
    await this.call.settled();
    await within(limitMs, Promise.all(this.revisions));
    this.abandoned.abort();
  }
}
