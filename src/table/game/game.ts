import { z } from "zod";
import { InputError } from "../../base/input-error.ts";
import { parseJson } from "../../base/json.ts";
import { type Campaign, campaignSchema } from "../campaign.ts";
import type { Library } from "../library.ts";
import { type PinnedDice, pinnedDiceSchema, randomSeed } from "../rules/dice.ts";
import { toolFor } from "../tools/catalogue.ts";
import { type Repaired, repairArguments } from "../tools/repairs.ts";
import { parseArguments } from "../tools/tool.ts";
import { type Draft, Refusal, type RefusalCode } from "./draft.ts";
import { eventSchema, type GameEvent } from "./events.ts";
import { applyPlayerAction, type PlayerAction, playerActionSchema } from "./player-actions.ts";
import { applySetup, blankState, type Setup } from "./setup.ts";
import { type GameState, type Mode, modeOf, stateSchema } from "./state.ts";

export type CallResult = (
  | { readonly ok: true; readonly text: string; readonly events: readonly GameEvent[] }
  | { readonly ok: false; readonly text: string; readonly code: RefusalCode }
) & { readonly repaired?: Repaired };

const saveSchema = z.object({
  format: z.literal(1),
  campaign: campaignSchema,
  state: stateSchema,
  log: z.array(eventSchema),
});

/** The game service. Each command happens whole or not at all, and a state once handed out never changes. */
export class Game {
  readonly campaign: Campaign;
  readonly library: Library;
  #state: GameState;
  readonly #log: GameEvent[];

  private constructor(campaign: Campaign, library: Library, state: GameState, log: GameEvent[]) {
    this.campaign = campaign;
    this.library = library;
    this.#state = state;
    this.#log = log;
  }

  /** Throws an `InputError` for a set-up that the rules do not allow. `past` is talk that came before it. */
  static start(
    campaign: Campaign,
    library: Library,
    setup: Setup = {},
    seed: number = randomSeed(),
    past: readonly GameEvent[] = [],
  ): Game {
    const game = new Game(campaign, library, blankState(campaign, seed), [...past]);
    const result = game.#transact((draft) => applySetup(draft, setup));
    if (!result.ok) throw new InputError(result.text);
    return game;
  }

  /** Throws an `InputError` for a text that `save` did not write. */
  static resume(saved: string, library: Library): Game {
    const json = parseJson(saved);
    if (json === undefined) throw new InputError("This is not a saved game: it is not complete JSON.");
    const parsed = saveSchema.safeParse(json);
    if (!parsed.success) throw new InputError(`This is not a saved game:\n${z.prettifyError(parsed.error)}`);
    return new Game(parsed.data.campaign, library, parsed.data.state, parsed.data.log);
  }

  get state(): GameState {
    return this.#state;
  }

  get log(): readonly GameEvent[] {
    return this.#log;
  }

  get mode(): Mode {
    return modeOf(this.#state);
  }

  /** Holds the seed and the story, so it is for storage and never for a player or a model. */
  save(): string {
    return JSON.stringify({ format: 1, campaign: this.campaign, state: this.#state, log: this.#log });
  }

  /** Runs one of the game master's tools. Any name and any input are safe. */
  call(name: string, input: unknown): CallResult {
    let repaired: Repaired | undefined;
    const result = this.#transact((draft) => {
      const tool = toolFor(name, draft.state);
      repaired = repairArguments(tool.parameters, input);
      return tool.run(draft, repaired);
    });
    return repaired?.repairs.length ? { ...result, repaired } : result;
  }

  act(action: PlayerAction): CallResult {
    return this.#transact((draft) => applyPlayerAction(draft, parseArguments(playerActionSchema, action)));
  }

  /** Replaces the faces fixed in advance. No tool reaches this. */
  pinDice(dice: PinnedDice): void {
    this.#transact((draft) => {
      draft.state.dice.pinned = pinnedDiceSchema.parse(dice);
    });
  }

  #transact(command: (draft: Draft) => unknown): CallResult {
    const { campaign, library } = this;
    const draft: Draft = { campaign, library, state: structuredClone(this.#state), events: [] };
    try {
      const text = String(command(draft) ?? "Done.");
      this.#state = draft.state;
      this.#log.push(...draft.events);
      return { ok: true, text, events: draft.events };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.attempt) this.#log.push(error.attempt);
      return { ok: false, text: error.message, code: error.code };
    }
  }
}
