// Playwright drives only its own build of WebKit, so WebKitGTK is driven over plain WebDriver.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { vi } from "vitest";

const PATIENCE = { timeout: 60_000, interval: 200 };

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

/** One window, whose microphone is WebKit's own mock. Elements are found by XPath. */
export async function openWebKit() {
  const port = await freePort();
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });
  await once(driver, "spawn");
  const send = async (method: string, path: string, body?: object) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path} ${JSON.stringify(body)}: ${value.error} ${value.message}`);
    return value;
  };
  await vi.waitFor(() => send("GET", "/status"), PATIENCE);
  const args = ["--automation", "--enable-media-stream=true", "--enable-mock-capture-devices=true"];
  const { sessionId } = await send("POST", "/session", {
    capabilities: { alwaysMatch: { "webkitgtk:browserOptions": { args } } },
  }).catch((error: Error) => {
    driver.kill();
    throw error;
  });
  const post = (path: string, body = {}) => send("POST", `/session/${sessionId}${path}`, body);
  const find = async (value: string) => Object.values(await post("/element", { using: "xpath", value }))[0];
  const act = (xpath: string, action: string, body?: object) =>
    vi.waitFor(async () => post(`/element/${await find(xpath)}/${action}`, body), PATIENCE);
  return {
    goto: (url: string) => post("/url", { url }),
    reload: () => post("/refresh"),
    waitFor: (xpath: string) => vi.waitFor(() => find(xpath), PATIENCE),
    click: (xpath: string) => act(xpath, "click"),
    fill: (xpath: string, text: string) => act(xpath, "value", { text }),
    run: (script: string) => post("/execute/sync", { script, args: [] }),
    close: () => send("DELETE", `/session/${sessionId}`).finally(() => driver.kill()),
  };
}
