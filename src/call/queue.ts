/** Runs changes one at a time, in the order asked for. One that fails does not stop the next. */
export class Queue {
  #last: Promise<unknown> = Promise.resolve();

  run<Result>(change: () => Promise<Result>): Promise<Result> {
    const done = this.#last.then(change);
    this.#last = done.catch(() => undefined);
    return done;
  }

  /** Resolves once everything asked for so far is done. */
  async settled(): Promise<void> {
    await this.#last;
  }
}
