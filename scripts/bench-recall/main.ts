// How often the game master's brief holds the answer to a player's question, with each kind of memory.
import { parseArgs } from "node:util";
import { BY_WORDS } from "../../src/table/memory/by-words.ts";
import { NO_MEMORY, type Retriever } from "../../src/table/memory/retriever.ts";
import { searchWith } from "../../src/table/memory/search.ts";
import { openRetriever } from "../../src/table/node/retrievers.ts";
import { sidecarFrom } from "../../src/table/node/sidecar.ts";
import { QUESTIONS, type Question } from "./questions.ts";
import { type Answered, ask } from "./recall.ts";

const BUDGETS = [8000, 2200];
/** What a player might also do in the same post. */
const BUSINESS = [
  ["I finish my breakfast and stack the plates.", "After that I see to the ropes."],
  ["I stretch, yawn and pull on my boots.", "Whatever the answer, I keep my voice low."],
  ["I nod to the others and step out onto the deck.", "Then I light my pipe and have a think."],
];

const { values } = parseArgs({ options: { tuning: { type: "boolean" }, sidecar: { type: "boolean" } } });
const questions = QUESTIONS.filter(({ heldOut }) => heldOut !== Boolean(values.tuning));
const padded = questions.map((question, index): Question => {
  const [before, after] = BUSINESS[index % BUSINESS.length] ?? [];
  return { ...question, post: `${before} ${question.post} ${after}` };
});

/** A figure that was taken while a ranker was missing would be another memory's. */
function warn(message: string): never {
  console.error(message);
  process.exit(1);
}

function share(answered: readonly Answered[], counts = ({ found }: Answered): boolean => found): string {
  const count = answered.filter(counts).length;
  return `${count}/${answered.length} (${Math.round((100 * count) / answered.length)}%)`;
}

async function measure(name: string, retriever: Retriever): Promise<void> {
  for (const budget of BUDGETS) {
    const all = await ask(questions, retriever, budget);
    const changed = all.filter(({ was }) => was);
    const figures = {
      all: share(all),
      "same words": share(all.filter(({ reworded }) => !reworded)),
      "other words": share(all.filter(({ reworded }) => reworded)),
      "look-alikes": share(all.filter(({ alike }) => alike)),
      changed: share(changed),
      "only the old answer": share(changed, ({ misled }) => misled),
      "in a longer post": share(await ask(padded, retriever, budget)),
    };
    const row = Object.entries(figures).map((figure) => figure.join(" "));
    console.log(`${name}, ${budget} tokens: ${row.join("; ")}`);
  }
}

await measure("No memory", NO_MEMORY);
await measure("Words alone", searchWith([BY_WORDS], { warn }));
await measure("Built-in", openRetriever({ warn }));
if (values.sidecar) {
  const { startOpenViking } = await import("../../test/support/openviking.ts");
  const own = process.env.PARLEY_OPENVIKING_URL ? undefined : await startOpenViking();
  const env = { PARLEY_OPENVIKING_URL: own?.url, PARLEY_OPENVIKING_TIMEOUT: "60", ...process.env };
  const sidecar = sidecarFrom(env, "bench");
  await measure("Built-in and sidecar", openRetriever({ warn, sidecar }));
  await measure("The sidecar's ranking alone", searchWith(sidecar ? [sidecar] : [], { warn }));
  await own?.close();
}
