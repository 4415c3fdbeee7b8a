import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { encodeWav } from "../../src/voice/audio/wav.ts";
import {
  accessibilityFaults,
  chromiumPath,
  fakeMicrophone,
  launchBrowser,
  openPage,
  PHONE,
} from "../support/browser.ts";
import { firefoxPath } from "../support/firefox.ts";
import { fullBrief } from "./briefs.ts";
import { startScriptedServer } from "./scripted-server.ts";
import { call, finalBrief, openDispatch, press, sees, type } from "./trainee.ts";

const eventually = (read) => expect.poll(read, { timeout: 30_000 });
const audio = (seconds) => new Uint8Array(2 * 22_050 * seconds).fill(1);
const hasSound = (frames) => frames.some((frame) => frame.some((byte) => byte !== 0));

/** Keeps what the page opens where the test can see whether it was released. Firefox also runs it on a blank page. */
const WATCH_DEVICES = `if (navigator.mediaDevices) {
  window.opened = { tracks: [], contexts: [], locks: 0 };
  const getUserMedia = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
  navigator.mediaDevices.getUserMedia = async (wanted) => {
    const stream = await getUserMedia(wanted);
    opened.tracks.push(...stream.getTracks());
    return stream;
  };
  window.AudioContext = class extends AudioContext {
    constructor(options) {
      super(options);
      this.madeInTap = window.event?.type === "click";
      opened.contexts.push(this);
    }
  };
  navigator.wakeLock.request = async () => (opened.lockedInTap ??= window.event?.type === "click", opened.locks++, { release: async () => opened.locks-- });
}`;

describe.skipIf(!chromiumPath)("the handset, against a scripted server", () => {
  const folder = mkdtempSync(join(tmpdir(), "parley-handset-"));
  const launchWith = (name, samples) => {
    writeFileSync(join(folder, name), encodeWav(samples, 16_000));
    return launchBrowser(fakeMicrophone(join(folder, name)));
  };
  let warbling: Browser;
  beforeAll(async () => {
    // Noise suppression would remove a steady tone.
    const warble = Float32Array.from(
      { length: 16_000 * 60 },
      (_, i) => 0.4 * Math.sin(i / 6 + 90 * Math.sin(i / 900)) * Math.sin(i / 1500),
    );
    warbling = await launchWith("warble.wav", warble);
  });
  afterAll(async () => {
    await warbling.close();
    rmSync(folder, { recursive: true });
  });

  async function atDispatch(browser = warbling, options = {}) {
    const server = await startScriptedServer(options);
    const { page, faults } = await openPage(browser, PHONE);
    onTestFinished(async () => {
      await page.close();
      server.close();
      expect(faults).toEqual([]);
    });
    await page.addInitScript(WATCH_DEVICES);
    await openDispatch(page, server.url);
    const played = (n) =>
      server.received.findLast((message) => message.type === "played" && message.n === n)?.ms ?? 0;
    const nextFrames = async () => {
      const from = server.frames.length;
      await eventually(() => server.frames.length).toBeGreaterThan(from + 40);
      return server.frames.slice(-20);
    };
    return { page, server, played, nextFrames };
  }

  test("a flush drops the queue, and reports say how much was played", async () => {
    const { page, server, played } = await atDispatch();
    await call(page, "voice");
    server.send({ type: "audio", n: 1 }, audio(60));
    await eventually(() => played(1)).toBeGreaterThan(0);
    server.send({ type: "flush" }, { type: "audio", n: 3 }, audio(0.2), audio(0.3));
    await eventually(() => played(3)).toBeGreaterThanOrEqual(500);
    expect(played(3)).toBeLessThan(502);
    expect(played(1)).toBeLessThan(60_000);

    server.send({ type: "audio", n: 3 }, audio(0.1));
    await eventually(() => played(3)).toBeLessThan(102);
  });

  test("on a spoken call, private news is read out once, and a dead line says how to ring back", async () => {
    const { page, server } = await atDispatch();
    await call(page, "voice");
    const brief = fullBrief();
    const upTo = (n, lineDown) => ({
      type: "brief",
      brief: { ...brief, turns: brief.turns.slice(0, n), board: { ...brief.board, lineDown } },
    });
    const readOut = page.locator(".call > [aria-live=polite]");
    server.send(upTo(2, true));
    await sees(page, "line 2");
    expect([await readOut.textContent(), await page.getByText("Line dead").count()]).toEqual(["", 0]);
    server.send(upTo(3, true));
    await sees(page, "To ring back, just speak.");
    expect(await readOut.textContent()).toBe("To you alone: line 3");
    await press(page, "Mute");
    await sees(page, "To ring back, unmute and speak.");
  });

  test("a last line is played to its end before the brief", async () => {
    const { page, server } = await atDispatch();
    await call(page, "voice");
    server.send({ type: "audio", n: 1 }, audio(3), { type: "ended", brief: fullBrief() });
    await page.locator(".call.speaking[data-line=closing]").waitFor();
    await page.locator(".call:not(.speaking)").waitFor();
    await finalBrief(page);
  });

  test("mute and push-to-talk send silence, and text mode releases the microphone", async () => {
    const { page, server, nextFrames } = await atDispatch();
    await call(page, "voice");
    await eventually(async () => hasSound(await nextFrames())).toBe(true);
    await press(page, "Mute");
    await eventually(async () => hasSound(await nextFrames())).toBe(false);

    await press(page, "Push to talk");
    expect(hasSound(await nextFrames())).toBe(false);
    expect(await accessibilityFaults(page)).toEqual([]);
    await page.keyboard.down("Space");
    await eventually(async () => hasSound(await nextFrames())).toBe(true);
    await page.keyboard.up("Space");
    // Playwright's tap does nothing in Firefox.
    await page.getByRole("button", { name: "Hold to talk" })[firefoxPath ? "click" : "tap"]();

    await press(page, "Type");
    await type(page, "Hello.");
    await eventually(() =>
      server.received.map((message) => message.mode ?? message.down ?? message.type),
    ).toEqual(["voice", "push_to_talk", true, false, true, false, "text", "typing", "say"]);
    expect(await page.evaluate("opened.tracks.map((track) => track.readyState)")).toEqual(["ended"]);
  });

  test("sound is unlocked in the tap, the microphone reopens on return, and hang-up releases everything", async () => {
    const { page, nextFrames } = await atDispatch();
    const devices = () =>
      page.evaluate(
        "[opened.tracks.map((t) => t.readyState), opened.contexts.map((c) => c.state), opened.locks]",
      );
    await call(page, "voice");
    expect(await devices()).toEqual([["live"], ["running"], 1]);
    expect(await page.evaluate("opened.contexts[0].madeInTap")).toBe(true);
    // Firefox's fake microphone cancels no echo, so there it can only have been asked to.
    const settings = firefoxPath ? "getConstraints" : "getSettings";
    expect(await page.evaluate(`opened.tracks[0].${settings}().echoCancellation`)).toBe(true);

    await page.evaluate("document.dispatchEvent(new Event('visibilitychange'))");
    await eventually(async () => (await devices())[0]).toEqual(["ended", "live"]);
    await eventually(async () => hasSound(await nextFrames())).toBe(true);

    await press(page, "Hang up");
    await eventually(devices).toEqual([["ended", "ended"], ["closed"], 0]);
  });

  test("the earpiece passes the telephone band and little else", async () => {
    const { page } = await atDispatch();
    const [low, middle, high] = await page.evaluate(`import("/js/web/audio/filters.js").then((filters) =>
      Promise.all([80, 1000, 7000].map(async (frequency) => {
        const context = new OfflineAudioContext(1, 48000, 48000);
        const tone = new OscillatorNode(context, { frequency });
        filters.throughFilters(tone, filters.TELEPHONE_BAND).connect(context.destination);
        tone.start();
        return Math.max(...(await context.startRendering()).getChannelData(0).slice(24000));
      })))`);
    expect(middle).toBeCloseTo(1, 1);
    expect(Math.max(low, high)).toBeLessThan(0.1);
  });

  test("the sound check hears a working microphone", async () => {
    const { page } = await atDispatch();
    await press(page, "Sound check");
    await sees(page, /Your microphone works.*silent switch/);
    expect(await page.evaluate("opened.tracks.map((track) => track.readyState)")).toEqual(["ended"]);
  });

  test("a flat microphone is noticed", async () => {
    const flat = await launchWith("flat.wav", new Float32Array(16_000));
    onTestFinished(() => flat.close());
    const { page } = await atDispatch(flat);
    await call(page, "voice");
    await sees(page, "Your microphone is giving no sound");
    expect(await accessibilityFaults(page)).toEqual([]);
    await press(page, "Type");
    expect(await page.getByRole("alert").textContent()).toBe("");
  });

  test("while the speech models load, the page waits for them", async () => {
    let health = { status: 503, error: { code: "starting", message: "Loading." } };
    const { page } = await atDispatch(warbling, { replies: { health: () => health } });
    await sees(page, "still loading its speech models");
    expect(await page.getByRole("button", { name: "Call by voice" }).isEnabled()).toBe(false);
    health = { transports: ["local", "text"] };
    await call(page, "voice");
  });

  test("when voice is full, the page says so and offers text", async () => {
    const busy = { status: 503, error: { code: "voice_busy", message: "Every voice line is in use." } };
    const { page } = await atDispatch(warbling, { replies: { calls: () => busy } });
    await press(page, "Call by voice");
    await sees(page, "Every voice line is in use.");
    expect(await page.getByRole("button", { name: "Call by text" }).isEnabled()).toBe(true);
    expect(await page.evaluate("opened.tracks.map((track) => track.readyState)")).toEqual(["ended"]);
  });

  test("a refused or over-long line stays in the box", async () => {
    const { page, server } = await atDispatch();
    await call(page, "text");
    await type(page, "a".repeat(501));
    await sees(page, "a turn can have 500");
    expect(await page.getByLabel("Your next line").inputValue()).toHaveLength(501);
    await type(page, "Too soon.");
    server.send({ type: "error", error: { code: "too_fast", message: "Slow down." } });
    await sees(page, "Slow down.");
    expect(await page.getByLabel("Your next line").inputValue()).toBe("Too soon.");
  });

  test.each(["voice", "text"] as const)("a %s call asks for the wake lock inside the tap", async (by) => {
    const { page } = await atDispatch();
    await call(page, by);
    expect(await page.evaluate("[opened.lockedInTap, opened.locks]")).toEqual([true, 1]);
  });

  test("a wake lock that is refused after a reload is asked for again on the next tap", async () => {
    const { page } = await atDispatch();
    await call(page, "text");
    await page.addInitScript(`
      const grant = navigator.wakeLock.request;
      navigator.wakeLock.request = () => (window.event?.type === "click" ? grant() : Promise.reject(new Error("No tap")));`);
    await page.reload();
    await sees(page, "On the line");
    expect(await page.evaluate("opened.locks")).toBe(0);
    await page.getByLabel("Your next line").click();
    await eventually(() => page.evaluate("opened.locks")).toBe(1);
  });

  test("a call whose voice line has gone to someone else comes back by text", async () => {
    const error = { code: "voice_busy", message: "All voice lines are in use." };
    const resume = async (request) =>
      (await request.json()).transport === "text" ? server.mint() : { status: 503, error };
    const { page, server } = await atDispatch(warbling, { replies: { resume } });
    await call(page, "voice");
    server.drop();
    await sees(page, "This call goes on by text.");
    await sees(page, "On the line");
  });

  test("a socket that has gone quiet without closing is replaced", async () => {
    const { page, server } = await atDispatch();
    await page.clock.install();
    await call(page, "text");
    const connections = () => server.received.filter(({ type }) => type === "mode").length;
    await eventually(connections).toBe(1);
    await page.clock.fastForward(13_000);
    await eventually(connections).toBe(2);
  });

  test("a call that cannot be resumed ends in its stored brief", async () => {
    const replies = {
      resume: () => ({ status: 409, error: { code: "call_ended", message: "This call has ended." } }),
      one: () => ({ status: "ended", brief: fullBrief(), review: null }),
    };
    const { page, server } = await atDispatch(warbling, { replies });
    await call(page, "voice");
    server.drop();
    await sees(page, "The call ended while you were away from it.");
    await finalBrief(page);
    expect(await page.locator(".score").textContent()).toBe("9 out of 100");
  });

  test("a Stop that is pressed while the line is down is delivered when it is back", async () => {
    const { page, server } = await atDispatch();
    await call(page, "text");
    await page.route("**/resume", (route) => route.abort());
    server.drop();
    await sees(page, "Reconnecting");
    await press(page, "Stop the exercise");
    await sees(page, "The server has not recorded the stop");
    await page.unroute("**/resume");
    await eventually(() => server.received.at(-1)).toEqual({ type: "stop" });
  });
});
