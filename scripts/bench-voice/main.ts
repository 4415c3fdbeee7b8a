import { Command, Option } from "commander";
import type { Figures } from "./figures.ts";
import { PARTS, type Plan } from "./parts.ts";
import { bySpeakers, readRecordings, type Speakers, spread } from "./recordings.ts";
import { verdictsOf } from "./targets.ts";

interface Options extends Omit<Plan, "recordings"> {
  only: string[];
  speakers: Speakers;
  limit?: number;
  json?: boolean;
}

async function run(folders: string[], options: Options): Promise<void> {
  const sets = await Promise.all(folders.map(readRecordings));
  const recordings = sets.flatMap((set) =>
    spread(bySpeakers(set, options.speakers), options.limit ?? Infinity),
  );
  const figures: Record<string, Figures | undefined> = {};
  for (const part of options.only) {
    console.error(`\n${part}`);
    figures[part] = await PARTS[part]?.({ ...options, recordings });
    const shown = Object.entries(figures[part] ?? {}).map(
      ([name, value]) => `${name} ${Number(value.toFixed(1))}`,
    );
    console[options.json ? "error" : "log"](`${part}: ${shown.join(", ") || "not measured"}`);
  }
  const verdicts = verdictsOf(figures);
  if (options.json) console.log(JSON.stringify({ figures, verdicts }));
  else console.table(verdicts.map((verdict) => ({ ...verdict, value: Number(verdict.value.toFixed(3)) })));
  process.exitCode = verdicts.every(({ met }) => met) ? 0 : 1;
}

await new Command("bench:voice")
  .description("Streams recordings to Parley in real time, and times the gap before each reply.")
  .argument(
    "<folders...>",
    "each holds WAV files and a manifest.tsv, whose rows after the header are a file and its transcript",
  )
  .option("--peer <address>", "the WebSocket of another voice agent with the same framing, to measure beside")
  .option("--model <name>", "a language model to measure the gap with, named as for `parley serve`")
  .addOption(
    new Option("--only <parts...>", "the parts to run")
      .choices(Object.keys(PARTS))
      .default(Object.keys(PARTS)),
  )
  .addOption(
    new Option("--speakers <which>", "a half to set the waits by, the other half, or both")
      .choices(["all", "tuning", "held-out"])
      .default("all"),
  )
  .option("--calls <n>", "the size of the class", Number, 32)
  .option("--limit <n>", "use this many recordings from each folder, evenly spread", Number)
  .option("--listen", "hear each reply to its end, which takes twice as long", false)
  .option("--json", "print the figures as JSON")
  .exitOverride(({ exitCode }) => process.exit(exitCode && 2))
  .action(run)
  .parseAsync()
  .catch((error: Error) => {
    console.error(error.message);
    process.exitCode = 2;
  });
