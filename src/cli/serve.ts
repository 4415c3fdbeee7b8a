import { once } from "node:events";
import type { Command } from "commander";
import { pino } from "pino";
import { InputError } from "../base/input-error.ts";
import { readTextFile } from "../base/node/files.ts";
import { Catalogue } from "../course/catalogue.ts";
import { newCode } from "../course/codes.ts";
import { Library } from "../scenario/library.ts";
import { shippedShelves } from "../scenario/node/shelves.ts";
import { DEFAULT_SCENARIO, type Scenario } from "../scenario/schema.ts";
import { loggingTo } from "../server/cast.ts";
import { type HostOptions, startHost } from "../server/node/host.ts";
import { lanCertificate } from "../server/node/lan.ts";
import { settingsFrom } from "../server/settings.ts";
import { openNodeStore } from "../store/node/open.ts";
import type { Store } from "../store/store.ts";
import { type CastOptions, castFrom, withCastOptions } from "./cast.ts";
import { addressForPhones, invitation } from "./lan.ts";
import { secondsOption, wholeNumber } from "./options.ts";
import { ownScenarios } from "./own-scenarios.ts";
import { bestReaders } from "./readers.ts";
import { serverRetriever } from "./table-memory.ts";
import { campaignOption, type TableChoices, tableContent, toolModeOption } from "./table-options.ts";
import { VERSION } from "./version.ts";
import { type StartingVoice, startVoice } from "./voice.ts";

const SLOW_START_MS = 3000;

const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];

const MAX_PEM_BYTES = 100_000;

interface Options extends CastOptions, TableChoices {
  port: number;
  host?: string;
  lan?: boolean;
  data: string;
  scenarios?: string;
  cert?: string;
  key?: string;
  seconds?: number;
  voice: boolean;
  newCodes?: boolean;
  json?: boolean;
}

async function tlsFrom(
  { cert, key, data }: Options,
  lanAddress: string | undefined,
): Promise<HostOptions["tls"]> {
  if (!cert && !key) return lanAddress ? lanCertificate(data, lanAddress) : undefined;
  if (!cert || !key) throw new InputError("--cert and --key go together.");
  return { cert: await readTextFile(cert, MAX_PEM_BYTES), key: await readTextFile(key, MAX_PEM_BYTES) };
}

/** A generated code is kept in the store, so that a restart shuts nobody out. */
async function keptCode(
  { access }: Store,
  kind: "shared" | "instructor",
  { newCodes }: Options,
): Promise<string> {
  const name = `${kind}_code`;
  if (newCodes) await access.forgetSecret(name);
  return access.secret(name, newCode(kind));
}

async function run(options: Options): Promise<void> {
  const store = await openNodeStore(options.data, process.env.DATABASE_URL);
  const madeCode = process.env.PARLEY_ACCESS_CODE ? undefined : await keptCode(store, "shared", options);
  const madeDeskCode = process.env.PARLEY_DESK_CODE
    ? undefined
    : await keptCode(store, "instructor", options);
  const settings = settingsFrom(
    {
      ...process.env,
      PARLEY_ACCESS_CODE: madeCode ?? process.env.PARLEY_ACCESS_CODE,
      PARLEY_DESK_CODE: madeDeskCode ?? process.env.PARLEY_DESK_CODE,
    },
    [madeCode, madeDeskCode].flatMap((code) => code ?? []),
  );
  const lanAddress = options.lan ? addressForPhones(options.host) : undefined;
  const tls = await tlsFrom(options, lanAddress);
  // The log is often on the disk that has just filled, and losing a line of it must not end the calls.
  process.stderr.on("error", () => undefined);
  const log = pino({ base: null }, process.stderr);
  const { actor, reviewer, writer, meter } = await castFrom(options, loggingTo(log));
  const own = await ownScenarios(options.scenarios);
  const catalogue = new Catalogue(store, new Library(shippedShelves()), { own, seconds: options.seconds });
  // Every other story waits until someone chooses it.
  const first = (await catalogue.find(DEFAULT_SCENARIO)) as Scenario;
  const readers = await bestReaders({ ownThread: true });
  const slow = setTimeout(
    () => log.info({}, "learning the first story's examples, which happens once"),
    SLOW_START_MS,
  );
  await readers(first).finally(() => clearTimeout(slow));
  const closing = new AbortController();
  const retriever = await serverRetriever(store, {
    warn: (why) => log.warn({}, why),
    closing: closing.signal,
  });
  const table = await tableContent(options, meter, closing.signal, retriever);
  let voice: StartingVoice | undefined;

  const host = await startHost({
    services: {
      store,
      settings,
      catalogue,
      readers,
      actor,
      reviewer,
      writer,
      table,
      version: VERSION,
      log,
      voice: () => voice?.status() ?? { status: "starting" },
      now: Date.now,
    },
    host: options.host ?? (options.lan ? "0.0.0.0" : "127.0.0.1"),
    port: options.port,
    tls,
  });
  voice = startVoice(options.voice, first, log);
  // A terminal that closes can send this twice, and the second must not cut the stop short.
  process.on("SIGHUP", () => undefined);
  const stopped = Promise.race(STOP_SIGNALS.map((signal) => once(process, signal)));
  const url = lanAddress ? host.url.replace("0.0.0.0", lanAddress) : host.url;
  const code = madeCode ?? "the one in PARLEY_ACCESS_CODE";
  console.log(
    options.json
      ? JSON.stringify({ url, code: madeCode ?? null, deskCode: madeDeskCode ?? null })
      : `Parley is at ${url}\nAccess code: ${code}\n` +
          `Instructors sign in at ${url}/desk.html with: ${madeDeskCode ?? "the one in PARLEY_DESK_CODE"}`,
  );
  if (lanAddress && !options.json) console.log(invitation(url, tls?.authority));

  await stopped;
  closing.abort();
  await host.close();
  await store.db.destroy();
  await voice.close();
}

export function register(program: Command): void {
  withCastOptions(program.command("serve"))
    .description("run the web app")
    .option("--port <n>", "the port to listen on; 0 for any free one", wholeNumber(0, 65535), 8787)
    .option(
      "--host <address>",
      "the address to listen on; 0.0.0.0 lets other devices in (default: 127.0.0.1)",
    )
    .option("--lan", "let phones on this network in: make a certificate, serve HTTPS and show a QR code")
    .option(
      "--data <folder>",
      "where calls are stored, unless DATABASE_URL names a PostgreSQL database",
      "parley-data",
    )
    .option("--scenarios <folder>", "a folder of your own scenarios, offered beside the shipped ones")
    .option("--cert <file>", "a certificate in PEM, to serve HTTPS")
    .option("--key <file>", "its private key")
    .addOption(secondsOption())
    .addOption(campaignOption())
    .addOption(toolModeOption())
    .option("--no-voice", "load no speech model: calls are by text, or by a hosted voice if one is set up")
    .option("--new-codes", "replace the generated access code and desk code")
    .option("--json", "print the address and the codes as JSON")
    .action(run);
}
