export const TRAITS = ["agility", "strength", "finesse", "instinct", "presence", "knowledge"] as const;
export type Trait = (typeof TRAITS)[number];

export const DAMAGE_KINDS = ["physical", "magic"] as const;
export type DamageKind = (typeof DAMAGE_KINDS)[number];

/** Every number that the rules fix. */
export const RULES = {
  version: "1",
  hope: { start: 2, cap: 6 },
  fear: { startPerCharacter: 1, cap: 12 },
  stressSlots: 6,
  hopeCost: { experience: 1, help: 1, tagTeam: 3 },
  fearCost: { spotlight: 1 },
  unarmed: { name: "bare hands", trait: "strength", die: 4, bonus: 0, kind: "physical" },
  hazard: {
    light: { count: 1, die: 6, bonus: 1 },
    heavy: { count: 2, die: 6, bonus: 3 },
    deadly: { count: 3, die: 8, bonus: 4 },
  },
  rest: {
    short: { recovers: 2, fear: 1 },
    long: { recovers: Number.POSITIVE_INFINITY, fear: 2 },
  },
} as const;

/** How much a game may hold, so that a model in a loop cannot grow it without end. */
export const LIMITS = {
  openScenes: 12,
  adversariesInScene: 8,
  countdowns: 8,
  documents: 12,
  documentCharacters: 20_000,
  postCharacters: 2_000,
  postsAwaitingRuling: 4,
} as const;
