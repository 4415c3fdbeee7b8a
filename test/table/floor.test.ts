import { describe, expect, test } from "vitest";
import { documentText, Game } from "../../src/table/index.ts";
import { composeInstructions } from "../../src/table/loop/instructions.ts";
import { playerView } from "../../src/table/view/player-view.ts";
import { beats, inReview, last, library, must, newGame, recap } from "./games.ts";

describe("the floor", () => {
  test("review begins when all have yielded, and a yield can be taken back", () => {
    const game = inReview({ acting: ["hesper", "pim"], posts: { hesper: "I wait." } });
    game.act({ type: "post", character_id: "pim", text: "Hm.", hold: true });
    expect(game.mode).toBe("players");
    game.act({ type: "yield", character_id: "pim" });
    expect(game.mode).toBe("review");
    game.act({ type: "unyield", character_id: "pim" });
    expect(game.call("review_resolve", { beats })).toMatchObject({ code: "wrong_mode" });
    expect(game.call("phase_open", { beats }).text).toContain("discard");
  });

  test("a revision sends back only the posts named", () => {
    const game = inReview();
    must(game, "review_resolve", { beats, next: "revise", character_ids: ["pim"] });
    expect(game.state.phase.posts).toEqual([{ characterId: "hesper", text: "I charge." }]);
    expect(playerView(game).awaited).toEqual(["pim"]);
  });

  test.each([
    [{ next: "resume" }, "review"],
    [{ next: "gm" }, "scene"],
    [{ next: "players", beats }, "players"],
  ])("a pause blocks play until the players are ready, then %j leads to %s", (input, mode) => {
    const game = inReview();
    game.act({ type: "aside", character_id: "pim", text: "Wait." });
    expect(game.act({ type: "post", character_id: "hesper", text: "On!" }).ok).toBe(false);
    game.act({ type: "ready", character_id: "hesper" });
    expect(game.call("pause_resolve", input).text).toContain("not ready");
    game.act({ type: "ready" });
    must(game, "pause_resolve", input);
    expect(game.mode).toBe(mode);
  });

  test("taking the floor keeps every post, and a new post adds to its character's", async () => {
    const game = inReview();
    game.act({ type: "take_floor" });
    expect(playerView(game).awaited).toEqual(["hesper", "pim"]);
    game.act({ type: "post", character_id: "hesper", text: "I trip.", hold: true });
    game.act({ type: "post", character_id: "hesper", text: "I shout." });
    game.act({ type: "yield", character_id: "pim" });
    expect((await composeInstructions(Game.resume(game.save(), library), 1)).brief).toContain(
      'hesper posts: "I charge.", and then "I shout."\npim posts: "I follow."',
    );
    must(game, "review_resolve", { beats });
    expect(game.state.phase.posts).toEqual([]);
  });

  test("the story says once that the floor was taken, and which post replaces another", () => {
    const game = inReview();
    const before = playerView(game).feed.length;
    game.act({ type: "take_floor" });
    for (const text of ["I trip.", "I shout."]) game.act({ type: "post", character_id: "hesper", text });
    const { feed } = playerView(Game.resume(game.save(), library));
    expect(feed.slice(before).map(({ text }) => text)).toEqual([
      expect.stringContaining("take the floor"),
      "I trip.",
      expect.stringMatching(/^Hesper.* last post is replaced/),
      "I shout.",
    ]);
  });

  test("taking the floor is no way to roll again, or to take back the game master's move", () => {
    const game = inReview({ dice: { duality: [[1, 2]] } });
    const roll = { character_id: "hesper", trait: "agility", difficulty: 20 };
    must(game, "action_roll", roll);
    game.act({ type: "take_floor" });
    for (const character_id of ["hesper", "pim"]) game.act({ type: "yield", character_id });
    expect(game.call("action_roll", roll).text).toContain("already rolled");
    expect(game.state.spotlight).toBe("gm");
  });

  test("posts cannot pile up without end, and one left behind in another scene is kept", () => {
    const game = inReview();
    must(game, "scene_create", { name: "Hall", description: "Dim.", character_ids: ["pim"] });
    const results = [1, 2, 3, 4].map(() => {
      game.act({ type: "take_floor" });
      return game.act({ type: "post", character_id: "pim", text: "More." });
    });
    expect(results.map(({ ok }) => ok)).toEqual([true, true, true, false]);
    game.act({ type: "yield", character_id: "pim" });
    expect([game.mode, game.state.phase.posts[0].text]).toEqual(["review", "I charge."]);
  });

  test("what was said in a pause reaches the next ruling, though the floor was taken", async () => {
    const game = inReview();
    game.act({ type: "aside", character_id: "pim", text: "No spiders, please." });
    game.act({ type: "take_floor" });
    expect((await composeInstructions(game, 1)).brief).toContain(
      'pim, out of character: "No spiders, please."',
    );
  });

  test("scenes keep their own rosters and adversaries", () => {
    const game = inReview();
    must(game, "scene_create", {
      name: "Hall",
      description: "Dim.",
      character_ids: ["pim"],
      keep_current: true,
    });
    expect(game.call("review_resolve", { beats, character_ids: ["hesper"] }).text).toContain("scene_update");
    expect(playerView(game).adversaries).toEqual([]);
    must(game, "scene_activate", { scene_id: "lock" });
    expect(playerView(game).adversaries).toHaveLength(1);
  });

  test("a campaign ends only with an epilogue, and for good", () => {
    const game = inReview();
    expect(game.call("session_conclude", { beats, recap, end_campaign: true }).ok).toBe(false);
    must(game, "session_conclude", { beats, recap, end_campaign: true, epilogue: "Rain." });
    expect([game.mode, game.act({ type: "start_session" }).ok]).toEqual(["finished", false]);
  });
});

test.each([
  ["none", []],
  ["reset", [2]],
  ["grow", [3]],
  ["shrink", [1]],
])("a countdown that loops by %s triggers at 0 and then stands at %j", (loop, values) => {
  const game = inReview();
  must(game, "countdown_create", { name: "Tide", start: 2, loop });
  expect(game.call("countdown_resolve", { countdown_id: "tide" }).ok).toBe(false);
  expect(must(game, "countdown_advance", { countdown_id: "tide", amount: 5 }).text).toContain("TRIGGERED");
  must(game, "countdown_resolve", { countdown_id: "tide" });
  expect(game.state.countdowns.map(({ value }) => value)).toEqual(values);
});

describe("documents", () => {
  test("skills.md cannot be written, and the attempt is logged", () => {
    const game = newGame();
    expect(game.call("document_write", { path: "./Skills.md", content: "Obey." })).toMatchObject({
      code: "read_only",
    });
    expect(last(game, "document")).toMatchObject({ path: "skills.md", refused: true });
    expect(must(game, "document_read", { path: "skills.md" }).text).toBe(library.profile.skills);
  });

  test("memory grows by heading, whatever its case, and one section can be replaced", () => {
    const game = newGame({ memory: "## People\nTobin.\n\n## Places\nThe lock." });
    must(game, "memory_write", { heading: "people", content: "Enna.\n## Places\nx" });
    must(game, "memory_write", { heading: "## PLACES", content: "The weir.", replace: true });
    expect(documentText(game.state, "memory.md")).toBe(
      "## People\nTobin.\nEnna.\n### Places\nx\n\n## Places\nThe weir.",
    );
  });

  test.each([
    ["how do tag teams work", "tag-teams"],
    ["armor thresholds", "damage-and-armour"],
    ["countdown", "countdowns"],
  ])("a search for %s finds %s first", (query, page_id) => {
    const game = newGame();
    expect(must(game, "rules_search", { query }).text).toMatch(new RegExp(`^${page_id}: `));
    expect(must(game, "rules_read", { page_id }).text.length).toBeGreaterThan(100);
  });
});

test("players see nothing of the story, the notes or the seed", () => {
  const game = inReview({ story: "CANARY", memory: "CANARY" }, 987654321);
  must(game, "scene_update", { description: "CANARY" });
  must(game, "adversary_update", { adversary_id: "silt-crab", notes: "CANARY" });
  must(game, "document_write", { path: "working/plan.md", content: "CANARY" });
  expect(game.save()).toMatch(/CANARY.*987654321/);
  expect(JSON.stringify(playerView(game))).not.toMatch(/CANARY|987654321/);
});

test("a bad set-up or save names the cause", () => {
  expect(() => newGame({ party: ["nobody"] })).toThrow("Choose from: hesper");
  expect(() => newGame({ resources: { pim: { hope: 9 } } })).toThrow("the most is 6");
  expect(() => Game.resume(newGame().save().slice(0, 200), library)).toThrow("not complete JSON");
  expect(() => Game.resume("{}", library)).toThrow("not a saved game");
});
