import axe from "axe-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { startScriptedServer } from "../browser/scripted-server.ts";
import { CODE, startServer } from "../support/server.ts";
import { openWebKit } from "./driver.ts";

const LINES = [
  "Hello, my name is Sam and I'm with the police.",
  "It sounds like you're angry that nobody has listened.",
  "What should I call you?",
];
const ENTER = "\uE007";

let page: Awaited<ReturnType<typeof openWebKit>>;
beforeAll(async () => {
  page = await openWebKit();
});
afterAll(() => page.close());

const eventually = (read) => expect.poll(read, { timeout: 30_000 });
const press = (name) => page.click(`//button[contains(., "${name}")]`);
const onTheLine = () => page.waitFor(`//*[text()="On the line"]`);
const texts = (selector) =>
  page.run(`return [...document.querySelectorAll("${selector}")].map((node) => node.textContent)`);
const accessibilityFaults = () =>
  page.run(`${axe.source}; return axe.run().then(({ violations }) => violations.map(({ id }) => id))`);

async function call(url, by) {
  await page.goto(url);
  await page.fill(`//*[@id="code"]`, CODE + ENTER);
  await page.click(`//*[@data-scenario="standoff"]//button`);
  await press(`Call by ${by}`);
  await onTheLine();
}

test("a text call survives a reload, and ends in an accessible brief", async () => {
  const server = await startServer();
  onTestFinished(() => server.close());
  await call(server.url, "text");
  for (const [index, line] of LINES.entries()) {
    await page.fill(
      `//*[@id=//label[.="Your next line"]/@for or @aria-label="Your next line"]`,
      line + ENTER,
    );
    await eventually(() => texts(".caption.trainee + .caption")).toHaveLength(index + 1);
  }
  await page.reload();
  await onTheLine();
  await eventually(() => texts(".caption.trainee .words")).toEqual(LINES);
  expect(await accessibilityFaults()).toEqual([]);

  await press("Hang up");
  await page.waitFor(`//*[@data-final="true"]`);
  expect(await texts(".turn[data-speaker=trainee] .words")).toEqual(LINES);
  expect(await texts(".score")).toEqual([expect.stringMatching(/^\d+ out of 100$/)]);
  expect(await accessibilityFaults()).toEqual([]);
});

test("a spoken call to a scripted server sends the microphone and plays his line", async () => {
  const server = await startScriptedServer();
  onTestFinished(() => server.close());
  await call(server.url, "voice");
  await eventually(() => server.frames.some((frame) => frame.some((byte) => byte !== 0))).toBe(true);
  server.send({ type: "audio", n: 1 }, new Uint8Array(2 * 22_050).fill(1));
  await eventually(() => server.received.findLast(({ type }) => type === "played")?.ms).toBeGreaterThan(900);
});
