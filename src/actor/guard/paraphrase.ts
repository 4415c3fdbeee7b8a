import { contentStems } from "../../moves/words.ts";
import { characterPools } from "../../scenario/line-pools.ts";
import type { Scenario, Truth } from "../../scenario/schema.ts";
import { idsNeededBy } from "../../scenario/truths.ts";
import { sentencesOf } from "./plain.ts";

/** How much evidence, in summed rarity, makes a paraphrase: about two words that he hardly uses otherwise. */
const ENOUGH = 1.7;
const FEWEST_RARE_WORDS = 2;
const RARE = 0.5;

/** How often each word occurs in what he can say without telling any fact. */
const everydayWords: WeakMap<Scenario, Map<string, number>> = new WeakMap();
const tellings: WeakMap<Truth, Set<string>[]> = new WeakMap();

function stemsOf(text: string): Set<string> {
  return new Set(contentStems(text.replace(/\{[^}]*\}/g, "")));
}

function everydayWordsOf(scenario: Scenario): Map<string, number> {
  let counts = everydayWords.get(scenario);
  if (!counts) {
    const lines = characterPools(scenario)
      .flatMap((pool) => (pool.about ? [] : pool.lines))
      .filter((line) => idsNeededBy(line).length === 0)
      .map((line) => line.say);
    counts = new Map();
    for (const text of [...lines, ...sentencesOf(`${scenario.dispatch} ${scenario.character.persona}`)]) {
      for (const word of stemsOf(text)) counts.set(word, (counts.get(word) ?? 0) + 1);
    }
    everydayWords.set(scenario, counts);
  }
  return counts;
}

function tellingsOf(truth: Truth): Set<string>[] {
  const known = tellings.get(truth) ?? truth.tell.map(({ say }) => stemsOf(`${truth.truth} ${say}`));
  tellings.set(truth, known);
  return known;
}

/** How rare each word of the text is in his everyday talk, up to 1. Words in `alreadyKnown` are left out. */
export function raritiesIn(text: string, scenario: Scenario, alreadyKnown: string): Map<string, number> {
  const everyday = everydayWordsOf(scenario);
  const known = stemsOf(alreadyKnown);
  const words = [...stemsOf(text)].filter((word) => !known.has(word));
  return new Map(words.map((word) => [word, 1 / Math.sqrt(1 + (everyday.get(word) ?? 0))]));
}

/** Whether a text with these words shares enough rare ones with a truth to give it away without a sign. */
export function paraphrases(rarities: ReadonlyMap<string, number>, truth: Truth): boolean {
  return tellingsOf(truth).some((telling) => {
    const shared = [...rarities].flatMap(([word, rarity]) => (telling.has(word) ? rarity : []));
    const rare = shared.filter((rarity) => rarity >= RARE).length;
    return rare >= FEWEST_RARE_WORDS && shared.reduce((sum, rarity) => sum + rarity, 0) >= ENOUGH;
  });
}
