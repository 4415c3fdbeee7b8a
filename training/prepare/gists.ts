// Gives each example of a gist its terms, and its meaning under each reader's encoder.
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { Command } from "commander";
import { packagePath } from "../../src/base/node/files.ts";
import { openMiniLm } from "../../src/models/embedded/minilm.ts";
import { GIST_CLASSES, gistTerms } from "../../src/moves/gist-model.ts";
import { meaningOf } from "../../src/moves/matcher.ts";
import { miniLmEncoder } from "../../src/moves/node/minilm.ts";
import { wordVectorEncoder } from "../../src/moves/word-vectors.ts";
import { readExamples } from "./examples.ts";
import { readGistExamples } from "./gist-examples.ts";

const { out, vectors } = new Command("prepare-gists")
  .requiredOption("--out <folder>", "where the file goes")
  .requiredOption("--vectors <file>", "the portable reader's word vectors")
  .parse()
  .opts<{ out: string; vectors: string }>();

const basics = await readExamples(packagePath("training/examples/basics"));
const minilm = miniLmEncoder(await openMiniLm());
const portable = wordVectorEncoder(JSON.parse(await readFile(vectors, "utf8")));
const rows: object[] = [];
for (const { text, gist } of await readGistExamples(packagePath("training/examples/gists"), basics)) {
  rows.push({
    answer: GIST_CLASSES.indexOf(gist),
    written: gistTerms(text),
    bare: gistTerms(text.replace(/[.,?!;:]/g, "")),
    meanings: {
      minilm: [...(await meaningOf(text, minilm))],
      portable: [...(await meaningOf(text, portable))],
    },
  });
}
await writeFile(join(out, "gists.json"), JSON.stringify(rows));
