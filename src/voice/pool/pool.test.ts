import { expect, test } from "vitest";
import { Pool } from "./pool.ts";
import { WorkerProcess } from "./worker-process.ts";

/** Stand-in workers whose jobs end when the test says so. */
function poolOf(size: number) {
  const started: unknown[] = [];
  const running: (() => void)[] = [];
  const run = (_name: string, input: unknown) => {
    started.push(input);
    return new Promise<void>((resolve) => running.push(resolve));
  };
  const pool = new Pool(Array.from({ length: size }, () => ({ run, stop: () => undefined })));
  const settle = () => new Promise(setImmediate);
  return {
    pool,
    started,
    settle,
    finishOne: () =>
      settle()
        .then(running.shift.bind(running))
        .then((end) => end?.())
        .then(settle),
  };
}

test("no more jobs run than there are workers, and the most urgent goes next", async () => {
  const { pool, started, settle, finishOne } = poolOf(2);
  for (const [name, due] of [
    ["a", 0],
    ["b", 0],
    ["draft", 2000],
    ["live", 10],
  ] as const)
    void pool.run("readRecording", name, { due });
  await settle();
  expect(started).toEqual(["a", "b"]);
  await finishOne();
  expect(started).toEqual(["a", "b", "live"]);
});

test("jobs that can wait leave a worker free, and take it once they are due", async () => {
  const { pool, started, settle, finishOne } = poolOf(2);
  let due = Infinity;
  void pool.run("readRecording", "draft", { due: Infinity });
  void pool.run("readRecording", "piece", { due: () => due });
  void pool.run("readRecording", "live");
  await settle();
  expect(started).toEqual(["draft", "live"]);
  await finishOne();
  expect(started).toEqual(["draft", "live"]);
  due = 0;
  void pool.run("readRecording", "last piece");
  await settle();
  expect(started).toEqual(["draft", "live", "piece"]);
});

test("a job that is dropped while it waits never runs", async () => {
  const { pool, started, finishOne } = poolOf(1);
  const cancellation = new AbortController();
  void pool.run("readRecording", "first");
  const dropped = pool.run("readRecording", "second", { signal: cancellation.signal });
  cancellation.abort();
  await expect(dropped).rejects.toThrow("aborted");
  await finishOne();
  expect(started).toEqual(["first"]);
});

test("a worker that dies fails its job, and is started again for the next", async () => {
  const worker = new WorkerProcess(0);
  const doomed = worker.run("readRecording", "none.wav");
  worker.stop();
  await expect(doomed).rejects.toThrow("stopped in the middle of a job");
  await expect(worker.run("readRecording", "none.wav")).rejects.toThrow("Cannot play none.wav");
  worker.stop();
});
