import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { scriptedModel } from "../../src/models/scripted-model.ts";
import {
  accessibilityFaults,
  chromiumPath,
  DESKTOP,
  launchBrowser,
  openPage,
  PHONE,
} from "../support/browser.ts";
import { CODE } from "../support/server.ts";
import { beats, call, calls, opening } from "./games.ts";
import { serveTable } from "./serving.ts";

describe.skipIf(!chromiumPath)("the table's page", () => {
  let browser: Awaited<ReturnType<typeof launchBrowser>>;
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser.close());

  async function enter(model, device) {
    const { url } = await serveTable(model);
    const opened = await openPage(browser, device);
    await opened.page.goto(`${url}/table.html`);
    await opened.page.getByLabel("Access code").fill(CODE);
    await opened.page.keyboard.press("Enter");
    await opened.page.getByText("Who is playing?").waitFor();
    return opened;
  }

  test("a phone plays through a failed turn, a roll, a pause and a reload", async () => {
    const markup = "<img src=x onerror=alert(1)>";
    const ruling = calls(
      call("action_roll", { character_id: "hesper", trait: "strength", difficulty: 10 }),
      call("countdown_create", { name: "Tide", start: 3 }),
      call("review_resolve", { beats: [{ type: "consequence", text: markup }, ...beats] }),
    );
    const answer = calls(call("pause_post", { text: "Take your time." }));
    const resume = calls(call("pause_resolve", { next: "resume" }));
    const model = scriptedModel([opening, "Um.", "Um.", ruling, answer, resume]);
    const { page, faults } = await enter(model, PHONE);
    const press = (name: string) => page.getByRole("button", { name }).click();
    const hesper = page.getByRole("textbox", { name: "Hesper Dunn" });
    expect(await accessibilityFaults(page)).toEqual([]);

    await press("Begin");
    await press("Take every free seat");
    await hesper.fill(markup);
    await press("Send");
    await hesper.waitFor({ state: "detached" });
    await press("Pass for Corvin");
    await press("Try again");
    await page.locator(".roll").waitFor();
    expect(await hesper.inputValue()).toBe("");

    await hesper.fill("Half a thought");
    await press("Pause");
    await page.getByText("Take your time.").waitFor();
    await press("I am ready");
    expect(await hesper.inputValue()).toBe("Half a thought");

    await page.reload();
    await hesper.waitFor();
    expect([await page.getByText(markup).count(), await page.locator(".feed img").count()]).toEqual([2, 0]);
    expect(await accessibilityFaults(page)).toEqual([]);
    await press("Sheets");
    expect(
      await page.locator(".gauge", { hasText: "Tide" }).getByRole("img").getAttribute("aria-label"),
    ).toBe("3 of 3");

    const game = page.url();
    await page.goto(game.split("#")[0]);
    await press("Delete");
    expect(await accessibilityFaults(page)).toEqual([]);
    if (process.env.PARLEY_SCREENSHOTS)
      await page.screenshot({ path: `${process.env.PARLEY_SCREENSHOTS}/lobby.png` });
    await press("Delete for good");
    await page.getByText("Carry on").waitFor({ state: "detached" });
    expect(faults).toEqual([]);
    await page.goto(game);
    await page.getByText("There is no such game").waitFor();
  });

  test("with no model, it says how to get one and shows the demo as scripted", async () => {
    const { page, faults } = await enter(undefined, DESKTOP);
    expect(await page.getByRole("button", { name: "Begin" }).isDisabled()).toBe(true);
    await page.getByRole("link", { name: "scripted demo" }).click();
    await page.getByText("no model is playing").waitFor();
    expect(await page.locator(".roll").count()).toBe(3);
    expect([...faults, ...(await accessibilityFaults(page))]).toEqual([]);
  });
});
