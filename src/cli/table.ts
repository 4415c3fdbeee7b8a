import { join } from "node:path";
import { createInterface } from "node:readline";
import { type Command, Option } from "commander";
import { InputError } from "../base/input-error.ts";
import { describeSpend, Meter } from "../models/meter.ts";
import { Game } from "../table/game/game.ts";
import type { Library } from "../table/library.ts";
import { RECENT_EXCHANGES } from "../table/loop/instructions.ts";
import { HOSTED_DEFAULTS } from "../table/loop/turn.ts";
import { archiveOf } from "../table/memory/archive.ts";
import { exchangesOf } from "../table/memory/exchanges.ts";
import { DEFAULT_PROFILE, loadCampaign, loadLibrary, playDemo } from "../table/node/content.ts";
import { openRetriever } from "../table/node/retrievers.ts";
import { readSave, setSaveAside, writeSave } from "../table/node/save-file.ts";
import { sidecarFrom } from "../table/node/sidecar.ts";
import { modelAdvice } from "../table/terminal/local-models.ts";
import { play, type Terminal } from "../table/terminal/play.ts";
import { boardText, itemText, titleText } from "../table/terminal/text.ts";
import { playerView } from "../table/view/player-view.ts";
import { printable } from "./brief-text.ts";
import { chosenModel, chosenPrices, modelOption } from "./model-option.ts";
import { wholeNumber } from "./options.ts";
import { campaignOption, type TableChoices, toolModeOption } from "./table-options.ts";
import { VERSION } from "./version.ts";

interface Options extends TableChoices {
  party?: string[];
  profile: string;
  save?: string;
  new?: boolean;
  seed?: number;
  steps?: number;
  timeout?: number;
  budget?: number;
  demo?: boolean;
  mcp?: boolean;
  json?: boolean;
}

const WIDEST = 100;

/** Wraps at spaces on a terminal, and keeps a model's control characters off it. */
function write(screen: NodeJS.WriteStream, text: string): void {
  const lines = text.split("\n").map(printable);
  const width = Math.max(20, Math.min(screen.columns ?? WIDEST, WIDEST) - 1);
  const overlong = new RegExp(`(?=.{${width + 1}})(.{1,${width}}) `, "gy");
  screen.write(`${lines.map((line) => (screen.isTTY ? line.replace(overlong, "$1\n") : line)).join("\n")}\n`);
}

async function showDemo(library: Library, { json }: Options): Promise<void> {
  const view = await playDemo(library);
  if (json) return console.log(JSON.stringify({ scripted: true, ...view }, null, 2));
  const notice =
    "A scripted demo: no model is playing. The calls and the main dice are fixed; the rules are real.\n";
  write(process.stdout, [notice, titleText(view), ...view.feed.map(itemText), boardText(view)].join("\n"));
}

async function openGame(library: Library, options: Options): Promise<{ game: Game; save: () => void }> {
  const { party, seed } = options;
  const campaign = await loadCampaign(options.campaign);
  const path =
    options.save ?? (options.mcp ? undefined : join("parley-data", "table", `${campaign.id}.json`));
  const fresh = Game.start(campaign, library, { party }, seed);
  if (!path) return { game: fresh, save: () => undefined };
  const saved = options.new ? undefined : await readSave(path, library);
  const seated = (game: Game): string =>
    game.state.characters
      .map(({ id }) => id)
      .sort()
      .join();
  const differs =
    saved &&
    ((options.campaign && saved.campaign.id !== campaign.id) ||
      (party && seated(saved) !== seated(fresh)) ||
      (seed !== undefined && saved.state.dice.seed !== seed));
  if (differs) {
    throw new InputError(
      `${path} holds a game with another campaign, party or seed. Add --new, or another --save.`,
    );
  }
  const kept = saved ? undefined : setSaveAside(path);
  if (kept) console.error(`The earlier game is kept as ${kept}.`);
  const game = saved ?? fresh;
  writeSave(path, game);
  console.error(`${saved ? "Resuming" : "Saving to"} ${path}.`);
  // A long game's index is built while the players read where they left off.
  if (exchangesOf(game.log).length > RECENT_EXCHANGES) void library.retriever.prepare(archiveOf(game));
  return { game, save: () => writeSave(path, game) };
}

async function serveMcp(library: Library, options: Options): Promise<void> {
  const { game, save } = await openGame(library, options);
  const { tableMcpServer } = await import("../table/mcp.ts");
  const { StdioServerTransport } = await import("@modelcontextprotocol/sdk/server/stdio.js");
  const budgetTokens = options.budget ?? HOSTED_DEFAULTS.budgetTokens;
  await tableMcpServer(game, { version: VERSION, budgetTokens, afterCall: save }).connect(
    new StdioServerTransport(),
  );
}

async function playHere(library: Library, options: Options): Promise<void> {
  const named = await chosenModel(options.model);
  if (!named) throw new InputError(await modelAdvice(process.env.PARLEY_MODEL_URL));
  const meter = new Meter(await chosenPrices());
  const model = meter.watch(named, "game master");
  const { game, save } = await openGame(library, options);
  const screen = options.json ? process.stderr : process.stdout;
  const reader = createInterface({ input: process.stdin, output: screen });
  const lines = reader[Symbol.asyncIterator]();
  const interrupt = new AbortController();
  reader.on("SIGINT", () => {
    interrupt.abort();
    reader.close();
  });
  const terminal: Terminal = {
    show: (text) => write(screen, text),
    ask: async (prompt) => {
      reader.setPrompt(printable(prompt));
      if (reader.terminal && !interrupt.signal.aborted) reader.prompt();
      const line: string | null = (await lines.next()).value ?? null;
      if (!reader.terminal && line !== null) write(screen, `${prompt}${line}`);
      return line;
    },
  };
  const { toolMode, steps: maxSteps, budget: budgetTokens, timeout } = options;
  const turn = {
    toolMode,
    maxSteps,
    budgetTokens,
    timeoutMs: timeout && timeout * 1000,
    signal: interrupt.signal,
  };
  await play({ game, model, terminal, turn, save }).finally(() => reader.close());
  console.error(`\n${model.spec}: ${describeSpend(meter.report().total)}`);
  if (options.json) console.log(JSON.stringify(playerView(game), null, 2));
}

async function run(options: Options): Promise<void> {
  if (options.demo) return showDemo(await loadLibrary(options.profile), options);
  const closing = new AbortController();
  const retriever = openRetriever({ closing: closing.signal, sidecar: sidecarFrom(process.env, "terminal") });
  const library = await loadLibrary(options.profile, retriever);
  if (!options.mcp) return playHere(library, options).finally(() => closing.abort());
  process.stdin.once("end", () => closing.abort());
  return serveMcp(library, options);
}

export function register(program: Command): void {
  program
    .command("table")
    .description("play a tabletop campaign with a model as game master")
    .addOption(modelOption())
    .addOption(new Option("--demo", "show a short scripted game; needs no model").conflicts("mcp"))
    .option("--mcp", "serve the game master's tools on standard input and output")
    .addOption(campaignOption())
    .option("--party <ids>", "who plays, separated by commas (default: everyone)", (ids) => ids.split(","))
    .option("--save <file>", "where the game is kept (default: under parley-data; with --mcp, nowhere)")
    .option("--new", "start again, and set the saved game aside")
    .option("--seed <n>", "fixes the dice of a new game", wholeNumber(0, 2 ** 32 - 1))
    .option("--profile <id-or-folder>", "the game master's instructions", DEFAULT_PROFILE)
    .addOption(toolModeOption())
    .option("--steps <n>", "requests to the model in one turn", wholeNumber(1, 100))
    .option("--timeout <seconds>", "the time limit on one turn", wholeNumber(1, 3600))
    .option("--budget <tokens>", "the size of the instructions", wholeNumber(1, 1_000_000))
    .option("--json", "print the game as JSON at the end, and the play on standard error")
    .action(run);
}
