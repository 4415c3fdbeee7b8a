import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import {
  accessibilityFaults,
  chromiumPath,
  fakeMicrophone,
  launchBrowser,
  openPage,
  PHONE,
} from "../support/browser.ts";
import { firefoxPath } from "../support/firefox.ts";
import { CODE, spawnServer } from "../support/server.ts";
import { recognise, silence, speechAvailable, synthesise, wavOf } from "../support/speech.ts";
import { call, captions, finalBrief, openDispatch, press, say, sees } from "./trainee.ts";

const SPOKEN = "My name is Sam, I am with the police, and I want to understand what happened today.";
const HEARD = /police.*understand what happened/i;

const wordsOf = (text) => text.toLowerCase().match(/[a-z']+/g) ?? [];

/** Keeps the first line of audio that comes down the socket, and what the page says that it played of it. */
function listenIn(page) {
  const wire = { sampleRate: 0, turn: 0, frames: [], playedMs: 0 };
  page.on("websocket", (socket) => {
    socket.on("framereceived", ({ payload }) => {
      const message = typeof payload === "string" ? JSON.parse(payload) : null;
      if (message?.type === "ready") wire.sampleRate = message.sampleRate;
      if (message?.type === "audio") wire.turn = message.n;
      if (!message && wire.turn === 1) wire.frames.push(payload);
    });
    socket.on("framesent", ({ payload }) => {
      const message = typeof payload === "string" ? JSON.parse(payload) : null;
      if (message?.type === "played" && message.n === 1) wire.playedMs = message.ms;
    });
  });
  return wire;
}

describe.skipIf(!chromiumPath || !speechAvailable)("a spoken call in the browser", () => {
  let browser: Browser;
  let server: Awaited<ReturnType<typeof spawnServer>>;
  beforeAll(async () => {
    server = await spawnServer();
    const microphone = join(server.data, "microphone.wav");
    // The file starts with the ringing, and leaves room for the opening line.
    writeFileSync(microphone, wavOf(silence(11_000), await synthesise(SPOKEN), silence(2000)));
    browser = await launchBrowser(fakeMicrophone(microphone));
  });
  afterAll(async () => {
    await browser.close();
    await server.stop();
    rmSync(server.data, { recursive: true, force: true });
  });

  async function atDispatch() {
    const { page, faults } = await openPage(browser, PHONE);
    onTestFinished(async () => {
      await page.close();
      expect(faults).toEqual([]);
    });
    await openDispatch(page, server.url, CODE);
    return page;
  }

  const answered = async (page) => {
    await captions(page, "trainee").filter({ hasText: HEARD }).waitFor();
    await page.locator(".call.speaking .caption.trainee + .caption.character").last().waitFor();
  };

  test("speech becomes a turn, the answer is heard, the brief follows, and a second call works as well", async () => {
    const page = await atDispatch();
    const wire = listenIn(page);
    await call(page, "voice");
    await answered(page);

    const audio = Buffer.concat(wire.frames);
    const opening = wordsOf(await captions(page, "character").first().textContent());
    const { playedMs } = wire;
    await press(page, "Hang up");
    await finalBrief(page);
    // Playwright cannot listen to a socket in Firefox.
    if (!firefoxPath) {
      expect(playedMs).toBeGreaterThan(1000);
      const recognised = wordsOf(await recognise(new Uint8Array(audio), wire.sampleRate));
      expect(opening.filter((word) => recognised.includes(word)).length).toBeGreaterThan(opening.length / 2);
    }
    const turn = page.locator(".turn[data-speaker=trainee]").filter({ hasText: HEARD });
    expect(await turn.locator("mark").count()).toBeGreaterThan(0);
    expect(await accessibilityFaults(page)).toEqual([]);

    await turn.getByRole("button", { name: "Misheard?" }).click();
    await press(page, "Mark as misheard");
    await sees(page, "Marked as misheard");
    expect(await turn.locator("mark").count()).toBe(0);

    await press(page, "Call again");
    await call(page, "voice");
    await answered(page);
    await press(page, "Hang up");
    await finalBrief(page);
  });

  test("a call that began by text goes over to voice and back", async () => {
    const page = await atDispatch();
    await call(page, "text");
    await say(page, "My name is Sam.");
    await press(page, "Type");
    await answered(page);
    await press(page, "Type");
    await say(page, "I am still here.");
    await press(page, "Hang up");
    await finalBrief(page);
    const typed = page.locator(".turn[data-speaker=trainee]:not(:has(.misheard)) .words");
    expect(await typed.allTextContents()).toEqual(["My name is Sam.", "I am still here."]);
    expect(await page.locator(".turn:has(.misheard)").filter({ hasText: HEARD }).count()).toBe(1);
  });
});
