// Turns the examples into numbers for PyTorch, with the very code that splits and spells a turn in a call.
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { Command } from "commander";
import { packagePath } from "../../src/base/node/files.ts";
import { OUTPUTS } from "../../src/moves/labels.ts";
import { numbered } from "../../src/moves/network/linear.ts";
import { plainText, splitWords } from "../../src/moves/words.ts";
import { readWholeTurns, variedWholeTurns } from "./calls.ts";
import { type Example, readExamples } from "./examples.ts";
import { readFrames } from "./frames.ts";
import { readGistExamples } from "./gist-examples.ts";
import { readExchanges } from "./listening.ts";
import { Random } from "./random.ts";
import { drawingByRarity } from "./rarity.ts";
import { sampleOf } from "./samples.ts";
import { isSetAside, setAsideRows } from "./set-aside.ts";
import { smallTalkFrom } from "./small-talk.ts";
import { misplacedReply, stockOf, variedExchange, variedTurn } from "./variation.ts";
import { chooseVocabulary } from "./vocabulary.ts";

/** The basic moves have far more rows than the rest, and are learned sooner. */
const SHARE_OF_BASICS = 0.35;

const { out, drawings, seed, ...options } = new Command("prepare")
  .requiredOption("--out <folder>", "where the files go")
  .option("--drawings <count>", "how many times to vary the examples", Number, 1)
  .option("--seed <number>", "for the variations", Number, 1)
  .option("--pieces <file>", "a names.json whose vocabulary is kept")
  .parse()
  .opts<{ out: string; drawings: number; seed: number; pieces?: string }>();

const folder = (name: string): string => packagePath("training/examples", name);
const basics = await readExamples(folder("basics"));
const allTurns = await readExamples(folder("turns"));
const turns = allTurns.filter(({ text }) => !isSetAside(text));
const examples = [...basics, ...turns];
const allExchanges = await readExchanges(folder("listening"));
const exchanges = allExchanges.filter(({ his }) => !isSetAside(his.join(" ")));
const wholeTurns = await readWholeTurns(folder("calls"));
const gists = await readGistExamples(folder("gists"), basics);
const fillFrames = await readFrames(folder("frames.yaml"), examples);
const draw = drawingByRarity(examples);
const stock = stockOf(examples);

const texts = [
  ...[...examples, ...exchanges.flatMap(({ replies }) => replies), ...gists].map(({ text }) => text),
  ...stock.hisLines,
  ...exchanges.flatMap(({ his }) => his),
];
const vectors = JSON.parse(await readFile(packagePath("content/moves/weights/vectors.json"), "utf8"));
const pieces: string[] = options.pieces
  ? JSON.parse(await readFile(options.pieces, "utf8")).pieces
  : chooseVocabulary(vectors.pieces.split(" "), texts);
const vocabulary = numbered(pieces);

await mkdir(out, { recursive: true });
await writeFile(join(out, "names.json"), JSON.stringify({ pieces, outputs: OUTPUTS }));
await writeFile(join(out, "set-aside.jsonl"), setAsideRows(allTurns, allExchanges));
await writeFile(
  join(out, "sentences.json"),
  JSON.stringify([...new Set(texts.map((text) => plainText(splitWords(text))))]),
);
const random = new Random(seed);
for (let drawing = 0; drawing < drawings; drawing++) {
  const drawn: Example[] = [
    ...draw(basics, SHARE_OF_BASICS, random),
    ...draw(turns, 1, random),
    ...fillFrames(random),
    ...smallTalkFrom(gists, random),
  ];
  const samples = [
    ...drawn.map((example) => variedTurn(example, stock, random)),
    ...exchanges.flatMap((exchange) => variedExchange(exchange, stock, random)),
    ...variedWholeTurns(wholeTurns, turns, random),
    ...exchanges.flatMap((exchange) => misplacedReply(exchange, random.pick(exchanges), stock, random)),
  ].map((turn) => sampleOf(turn, vocabulary, random));
  await writeFile(
    join(out, `drawing-${drawing}.json`),
    JSON.stringify(samples.filter(({ parts }) => parts[0])),
  );
}
