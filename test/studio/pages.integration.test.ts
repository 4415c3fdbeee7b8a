import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Browser, Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { parse } from "yaml";
import { scriptedModel } from "../../src/models/scripted-model.ts";
import { accessibilityFaults, DESKTOP, launchBrowser, openPage, PHONE } from "../support/browser.ts";
import { scratchFile } from "../support/cli.ts";
import { DESK_CODE, instructorAt, startDeskServer } from "../support/desk.ts";
import { CODE } from "../support/server.ts";
import { starter } from "./stories.ts";

const MARKUP = '<img src=x onerror="throw 1">';
const DEPTH = [
  { facts: [{ id: "household", asks: ["Who shares the flat?"] }] },
  { reactions: { apology: ["Well. Thank you for saying it."] } },
  { topics: [{ id: "rent", examples: ["Is the rent paid?"], replies: ["The rent is paid to the penny."] }] },
];

let browser: Browser;
let server: Awaited<ReturnType<typeof startDeskServer>>;
let author: Awaited<ReturnType<typeof instructorAt>>;
beforeAll(async () => {
  browser = await launchBrowser();
  server = await startDeskServer({
    writer: scriptedModel([starter(), ...DEPTH].map((reply) => JSON.stringify(reply))),
  });
  author = await instructorAt(server.url);
});
afterAll(async () => {
  await browser.close();
  await server.close();
});

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

async function signedIn(hash: string, options = DESKTOP) {
  const { page, faults } = await openPage(browser, options);
  onTestFinished(async () => {
    await page.context().close();
    expect(faults).toEqual([]);
  });
  await page.goto(`${server.url}/desk.html${hash}`);
  await page.getByLabel("Instructor's code").fill(DESK_CODE);
  await page.keyboard.press("Enter");
  await page.getByLabel("Your name").fill("Instructor Two");
  await page.keyboard.press("Enter");
  await button(page, "Sign out").waitFor();
  return page;
}

async function editing(story: object, options = DESKTOP) {
  const { id } = await author.post("/studio/drafts", { from: "story", story });
  const path = `/studio/drafts/${id}`;
  return {
    path,
    page: await signedIn(`#/studio/${id}`, options),
    stored: async () => (await author.get(path)).story,
  };
}

/** Runs axe, and keeps a picture in the folder that PARLEY_SCREENSHOTS names. */
async function look(page: Page, name: string, fullPage = false) {
  const folder = process.env.PARLEY_SCREENSHOTS;
  if (folder) await page.screenshot({ path: join(folder, `studio-${name}.png`), fullPage });
  expect(await accessibilityFaults(page)).toEqual([]);
}

const CONCERNS = [
  [
    "She missed the school's first call, and blames herself",
    "My phone was in my locker at work until half past two.",
    "Your phone was in your locker, and it sounds like you blame yourself for missing our call.",
    "He sat in that office for two hours asking for me, and I was stacking shelves.",
  ],
  [
    "She fears losing her job if he is kept at home",
    "My manager has started writing down every time I leave early.",
    "Your manager is keeping count of when you leave early, and you're afraid for your job.",
    "One more missed shift and I'm out. I can't be home with him for a week.",
  ],
  [
    "She was expelled herself, and dreads the same for him",
    "I know that bench outside the head's office better than you'd think.",
    "You know that bench yourself. It sounds like this brings back your own school days.",
    "They threw me out at fourteen and I never went back. I won't watch it happen to him.",
  ],
];

test("a new story is made from the manual's first section, by keyboard, in under thirty steps", {
  timeout: 240_000,
}, async () => {
  const page = await signedIn("");
  let steps = 0;
  /** One step: Tab to a control, then type in it, or press it. */
  async function step(target: ReturnType<Page["locator"]>, text?: string) {
    steps++;
    const control = await target.elementHandle();
    for (let tabs = 0; !(await control.evaluate((own) => own === own.ownerDocument.activeElement)); tabs++) {
      if (tabs > 150) throw new Error(`Tab does not reach ${target}.`);
      await page.keyboard.press("Tab");
    }
    if (text === undefined) await page.keyboard.press("Enter");
    else await page.keyboard.type(text);
  }
  const box = (name: string, within: Pick<Page, "getByLabel"> = page) =>
    within.getByLabel(name, { exact: true });

  await step(page.getByRole("link", { name: "Studio" }));
  await button(page, "Start blank").waitFor();
  await look(page, "home");
  await step(button(page, "Start blank"));
  await page.getByText("Needed.").first().waitFor();
  await look(page, "blank", true);
  await step(box("Title"), "The suspension");
  await step(
    box("Dispatch note"),
    "You work in a school office. A mother is ringing back about her son's suspension.",
  );
  await step(box("First words, 1"), "You've sent my boy home for a week? Who decided that?");
  await step(box("Voice"), "A woman");
  for (const [place, texts] of CONCERNS.entries()) {
    const concern = page.getByRole("group", { name: `Concern ${place + 1}` });
    const labels = [
      "The concern",
      "Hints they drop, 1",
      "What a good listener says",
      "What they say once it is picked up, 1",
    ];
    for (const [index, label] of labels.entries()) await step(box(label, concern), texts[index]);
  }
  await step(box("Name on the checklist"), "What set it off");
  await step(box("Kind of question"), "What happened today");
  await step(box("The truth, in plain words"), "He has been bullied since the autumn.");
  await step(box("How they tell it, 1"), "Those boys have bullied him since October, and today he hit back.");
  await step(box("Words that give it away, 1"), "bullied");
  await step(button(page, "Add a promise"));
  await step(box("Kind of promise"), "A changed");
  await page.getByText("0 errors, 0 warnings").waitFor();
  await step(button(page, "Rehearse"));
  await step(button(page, "Run the rehearsals"));
  await page.locator(".beside [role=status] .notice").first().waitFor({ timeout: 120_000 });
  await look(page, "rehearsed");
  const [skilled, rote, ...misconduct] = (await page.getByText(/^mean \d+$/).allInnerTexts()).map((text) =>
    Number(text.slice(5)),
  );
  expect([skilled >= 70, rote <= 70, ...misconduct.map((mean) => mean < 30)]).toEqual([
    true,
    true,
    true,
    true,
  ]);
  await step(button(page, "Publish"));
  await step(button(page, "Publish this draft"));
  await page.getByText("Published as version 1.").waitFor();
  await look(page, "published", true);
  expect(steps).toBeLessThan(30);

  await page.goto(server.url);
  await page.locator("input").first().fill(CODE);
  await page.keyboard.press("Enter");
  await page.getByRole("heading", { name: "The suspension" }).waitFor();
  await look(page, "picker", true);
});

test("a misread turn and a poor reply are mended during a call, and text stays text", async () => {
  const { page, stored } = await editing(starter({ title: MARKUP }));
  await button(page, "Play").click();
  await button(page, "Call by text").click();
  await page.getByRole("log").waitFor();
  const turn = "Is it a full house over there?";
  await page.getByLabel("What you say").fill(turn);
  await page.keyboard.press("Enter");
  await button(page, "Poor reply? Turn 3").waitFor();
  await button(page, "Misread? Turn 2").click();
  await page.getByLabel("What was it meant as?").selectOption({ label: "Asking for: Who is affected" });
  await look(page, "mending");
  await button(page, "Add to the story").click();
  await button(page, "Poor reply? Turn 1").click();
  // The form takes the focus a moment after it is drawn.
  await page.locator(".mend select:focus").waitFor();
  await page.getByLabel("What they should say").fill(`About time. ${MARKUP}`);
  await page.keyboard.press("Enter");
  await button(page, "Hang up").click();
  await button(page, "Replay my turns").click();
  await page.getByRole("log").getByText(`About time. ${MARKUP}`).waitFor();
  await page.getByText("Asks: Who is affected").waitFor();
  await look(page, "replayed");
  expect((await stored()).facts[1].asks).toContain(turn);
  expect(await page.locator("main img").count()).toBe(0);
});

test("a save over someone else's is refused, and the changes outlast a reload as a draft of their own", async () => {
  const { page, path, stored } = await editing(starter());
  await page.getByText("0 errors").waitFor();
  await author.post(path, { revision: 1, story: starter({ skill: "Theirs" }) });
  await page.getByLabel("Skill it teaches").fill("Mine");
  await page.getByText("Instructor One has saved this draft").waitFor();
  await look(page, "conflict");
  page.on("dialog", (dialog) => dialog.accept());
  await page.reload();
  await button(page, "Keep mine as a new draft").click();
  await page.getByRole("heading", { name: "(my copy)" }).waitFor();
  expect([await page.getByLabel("Skill it teaches").inputValue(), (await stored()).skill]).toEqual([
    "Mine",
    "Theirs",
  ]);
});

test("a finding leads to its field, lines are added by Enter and by paste, and a removal is undone", async () => {
  const story = starter({ colour: "blue" });
  story.concerns[1].more = ["The baby feels it most."];
  const { page, stored } = await editing(story, PHONE);
  await button(page, "Remove colour").click();
  await page.getByText("0 errors, 1 warning").waitFor();
  await page.locator(".findings button").click();
  await expect.poll(() => page.locator("textarea:focus").inputValue()).toBe("The baby feels it most.");
  await page.locator(".story-form").getByText("gives away the fact “Who is affected”").waitFor();
  await look(page, "phone");
  await page.locator("textarea:focus").fill("We all feel it.");
  await page.keyboard.press("Enter");
  await page.keyboard.insertText("One.\nTwo.");
  await button(page, "Remove concern 2").click();
  await button(page, "Undo").click();
  await expect
    .poll(async () => (await stored()).concerns[1].more, { timeout: 20_000 })
    .toEqual(["We all feel it.", "One.", "Two."]);
});

test("a paragraph is drafted, deepened and exported, and a misshapen file opens", async () => {
  const page = await signedIn("#/studio");
  await page.getByLabel("Who rings").fill("A tenant with no heating.");
  await button(page, "Draft it").click();
  await page.getByText("A language model drafted this").waitFor();
  await button(page, "Write depth").click();
  await page.getByText("Added subjects.").waitFor();
  await button(page, "Publish").click();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export YAML").click()]);
  expect(parse(readFileSync(await download.path(), "utf8")).topics).toContainEqual(DEPTH[2].topics[0]);

  await page.getByRole("link", { name: "Studio" }).click();
  await page
    .locator("[type=file]")
    .setInputFiles(
      scratchFile("odd.yaml", "title: [1]\nconcerns: [3, null, {cues: {a: b}}]\nlines: x #2\npacks: 4"),
    );
  await button(page, "Import").click();
  await page.getByRole("dialog").getByText("odd.yaml:3: All from the # on").waitFor();
  await page.getByRole("dialog").getByRole("button", { name: "Close" }).click();
  await page.locator(".findings li").first().waitFor();
  await look(page, "misshapen");
});

test("every part of a shipped story's form passes axe", async () => {
  const page = await signedIn("#/studio");
  await button(page, "Make a copy").click();
  await page.getByText("0 errors").waitFor();
  await look(page, "copy", true);
  const closed = page.locator(".story-form :is(.fold, .part:first-child):not([open]) > summary");
  while ((await closed.count()) > 0) {
    const summary = await closed.first().elementHandle();
    await summary.click();
    await page.waitForFunction((own) => own.nextElementSibling, summary);
  }
  await page.getByRole("button", { name: "Conditions for" }).first().click();
  await look(page, "unfolded");
});
