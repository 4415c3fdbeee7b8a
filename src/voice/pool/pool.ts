import type { JobInput, JobName, JobOutput } from "./jobs.ts";

export interface Worker {
  run(name: JobName, input: unknown): Promise<unknown>;
  stop(): void;
}

export interface Urgency {
  /** When the result is wanted, on the clock of `performance.now`. The earliest goes first. Default: now. */
  due?: number | (() => number);
  /** Drops the job if it has not started. */
  signal?: AbortSignal;
}

interface Waiting {
  due(): number;
  start(worker: Worker): void;
}

/** A fixed number of workers, and one queue in order of urgency. */
export class Pool {
  private readonly idle: Worker[];
  private readonly waiting = new Set<Waiting>();
  private closed = false;

  constructor(private readonly workers: readonly Worker[]) {
    this.idle = [...workers];
  }

  async run<Name extends JobName>(
    name: Name,
    input: JobInput<Name>,
    urgency: Urgency = {},
  ): Promise<JobOutput<Name>> {
    const worker = await this.acquire(urgency);
    try {
      if (this.closed) throw new Error("The speech workers have been shut down.");
      return (await worker.run(name, input)) as JobOutput<Name>;
    } finally {
      this.idle.push(worker);
      this.dispatch();
    }
  }

  /** Gives the workers' memory back. They start again with the next job. */
  rest(): void {
    for (const worker of this.idle) worker.stop();
  }

  close(): void {
    this.closed = true;
    for (const worker of this.workers) worker.stop();
  }

  private acquire({ due = performance.now(), signal }: Urgency): Promise<Worker> {
    signal?.throwIfAborted();
    return new Promise((resolve, reject) => {
      const drop = (): void => {
        this.waiting.delete(job);
        reject(signal?.reason);
      };
      const job: Waiting = {
        due: typeof due === "number" ? () => due : due,
        start: (worker) => {
          signal?.removeEventListener("abort", drop);
          resolve(worker);
        },
      };
      signal?.addEventListener("abort", drop, { once: true });
      this.waiting.add(job);
      this.dispatch();
    });
  }

  private dispatch(): void {
    const [job] = [...this.waiting].sort((a, b) => a.due() - b.due());
    // A job cannot be stopped once it has started, so one that can wait leaves a worker for one that cannot.
    const spared = job && job.due() > performance.now() && this.workers.length > 1 ? 1 : 0;
    if (!job || this.idle.length <= spared) return;
    this.waiting.delete(job);
    job.start(this.idle.pop() as Worker);
    this.dispatch();
  }
}
