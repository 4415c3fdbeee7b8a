import fc from "fast-check";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import {
  accessibilityFaults,
  chromiumPath,
  DESKTOP,
  launchBrowser,
  openPage,
  PHONE,
} from "../support/browser.ts";
import { firefoxPath } from "../support/firefox.ts";
import { fullBrief, fullReview, releasedBrief } from "./briefs.ts";
import { startScriptedServer } from "./scripted-server.ts";
import { call, finalBrief, openDispatch, press, sees } from "./trainee.ts";

describe.skipIf(!chromiumPath)("the brief, from a scripted server", () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser.close());

  async function hungUpOn(brief, options = {}, size = DESKTOP) {
    const server = await startScriptedServer(options);
    const { page, faults } = await openPage(browser, size);
    onTestFinished(async () => {
      await page.close();
      server.close();
      expect(faults).toEqual([]);
    });
    await openDispatch(page, server.url);
    await call(page, "text");
    server.send({ type: "brief", brief });
    await page.locator(".caption").first().waitFor();
    await press(page, "Hang up");
    return { page, server };
  }

  test("markup in any field is shown as text, and breaks no layout", async () => {
    const strings = [];
    const hostile = (name) => {
      strings.push(`<img src=x onerror=alert(1)><b id="injected">${name}${"W".repeat(60)}`);
      return strings.at(-1);
    };
    const brief = fullBrief(hostile);
    const review = fullReview(hostile);
    const { page, server } = await hungUpOn(brief, { replies: { debrief: () => review } }, PHONE);
    server.send({ type: "ended", brief });
    await sees(page, "A reviewer’s comments");

    const shown = await page.locator(".brief").textContent();
    expect(strings.filter((text) => !shown.includes(text))).toEqual([]);
    expect(await page.locator("#injected, .brief img, a[href^=javascript]").count()).toBe(0);
    expect(await accessibilityFaults(page)).toEqual([]);
  });

  test("grave faults come first, and each finding is also on its turn", async () => {
    const { page } = await hungUpOn({ ...fullBrief(), ending: { id: "resolved", reason: "Out." } });
    const text = (selector) => page.locator(selector).textContent();
    expect(await text("h1")).toBe("Resolved, with a critical error");
    expect(await page.locator("h2").first().textContent()).toBe("1 critical error and 1 grave omission");
    expect(await text(".grave")).toMatch(/Giving away tactics “leak”.*suicide risk was passed over“hint”/);
    expect(await page.locator(".listening dd").allTextContents()).toEqual([
      "2 of 4 (1 wrong, 1 unsure)",
      "1 of 3",
      "1 of 2",
    ]);
    expect(await text(".dealings")).toMatch(/Not credited.*Broken.*Given for nothing.*Talked through/);
    expect(await text(".doubts")).toContain("Neither earned nor cost anything");
    expect(await text(".moment")).toMatch(/“his line”You“said”.*Try instead“better line”/);
    expect(await text("#turn-1")).toContain("Cue passed over");
    expect(await text("#turn-2")).toMatch(/giving away tacticsNot accurateIn doubt: threat/);
    expect(await text("#turn-3 .turn-head b")).toBe("To you alone");
  });

  test("a brief that 0.1.0 stored gains no section, and still quotes its key moments", async () => {
    const { page } = await hungUpOn(releasedBrief());
    expect(await page.locator("h1, h2").allTextContents()).toEqual([
      "Held, with a false promise",
      "The call, turn by turn",
      "What you learned",
      "What you promised",
      "The turns that mattered",
      "Where the score came from",
      "How you talked",
      "Transcript",
      "Sources",
    ]);
    expect(await page.locator(".moment > blockquote").textContent()).toBe("“line 2”");
    expect(await page.locator(".verdict").textContent()).toContain("score note");
  });

  test("the final brief and then the review replace only what changed", async () => {
    const brief = fullBrief();
    const answers = [
      { status: 502, error: { code: "rejected", message: "It misquoted you." } },
      fullReview(),
    ];
    const { page, server } = await hungUpOn(brief, { replies: { debrief: () => answers.shift() } });
    const transcript = await page.locator(".transcript").elementHandle();
    expect(await page.locator(".score").textContent()).toBe("9 out of 100");

    server.send({ type: "ended", brief: { ...brief, score: 11 } });
    await sees(page, "There is no review. It misquoted you.");
    await press(page, "Ask for the review again");
    await sees(page, "Reviewer’s mark: 12 of 100");
    expect(await page.locator(".score").textContent()).toBe("11 out of 100");
    expect(await transcript.evaluate((node) => node.isConnected)).toBe(true);

    await page.reload();
    await sees(page, "Reviewer’s mark: 12 of 100");
  });

  test("the keyboard reads the chart and follows a link to its turn", async () => {
    const { page } = await hungUpOn(fullBrief());
    await page.getByRole("slider").focus();
    await page.keyboard.press("End");
    expect(await page.getByRole("slider").getAttribute("aria-valuetext")).toBe(
      "Turn 4, agitation 50, trust 40. character: line 4",
    );
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    expect(await page.locator(":focus").getAttribute("id")).toBe("turn-4");
    expect(await page.locator("#turn-2 mark.bad").textContent()).toBe("line");
  });

  // Playwright cannot put Firefox in its print mode.
  test.skipIf(firefoxPath)("on paper it keeps every section and loses every button", async () => {
    const { page } = await hungUpOn(fullBrief());
    const onScreen = await page.getByRole("heading").allTextContents();
    await page.emulateMedia({ media: "print" });
    expect(await page.getByRole("heading").allTextContents()).toEqual(onScreen);
    expect(await page.getByRole("button").count()).toBe(0);
  });

  test("a record with fields missing or of the wrong type gives a plainer brief", async () => {
    const { page, server } = await hungUpOn(fullBrief());
    server.send({ type: "ended", brief: {} });
    await finalBrief(page);
    expect(await page.getByRole("heading").allTextContents()).toEqual(["Call ended", "What you promised"]);

    const damaged = (value) => {
      if (typeof value !== "object" || value === null) return fc.constant(value);
      const field = (inner) =>
        fc.oneof({ weight: 5, arbitrary: damaged(inner) }, fc.constantFrom(undefined, null, 7, "x", [], {}));
      if (Array.isArray(value)) return fc.tuple(...value.map(field));
      return fc.record(Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, field(inner)])));
    };
    const records = [[null, null], ...fc.sample(fc.tuple(damaged(fullBrief()), damaged(fullReview())), 300)];
    const texts = await page.evaluate(`import("/js/web/brief/brief-view.js").then(({ BriefView }) =>
      ${JSON.stringify(records)}.map(([brief, review]) => {
        const view = new BriefView();
        view.update(brief, review);
        return view.element.textContent;
      }))`);
    expect(
      texts.filter((text) => /undefined|NaN|\[object/.test(text) || !text.includes("Handover brief")),
    ).toEqual([]);
  });
});
