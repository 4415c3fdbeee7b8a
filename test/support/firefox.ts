// Runs the browser tests in an ordinary build of Firefox, over WebDriver BiDi.
import { readFileSync } from "node:fs";
import { type Browser, type BrowserContext, type BrowserContextOptions, firefox } from "playwright-core";

export const firefoxPath = process.env.PARLEY_TEST_FIREFOX;

const microphones = new WeakMap<Browser, string>();

/** `args` are Chromium's, and those that the tests use are turned into preferences. */
export async function launchFirefox(executablePath: string, args: string[]): Promise<Browser> {
  const found = (pattern: RegExp) => pattern.exec(args.join("\n"))?.[1];
  const refuses = args.includes("--deny-permission-prompts");
  const browser = await firefox.launch({
    channel: "moz-firefox",
    executablePath,
    firefoxUserPrefs: {
      "media.navigator.streams.fake": true,
      "media.navigator.permission.disabled": !refuses,
      "permissions.default.microphone": refuses ? 2 : 1,
      "network.dns.localDomains": found(/MAP (\S+) 127\.0\.0\.1/) ?? "",
      "network.proxy.type": 0,
    },
  });
  const wav = found(/fake-audio-capture=(.+)%noloop/);
  if (wav) microphones.set(browser, readFileSync(wav, "base64"));
  return browser;
}

/** Firefox's fake microphone plays only a tone. It is still opened, but a stand-in plays the file in its place. */
const playing = (wav: string) => `{
  const connect = AudioContext.prototype.createMediaStreamSource;
  AudioContext.prototype.createMediaStreamSource = function (stream) {
    connect.call(this, stream);
    const source = this.createBufferSource();
    this.decodeAudioData(Uint8Array.fromBase64("${wav}").buffer).then((buffer) => {
      source.buffer = buffer;
      source.start();
    });
    return source;
  };
}`;

/** Firefox has no mobile mode, so a phone is only a small window with touch. */
export async function firefoxContext(
  browser: Browser,
  options: BrowserContextOptions,
): Promise<BrowserContext> {
  const context = await browser.newContext({ ...options, isMobile: undefined });
  const wav = microphones.get(browser);
  if (wav) await context.addInitScript(playing(wav));
  return context;
}
