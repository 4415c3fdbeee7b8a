import { rmSync } from "node:fs";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { DEFAULT_SUPPORT_TEXT } from "../../src/call/support.ts";
import {
  accessibilityFaults,
  chromiumPath,
  DESKTOP,
  launchBrowser,
  openPage,
  PHONE,
} from "../support/browser.ts";
import { CODE, spawnServer, startServer } from "../support/server.ts";
import { cuttableLine } from "./cuttable-line.ts";
import {
  call,
  captions,
  chooseStandoff,
  finalBrief,
  openDispatch,
  press,
  say,
  sees,
  signIn,
  type,
} from "./trainee.ts";

const LINES = [
  "Hello, my name is Sam and I'm with the police.",
  "It sounds like you're angry that nobody has listened.",
  "What should I call you?",
];

describe.skipIf(!chromiumPath)("a text call in the browser", () => {
  let browser: Browser;
  let server: Awaited<ReturnType<typeof startServer>>;
  beforeAll(async () => {
    browser = await launchBrowser([
      "--deny-permission-prompts",
      "--use-fake-device-for-media-stream",
      "--no-proxy-server",
      "--host-resolver-rules=MAP parley.test 127.0.0.1",
    ]);
    server = await startServer();
  });
  afterAll(async () => {
    await browser.close();
    await server.close();
  });

  async function newPage(size = DESKTOP) {
    const { page, faults } = await openPage(browser, size);
    onTestFinished(async () => {
      await page.close();
      expect(faults).toEqual([]);
    });
    return page;
  }

  async function onCall(url = server.url) {
    const page = await newPage();
    await openDispatch(page, url, CODE);
    await call(page, "text");
    return page;
  }

  const turnsOfMine = (page) => page.locator(".turn[data-speaker=trainee] .words").allTextContents();

  test.each([
    ["phone", PHONE],
    ["desktop", DESKTOP],
  ])(
    "every screen is accessible on a %s, from a wrong code to a brief and a stopped call",
    async (_, size) => {
      const page = await newPage(size);
      const check = async (text) => {
        await sees(page, text);
        expect(await accessibilityFaults(page), String(text)).toEqual([]);
      };
      await signIn(page, server.url, "wrong");
      await page.locator("#code[aria-invalid=true]").waitFor();
      await check("Access code");
      await signIn(page, server.url, ` ${CODE} `);
      await check("Choose a call");
      expect(await page.getByRole("link", { name: "Go to the table" }).getAttribute("href")).toBe(
        "/table.html",
      );
      await chooseStandoff(page);
      await check("This server cannot take voice calls. No speech models are loaded.");

      // The phone rings for as long as the mint is held back.
      await page.route("**/api/calls", (route) => ringingChecked.then(() => route.continue()), { times: 1 });
      const ringingChecked = check("Ringing");
      await Promise.all([ringingChecked, call(page, "text")]);
      for (const line of LINES) await say(page, line);
      await check("On the line");
      expect(await page.locator(".call").textContent()).not.toMatch(/agitation|out of 100/i);

      await press(page, "Hang up");
      await finalBrief(page);
      await check("Where the score came from");
      expect(await turnsOfMine(page)).toEqual(LINES);
      expect(await page.locator(".score").textContent()).toMatch(/^\d+ out of 100$/);
      expect(await page.locator("#turn-2 mark").first().getAttribute("title")).toContain("Introduction");

      await press(page, "Call again");
      await call(page, "text");
      await say(page, LINES[0]);
      expect(await captions(page, "trainee").count()).toBe(1);
      await press(page, "Stop the exercise");
      await check(DEFAULT_SUPPORT_TEXT);
      expect(await page.locator(".score, .brief").count()).toBe(0);
      const endings = async () =>
        (
          await server.services.store.db.selectFrom("calls").select("brief").orderBy("created_at").execute()
        ).map(({ brief }) => JSON.parse(brief ?? "{}").ending?.id);
      await expect.poll(async () => (await endings()).at(-1), { timeout: 30_000 }).toBe("stopped");
    },
  );

  test("a retry keeps the turns before it, and its brief draws both attempts", async () => {
    const page = await onCall();
    const blunder = "Calm down, you idiot.";
    for (const line of [LINES[0], blunder, LINES[2]]) await say(page, line);
    await press(page, "Hang up");
    await finalBrief(page);
    const earlierScore = await page.locator(".score").textContent();
    const retryFrom = (place) =>
      page.locator(place).filter({ hasText: blunder }).getByRole("button", { name: "Try again" }).click();

    await retryFrom(".moment");
    await sees(page, "Try again from turn 4");
    expect(await accessibilityFaults(page)).toEqual([]);
    await press(page, "Back to the brief");
    await retryFrom(".turn");
    await call(page, "text");
    await captions(page, "character").nth(1).waitFor();
    for (const line of LINES.slice(1)) await say(page, line);
    await press(page, "Hang up");
    await finalBrief(page);

    await page.reload();
    await sees(page, `A retry from turn 4. The earlier attempt: held, ${earlierScore}.`);
    expect(await turnsOfMine(page)).toEqual(LINES);
    const lastDepth = async (curve) =>
      Number((await page.locator(`.plot ${curve} polyline`).getAttribute("points")).split(",").at(-1));
    expect(await lastDepth(".trust:not(.earlier)")).toBeLessThan(await lastDepth(".trust.earlier"));
    expect(await accessibilityFaults(page)).toEqual([]);
  });

  test("saying so stops the exercise too", async () => {
    const page = await onCall();
    await type(page, "Stop the exercise.");
    await sees(page, DEFAULT_SUPPORT_TEXT);
    expect(await page.locator(":focus").textContent()).toBe("The exercise has stopped.");
  });

  test("markup in a promise arrives as visible text", async () => {
    const page = await onCall();
    const line = "I promise you won't be <img src=x> arrested.";
    await say(page, line);
    expect(await captions(page, "trainee").textContent()).toBe(line);
    await press(page, "Hang up");
    await finalBrief(page);
    expect(await page.locator(".commitments blockquote").textContent()).toContain("<img src=x>");
    expect(await turnsOfMine(page)).toEqual([line]);
    expect(await page.locator("main img").count()).toBe(0);
  });

  test("a dropped connection and a reload both come back to the same call", async () => {
    const line = await cuttableLine(server.url);
    const page = await onCall(line.url);
    await say(page, LINES[0]);
    const dropped = sees(page, "Reconnecting");
    line.cut();
    await dropped;
    await sees(page, "On the line");
    await say(page, LINES[1]);
    await page.reload();
    await sees(page, "On the line");
    await say(page, LINES[2]);
    expect(await captions(page, "trainee").allTextContents()).toEqual(LINES);
    await press(page, "Hang up");
    await finalBrief(page);
    await page.reload();
    await finalBrief(page);
    expect(await turnsOfMine(page)).toEqual(LINES);
  });

  test("a second tab can take the call, and the first lets it go", async () => {
    const first = await onCall();
    const [second] = await Promise.all([first.waitForEvent("popup"), first.evaluate("void open('/')")]);
    onTestFinished(() => second.close());
    await press(second, "Rejoin the call");
    await sees(first, "Your call is still open");
    await sees(second, "On the line");
    await say(second, LINES[0]);
    await press(second, "Hang up");
    await finalBrief(first);
    expect(await turnsOfMine(first)).toEqual([LINES[0]]);
  });

  test("with the server killed, hang-up shows the brief, and the stored one follows a restart", async () => {
    const first = await spawnServer({ args: ["--no-voice"] });
    onTestFinished(() => rmSync(first.data, { recursive: true, force: true }));
    onTestFinished(() => first.stop("SIGKILL"));
    const page = await onCall(first.url);
    for (const line of LINES) await say(page, line);
    await first.stop("SIGKILL");

    // The brief is there when the click returns, so it waited for nothing.
    const score = await page.evaluate(
      "document.querySelector('.hang-up').click(), document.querySelector('.score')?.textContent",
    );
    expect(score).toMatch(/^\d+ out of 100$/);
    expect(await turnsOfMine(page)).toEqual(LINES);
    await sees(page, "The server has not confirmed");

    // After a slow restart the page can win the race to the call, and its hang-up is then graded as usual.
    await page.route("**/resume", (route) => route.abort());
    const second = await spawnServer({
      args: ["--no-voice", "--port", new URL(first.url).port],
      data: first.data,
    });
    onTestFinished(() => second.stop());
    await finalBrief(page);
    expect(await page.locator(".score").textContent()).toBe("Not graded");
    expect(await page.getByText("The server has not confirmed").count()).toBe(0);
  });

  test("a refused microphone is explained, and the call goes on by text", async () => {
    const page = await newPage(PHONE);
    await page.route("**/api/health", (route) => route.fulfill({ json: { transports: ["local", "text"] } }));
    await openDispatch(page, server.url, CODE);
    await press(page, "Call by voice");
    await sees(page, "The microphone was refused");
    await page.keyboard.press("Enter");
    await sees(page, "On the line");
    await press(page, "Type");
    await sees(page, /The microphone was refused.*You can go on by text/);
    await say(page, LINES[0]);
  });

  test("plain HTTP from another address is explained, and a text call works", async () => {
    const page = await newPage(PHONE);
    await openDispatch(page, server.url.replace("127.0.0.1", "parley.test"), CODE);
    await sees(page, "This page came over plain HTTP");
    expect(await page.getByRole("button", { name: "Call by voice" }).count()).toBe(0);
    await call(page, "text");
    await say(page, LINES[0]);
  });
});
