import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import axe from "axe-core";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { firefoxContext, firefoxPath, launchFirefox } from "./firefox.ts";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/** Undefined where there is none: `describe.skipIf(!chromiumPath)`. */
export const chromiumPath = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((folder) => NAMES.map((name) => join(folder, name)))
  .find((path) => existsSync(path));

export const PHONE: BrowserContextOptions = {
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  isMobile: true,
};
export const DESKTOP: BrowserContextOptions = { viewport: { width: 1280, height: 800 } };

export function launchBrowser(args: string[] = []): Promise<Browser> {
  return firefoxPath
    ? launchFirefox(firefoxPath, args)
    : chromium.launch({ executablePath: chromiumPath, args });
}

/** Arguments that make a WAV file the microphone. It plays once, from each time that the microphone opens. */
export function fakeMicrophone(wavPath: string): string[] {
  return [
    "--use-fake-ui-for-media-stream",
    "--use-fake-device-for-media-stream",
    `--use-file-for-fake-audio-capture=${wavPath}%noloop`,
  ];
}

/** A page in a context of its own. `faults` collects uncaught exceptions and breaches of the security policy. */
export async function openPage(
  browser: Browser,
  options = DESKTOP,
): Promise<{ page: Page; faults: string[] }> {
  const page = await (
    await (firefoxPath ? firefoxContext(browser, options) : browser.newContext(options))
  ).newPage();
  page.setDefaultTimeout(60_000);
  const faults: string[] = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => {
    if (message.text().includes("Content Security Policy")) faults.push(message.text());
  });
  return { page, faults };
}

/** What axe finds wrong with the page as it stands, and any sideways scrolling. */
export async function accessibilityFaults(page: Page): Promise<string[]> {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>("axe.run()");
  const faults = violations.flatMap((rule) => rule.nodes.map((node) => `${rule.id}: ${node.html}`));
  const width = await page.evaluate<number>("document.documentElement.scrollWidth");
  return width > (page.viewportSize()?.width ?? width) ? [...faults, `the page is ${width} px wide`] : faults;
}
