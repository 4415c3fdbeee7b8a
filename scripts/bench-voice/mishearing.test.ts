import { expect, test } from "vitest";
import { Random } from "../../training/prepare/random.ts";
import { wordErrorRate } from "./figures.ts";
import { mishear } from "./mishearing.ts";

const SAID = "Is anybody in there hurt? Tell me, and I'll send help.";
const VOCABULARY = ["heard", "hurt", "hut", "there", "these", "sand", "held", "well", "on"];

test("each ear gets its share of the words wrong", () => {
  const random = new Random(0);
  const heard = Array.from({ length: 400 }, () =>
    mishear(SAID, { quick: 0.3, careful: 0.1 }, VOCABULARY, random),
  );
  const share = (ear) => wordErrorRate(heard.map((hearings) => [SAID, hearings[ear]])) / 100;
  expect(Math.abs(share("quick") - 0.3)).toBeLessThan(0.03);
  expect(Math.abs(share("careful") - 0.1)).toBeLessThan(0.015);
});

test("an ear that makes no mistakes gives the turn as it was said", () => {
  expect(mishear(SAID, { quick: 0.5, careful: 0 }, VOCABULARY, new Random(0)).careful).toBe(SAID);
});
