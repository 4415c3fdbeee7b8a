import { describe, expect, onTestFinished, test } from "vitest";
import { packagePath } from "../../src/base/node/files.ts";
import { openModel } from "../../src/models/open-model.ts";
import { loadScript } from "../../src/table/node/content.ts";
import {
  accessibilityFaults,
  chromiumPath,
  DESKTOP,
  launchBrowser,
  openPage,
  PHONE,
} from "../support/browser.ts";
import { freshDatabase } from "../support/databases.ts";
import { startModelServer } from "../support/model-server.ts";
import { CODE, startServer } from "../support/server.ts";
import { beats, call, calls, campaign, library, opening } from "./games.ts";

const PATIENCE = { timeout: 60_000 };

/** A server whose game master is a scripted stand-in over HTTP, and two friends in browsers of their own. */
async function gather(replies) {
  const standIn = await startModelServer(replies);
  const model = openModel(standIn.env.PARLEY_MODEL, { ...standIn.env, PARLEY_MODEL_TIMEOUT: "4" });
  const database = await freshDatabase("SQLite");
  const services = { store: await database.open(), table: { campaign, library, model } };
  let server = await startServer(services);
  const browser = await launchBrowser();
  onTestFinished(async () => {
    await browser.close();
    await Promise.all([server.close(), standIn.close()]);
    await database.drop();
  });

  async function friend(name: string, device, address: string) {
    const { page, faults } = await openPage(browser, device);
    await page.goto(address);
    await page.getByLabel("Access code").fill(CODE);
    await page.keyboard.press("Enter");
    const button = (label: string | RegExp) => page.getByRole("button", { name: label });
    const box = (label: string) => page.getByRole("textbox", { name: label });
    return {
      page,
      faults,
      button,
      box,
      press: (label: string | RegExp) => button(label).click(),
      sees: (text: string | RegExp) => page.getByText(text).last().waitFor(),
      loses: (text: string) => page.getByText(text).waitFor({ state: "detached" }),
      async posts(label: string, text: string) {
        await box(label).fill(text);
        await button(/^(Send|Say it)/).click();
        await page.locator(".said", { hasText: text }).waitFor();
      },
      /** Runs axe, and keeps a picture if PARLEY_SCREENSHOTS names a folder. */
      async inspect(moment: string) {
        const folder = process.env.PARLEY_SCREENSHOTS;
        if (folder) await page.screenshot({ path: `${folder}/${moment}-${name}.png` });
        expect(await accessibilityFaults(page)).toEqual([]);
      },
    };
  }

  const ann = await friend("desktop", DESKTOP, `${server.url}/table.html`);
  await ann.page.getByRole("checkbox", { name: "Corvin" }).uncheck();
  await ann.page.getByRole("checkbox", { name: "Pim" }).check();
  await ann.press("Begin");
  const ben = await friend("phone", PHONE, await ann.box("A friend needs this address").inputValue());
  return {
    ann,
    ben,
    lastBrief: () => standIn.requests.at(-1).body.messages[1].content,
    advance: (ms: number) => server.advance(ms),
    async restart(meanwhile) {
      await server.close();
      await meanwhile();
      server = await startServer(services, undefined, Number(new URL(server.url).port));
    },
  };
}

describe.skipIf(!chromiumPath)("two friends, with a scripted stand-in as game master", () => {
  test("play through the first act, past a hung model, a pause, a reload and a restart", async () => {
    const demo = await loadScript(packagePath("content/table/demo.yaml"));
    const [dawn, crab, letter] = demo.turns.map((turn) =>
      // The demo fixes its dice, and this game does not: these two calls depend on them.
      calls(...turn.calls.filter(({ name }) => !["adversary_attack", "countdown_resolve"].includes(name))),
    );
    const upstream = calls(
      call("scene_create", { name: "The dry road", description: "Wrecks.", act: 2 }),
      call("review_resolve", {
        beats: [
          { type: "fiction", text: "Varn gives up her half of the deed. You walk upstream." },
          beats[1],
        ],
      }),
    );
    const { ann, ben, lastBrief, restart } = await gather([
      dawn,
      crab,
      calls(call("pause_post", { text: "Of course: the crab will only pinch." })),
      calls(call("pause_resolve", { next: "resume" })),
      { hang: true },
      letter,
      upstream,
    ]);
    const both = (step) => Promise.all([ann, ben].map(step));

    await both((one) => one.sees("Hesper, Pim: what do you do?"));
    await both((one) => one.inspect("1-seats"));
    expect(await ben.page.locator(".seat-list").textContent()).toContain("A mudlark and small smuggler");
    await ann.button("Play Hesper").dblclick({ delay: 120 });
    await ben.button("Ask to play Hesper").waitFor();
    await ben.press("Play Pim");
    await ann.sees("Also to act: Pim Tarrow.");
    expect([await ann.box("Pim").count(), await ben.box("Hesper").count()]).toEqual([0, 0]);

    // A pass is for the one who passes, and does not disturb the other's typing.
    await ben.box("Pim").pressSequentially("I skate ");
    await ann.press("Pass");
    await ben.sees("Hesper Dunn has passed.");
    await ben.page.keyboard.type("out to him.");
    await both((one) => one.inspect("2-passed"));
    await ann.press("Undo the pass");
    await ann.posts("Hesper", "I tie off the rope.");
    await ann.press("Change the post");
    expect(await ann.box("Hesper").inputValue()).toBe("I tie off the rope.");
    await ann.press("Leave it as it was");
    await ben.sees("Hesper Dunn has posted.");
    await ben.press("Send");
    await both((one) => one.sees("The crab is between you and the barge."));
    expect(lastBrief()).toContain('hesper posts: "I tie off the rope."\npim posts: "I skate out to him."');
    await both((one) => one.inspect("3-ruling"));

    await ann.box("Hesper").fill("I jump off the bow.");
    await ben.press("Pause");
    await both((one) => one.sees("the crab will only pinch"));
    expect(await ann.page.locator(".aside .eyebrow").first().textContent()).toMatch(/^Pim Tarrow, out of/);
    expect(await ann.page.locator("textarea:focus").count()).toBe(0);
    await ann.press("I am ready");
    await ann.sees("Waiting for Pim Tarrow to be ready.");
    await ben.sees("Waiting for you to be ready.");
    await both((one) => one.inspect("4-pause"));
    await ben.press("I am ready");
    await both((one) => one.sees("The pause is over."));

    await ann.page.reload();
    expect(await ann.box("Hesper").inputValue()).toBe("I jump off the bow.");
    await ann.press("Send");
    await ben.posts("Pim", "I work Tobin loose.");
    await both((one) => one.sees(/That turn failed.*no full reply in 4 s/));
    await both((one) => one.inspect("5-failed"));
    await ann.press("Take the floor");
    await both((one) => one.loses("That turn failed"));
    await ben.sees("The players take the floor");
    await both((one) => one.inspect("6-floor"));
    const send = await ben.button("Send").boundingBox();
    expect(send.y + send.height).toBeLessThanOrEqual(PHONE.viewport.height);
    await ann.posts("Hesper", "And I bring the sword down.");
    await ben.press("Pass");
    await both((one) => one.sees("holding out her hand for the letter"));
    expect(lastBrief()).toContain(
      'hesper posts: "I jump off the bow.", and then "And I bring the sword down."\npim posts: "I work Tobin loose."',
    );

    await ben.box("Pim").fill("I ask her what she borrowed.");
    await restart(async () => {
      await both((one) => one.sees("the server is not answering"));
      await ben.inspect("7-offline");
      await ben.press("Send");
      await ben.sees("The server did not answer");
    });
    await both((one) => one.page.locator(".notice").waitFor({ state: "detached" }));
    await ben.press("Send");
    await ann.press("Pass");
    await both((one) => one.sees("You walk upstream."));
    await both((one) => one.inspect("8-act-two"));

    for (const { page, faults } of [ann, ben]) {
      expect(await page.locator(".place").textContent()).toMatch(/^Act 2/);
      expect(await page.title()).toMatch(/^Your move/);
      expect(faults).toEqual([]);
    }
    expect(await ben.page.locator(".feed").textContent()).toBe(await ann.page.locator(".feed").textContent());
    expect(await ann.page.locator(".roll").count()).toBe(3);
    expect(await ann.page.locator(".board").getByText("Act 2").isVisible()).toBe(true);
    await ben.press("Sheets");
    await ben.inspect("9-sheets");
  }, 300_000);

  test("pass a seat between them, and one goes on with both characters", async () => {
    const { ann, ben, advance } = await gather([opening, calls(call("pause_post", { text: "Noted." }))]);
    await ann.press("Take every free seat");
    await ben.sees("You are watching");
    await ben.press("Ask to play Pim");
    await ann.sees("Somebody asks to play Pim Tarrow");
    await Promise.all([ann, ben].map((one) => one.inspect("10-ask")));
    await ann.press("Keep it");
    await ben.sees("Its player has kept it");

    await ben.press("Ask to play Pim");
    await ann.sees("Somebody asks to play");
    advance(61_000);
    await ben.box("Pim").waitFor();
    await ann.sees("Pim Tarrow went to another player");
    expect(await ann.box("Pim").count()).toBe(0);

    await ben.press("Sheets");
    await ann.page.getByText(/^Seats/).click();
    await ann.press("Ask to play Pim");
    await ben.sees("Somebody asks to play");
    await ben.inspect("10-ask-over-sheets");
    await ben.press("Keep it");
    await ben.press("Story");
    await ben.page.getByText("Seats", { exact: true }).click();
    await ben.press("Leave Pim");
    await ann.press(/^Play Pim/);
    await ann.press("Pass for Hesper");
    await ann.button("Undo the pass for Hesper").waitFor();
    await ann.inspect("11-several");

    // A refusal stays up while nothing changes, and goes when the other player moves the game on.
    const error = { code: "too_many_turns", message: "Every table is busy." };
    await ann.page.route("**/turn", (route) => route.fulfill({ status: 429, json: { error } }), { times: 1 });
    await ann.press("Pause");
    await ann.button("Let the game master play").waitFor();
    expect(await ann.page.getByText(error.message).count()).toBe(1);
    await ben.press("Let the game master play");
    await ann.sees("Noted.");
    expect(await ann.page.getByText(error.message).count()).toBe(0);
    await ann.page.getByLabel("Signed").selectOption("Pim Tarrow");
    await ann.posts("Out of character", "This one is from Pim.");
    await expect
      .poll(() => ben.page.locator(".aside", { hasText: "This one" }).textContent(), PATIENCE)
      .toMatch(/^Pim Tarrow, out of character/);
    await ann.inspect("12-signed");
    expect([...ann.faults, ...ben.faults]).toEqual([]);
  }, 300_000);
});
