import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { embedWithMiniLm } from "../../src/table/node/retrievers.ts";
import { pythonOf, serve } from "../connect/loopback.ts";

/** OpenAI's `/v1/embeddings`, answered by the embedded MiniLM. */
function serveEmbeddings(embed) {
  return serve(async (request, response) => {
    const { input, model } = await json(request);
    const vectors = await Promise.all([input].flat().map(embed));
    const data = vectors.map((vector, index) => ({ object: "embedding", index, embedding: [...vector] }));
    response.setHeader("Content-Type", "application/json");
    response.end(
      JSON.stringify({ object: "list", model, data, usage: { prompt_tokens: 0, total_tokens: 0 } }),
    );
  });
}

/** The real server, on loopback, with no language model and its own home. */
export async function startOpenViking({ embed = embedWithMiniLm, settings = {} } = {}) {
  const python = await pythonOf("openviking");
  const folder = mkdtempSync(join(tmpdir(), "parley-openviking-"));
  const embeddings = await serveEmbeddings(embed);
  const dimension = (await embed("How wide is a vector?")).length;
  const dense = {
    provider: "openai",
    api_base: `${embeddings.url}/v1`,
    api_key: "none",
    model: "local",
    dimension,
  };
  const config = join(folder, "ov.conf");
  const storage = { workspace: join(folder, "data") };
  writeFileSync(
    config,
    JSON.stringify({ storage, embedding: { dense }, server: settings, log: { level: "INFO" } }),
  );
  const options = ["--config", config, "--host", "127.0.0.1", "--port", "0"];
  const child = spawn(python.replace(/python$/, "openviking-server"), options, {
    // LiteLLM would otherwise download its list of prices.
    env: {
      PATH: process.env.PATH,
      HOME: folder,
      PYTHONUNBUFFERED: "1",
      LITELLM_LOCAL_MODEL_COST_MAP: "True",
    },
    cwd: folder,
    stdio: ["ignore", "pipe", "pipe"],
  });
  process.once("exit", () => child.kill("SIGKILL"));
  const exited = once(child, "exit");
  let log = "";
  const url = await new Promise<string>((resolve, reject) => {
    exited.then(() => reject(new Error(log)), reject);
    for (const stream of [child.stdout, child.stderr])
      stream.on("data", (chunk) => {
        log += chunk;
        const address = /Uvicorn running on (http:\S+)/.exec(log)?.[1];
        if (address) resolve(address);
      });
  });
  return {
    url,
    folder,
    child,
    log: () => log,
    close: async () => {
      child.kill("SIGKILL");
      await Promise.all([embeddings.close(), exited]);
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
