import type { Browser, Page } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { settingsFrom } from "../../src/server/settings.ts";
import { accessibilityFaults, launchBrowser, openPage, PHONE } from "../support/browser.ts";
import { DESK_CODE } from "../support/desk.ts";
import { CODE, startServer } from "../support/server.ts";
import { UNSURE, unsureReaders } from "../support/unsure-reader.ts";
import { cuttableLine } from "./cuttable-line.ts";
import { call, captions, finalBrief, openDispatch, press, say, sees, signIn, type } from "./trainee.ts";

const LINES = ["Hello, my name is Sam.", "It sounds like nobody has listened.", "What should I call you?"];
const eventually = (read) => expect.poll(read, { timeout: 30_000 });
const box = (page: Page) => page.getByLabel("Your next line");
const onDevice = (page: Page) => page.evaluate<string>("JSON.stringify(localStorage)");

describe("on a phone, the trainee loses nothing", () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser.close());

  async function onCall() {
    const server = await startServer({
      readers: unsureReaders,
      settings: settingsFrom({ PARLEY_ACCESS_CODE: CODE, PARLEY_DESK_CODE: DESK_CODE }),
    });
    const line = await cuttableLine(server.url);
    const { page, faults } = await openPage(browser, PHONE);
    onTestFinished(async () => {
      await page.context().close();
      await server.close();
      expect(faults).toEqual([]);
    });
    await openDispatch(page, line.url, CODE);
    await call(page, "text");
    const id = await page.evaluate<string>("history.state.id");
    const stored = () => server.services.store.calls.find(id);
    return {
      page,
      line,
      server,
      id,
      ending: async () => JSON.parse((await stored())?.brief ?? "{}").ending?.id,
      /** Lets time pass once the server has seen that the trainee is gone. */
      async awayFor(ms: number) {
        await eventually(async () => (await stored())?.lease_holder).toBeNull();
        server.advance(ms);
      },
      async newTab() {
        const tab = await page.context().newPage();
        tab.on("pageerror", (error) => faults.push(error.message));
        await tab.goto(line.url);
        return tab;
      },
    };
  }

  test("a tab that is closed comes back to the call, its draft and its clock, with the gap in the brief", async () => {
    const { page, awayFor, newTab } = await onCall();
    await say(page, LINES[0]);
    await box(page).fill(LINES[1]);
    await page.close();
    await awayFor(240_000);
    const tab = await newTab();
    await sees(tab, "Your call is still open");
    expect(await accessibilityFaults(tab)).toEqual([]);
    await press(tab, "Rejoin the call");
    await sees(tab, "On the line");
    expect(await box(tab).inputValue()).toBe(LINES[1]);
    expect(await tab.getByRole("timer").textContent()).toMatch(/^(4:[3-5]|5:0)\d$/);
    await press(tab, "Hang up");
    await finalBrief(tab);
    expect(await tab.locator("#turn-3 .gap").textContent()).toMatch(
      /The line dropped. The clock was held for 2\d\d s/,
    );
  });

  test("a line that is sent into a dead signal is back in the box, and the call goes on", async () => {
    const { page, line, awayFor } = await onCall();
    line.loseSignal();
    await type(page, LINES[0]);
    await awayFor(60_000);
    await sees(page, "The clock is held");
    line.regainSignal();
    await sees(page, "On the line");
    await page.reload();
    await sees(page, "On the line");
    expect(await box(page).inputValue()).toBe(LINES[0]);
    await say(page, LINES[0]);
    expect(await page.getByRole("timer").textContent()).toMatch(/^(4:[3-5]\d|5:00)$/);
  });

  test("a line that arrived just before a reload is not offered again", async () => {
    const { page, id } = await onCall();
    await say(page, LINES[0]);
    await page.evaluate(
      ([key, text]) => {
        const draft = { typed: "", sent: [{ text, after: 1, restored: false }] };
        localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key]), brief: null, draft });
      },
      [`parley.call.${id}`, LINES[0]],
    );
    await page.reload();
    await captions(page, "trainee").waitFor();
    expect(await box(page).inputValue()).toBe("");
  });

  test("a Stop pressed offline is honoured in a later tab, after the call was finished and graded", async () => {
    const { page, line, awayFor, newTab, ending } = await onCall();
    for (const text of LINES) await say(page, text);
    line.loseSignal();
    await press(page, "Stop the exercise");
    await sees(page, "The server has not recorded the stop yet");
    expect(await onDevice(page)).not.toContain(LINES[0]);
    await page.close();
    await awayFor(301_000);
    await eventually(ending).toBe("held");
    line.regainSignal();
    await newTab();
    await eventually(ending).toBe("stopped");
  });

  test("briefs outlast another call and the tab; an erased one goes, and signing out clears the rest", async () => {
    const { page, line, server, id, newTab } = await onCall();
    await say(page, LINES[0]);
    await press(page, "Hang up");
    await finalBrief(page);
    await press(page, "Call again");
    await call(page, "text");
    await say(page, LINES[1]);
    await press(page, "Hang up");
    await finalBrief(page);

    const tab = await newTab();
    await signIn(tab, line.url, CODE);
    await sees(tab, "Recent calls");
    expect(await accessibilityFaults(tab)).toEqual([]);
    await tab.locator(".recent button").nth(1).click();
    await finalBrief(tab);
    await sees(tab, LINES[0]);
    await server.services.store.calls.erase(id);
    await tab.goBack();
    await eventually(() => tab.locator(".recent li").count()).toBe(1);

    await press(tab, "Sign out");
    await sees(page, "Access code");
    await tab.goForward();
    await sees(tab, "Access code");
    expect(await onDevice(tab)).toBe("{}");
  });

  test("Back stays on a live call, and otherwise goes to the screen before", async () => {
    const { page } = await onCall();
    await page.evaluate("history.back()");
    await sees(page, "You are still on the call");
    for (const text of LINES) await say(page, text);
    await press(page, "Hang up");
    await finalBrief(page);
    await press(page, /Try again/);
    await sees(page, "Try again from turn");
    await page.goBack();
    await finalBrief(page);
    await page.goBack();
    await sees(page, "Choose a call");
  });

  test.each([844, 420])("Hang up is far from Send and from Stop, on a screen %i px high", async (height) => {
    const { page } = await onCall();
    await page.setViewportSize({ width: 390, height });
    const [hangUp, send, stop] = await Promise.all(
      ["Hang up", "Send", "Stop the exercise"].map((name) =>
        page.getByRole("button", { name }).boundingBox(),
      ),
    );
    expect(send.y - (hangUp.y + hangUp.height)).toBeGreaterThan(150);
    expect(stop.x - (hangUp.x + hangUp.width)).toBeGreaterThan(150);
  });

  test("a line that may ask to stop pauses the call, across a reload, until it is answered", async () => {
    const { page } = await onCall();
    const question = page.locator(".stop-question");
    await type(page, UNSURE);
    await question.waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);
    await page.reload();
    await question.waitFor();
    expect([await page.locator(".clock").textContent(), await box(page).inputValue()]).toEqual([
      expect.stringContaining("held"),
      "",
    ]);
    await press(page, "Carry on");
    await sees(page, "On the line");
    await say(page, LINES[0]);
    expect(await captions(page, "trainee").allTextContents()).toEqual([LINES[0]]);
  });

  test("the desk shows a gap while the trainee is away, with the clock held", async () => {
    const { page, server, id, awayFor } = await onCall();
    const desk = await page.context().newPage();
    await page.close();
    await awayFor(200_000);
    await desk.goto(`${server.url}/desk.html#/calls/${id}`);
    await desk.getByLabel("Instructor's code").fill(DESK_CODE);
    await press(desk, "Sign in");
    await desk.getByLabel("Your name").fill("Instructor");
    await desk.keyboard.press("Enter");
    await sees(desk, "The line dropped here.");
    expect(await desk.locator(".gauges").first().textContent()).toMatch(/Time left(4:[3-5]|5:0)\d/);
  });

  test("Stop, in answer to that question, stops it", async () => {
    const { page, ending } = await onCall();
    await type(page, UNSURE);
    await page.locator(".stop-question").getByRole("button", { name: "Stop" }).click();
    await eventually(ending).toBe("stopped");
  });
});
