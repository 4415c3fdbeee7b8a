import type { LanguageModel } from "../../models/port.ts";
import type { TableSaves } from "../../store/table-saves.ts";
import { Game } from "../../table/game/game.ts";
import type { PlayerAction } from "../../table/game/player-actions.ts";
import { gameMasterIsDue } from "../../table/game/state.ts";
import { runTurn } from "../../table/loop/turn.ts";
import { playerView } from "../../table/view/player-view.ts";
import { Refusal, refusalFor } from "../refusal.ts";
import type { Client } from "../shares.ts";
import type { TableContent } from "./content.ts";
import { changeSeat, characterIn, permitted, type Seat, seatsAt, seatViews } from "./seats.ts";
import type { GameReply, SeatChange } from "./wire.ts";

export interface GameServices extends TableContent {
  saves: TableSaves;
  now(): number;
  /** Logs an error that no request is left to carry. */
  report(error: unknown): void;
}

/** Who is asking about which game. */
export interface Visit {
  id: string;
  player: string | undefined;
  /** How many items of the feed they already have. */
  feedFrom: number;
}

/** What every player of a game has to be told, apart from the game. */
interface Status {
  seats: Seat[];
  /** Why the game master's last turn did not finish. */
  failure?: string | undefined;
}

interface Loaded {
  game: Game;
  status: Status;
}

const TURNS_AT_ONCE = { server: 16, code: 2, address: 12 } as const;
const INTERRUPTED = "The server stopped in the middle of it.";

/** The games on this server. Requests about one game wait their turn, so friends who send at once are both heard. */
export class ServedGames {
  readonly #services: GameServices;
  readonly #queues = new Map<string, Promise<unknown>>();
  /** The turns in progress by game, each with whose share it is on. */
  readonly #turns = new Map<string, { stopper: AbortController; client: string }>();

  constructor(services: GameServices) {
    this.#services = services;
    services.closing?.addEventListener("abort", () => {
      for (const id of this.#turns.keys()) this.stop(id);
    });
  }

  read(visit: Visit): Promise<GameReply> {
    return this.#inOrder(visit.id, async () => this.#reply(visit, await this.#load(visit.id)));
  }

  /** The actions happen together or not at all. */
  act(visit: Visit, actions: readonly PlayerAction[]): Promise<GameReply> {
    const { id, player } = visit;
    return this.#inOrder(id, async () => {
      this.#refuseDuringTurn(id);
      const { game, status } = await this.#load(id);
      for (const sent of actions) {
        for (const action of permitted(game.state, status.seats, player, sent)) {
          const result = game.act(action);
          if (!result.ok) throw new Refusal(409, result.code, result.text);
        }
      }
      await this.#services.saves.update(id, game.save());
      if (status.failure && actions.some(({ type }) => type !== "armour")) {
        status.failure = undefined;
        await this.#keep(id, status);
      }
      return this.#reply(visit, { game, status });
    });
  }

  /** Seats are stored apart from the game, so that a friend can sit down during a turn. */
  seat(visit: Visit, player: string, change: SeatChange, wanted: readonly string[]): Promise<GameReply> {
    return this.#inOrder(visit.id, async () => {
      const { game, status } = await this.#load(visit.id);
      for (const character of wanted.map((name) => characterIn(game.state, name)))
        status.seats = changeSeat(status.seats, character, change, player, this.#services.now());
      await this.#keep(visit.id, status);
      return this.#reply(visit, { game, status });
    });
  }

  /** Starts the game master's turn if it is due. `ended` never rejects: a failure is stored for every player. */
  startTurn(id: string, model: LanguageModel, client: Client): Promise<{ ended?: Promise<void> }> {
    return this.#inOrder(id, async () => {
      this.#refuseDuringTurn(id);
      const { game, status } = await this.#load(id);
      if (!gameMasterIsDue(game.state)) return {};
      const own = [...this.#turns.values()].filter((turn) => turn.client === client.key).length;
      if (
        this.#turns.size >= TURNS_AT_ONCE.server ||
        own >= TURNS_AT_ONCE[client.personal ? "code" : "address"]
      )
        throw new Refusal(429, "too_many_turns", "Every table is busy. Try again soon.");
      const stopper = new AbortController();
      this.#turns.set(id, { stopper, client: client.key });
      try {
        // Written first, as a server that is killed cannot say so afterwards.
        await this.#keep(id, { ...status, failure: INTERRUPTED });
      } catch (error) {
        this.#turns.delete(id);
        throw error;
      }
      return { ended: this.#play(id, game, model, stopper.signal).then((why) => this.#endTurn(id, why)) };
    });
  }

  stop(id: string): void {
    this.#turns.get(id)?.stopper.abort();
  }

  /** Resolves to why the turn failed, if it did. */
  async #play(
    id: string,
    game: Game,
    model: LanguageModel,
    signal: AbortSignal,
  ): Promise<string | undefined> {
    const { saves, toolMode, report } = this.#services;
    let crash: unknown;
    const onCall = (): Promise<void> =>
      saves.update(id, game.save()).catch((error) => {
        crash = error;
        throw error;
      });
    try {
      const { outcome } = await runTurn(game, model, { toolMode, signal, onCall });
      if (outcome.status === "completed") return undefined;
      if (outcome.fault === "harness") throw crash ?? new Error(outcome.message);
      return outcome.fault === "caller" ? "A player stopped it." : outcome.message;
    } catch (error) {
      return refusalFor(error, () => report(error)).message;
    }
  }

  #endTurn(id: string, failure: string | undefined): Promise<void> {
    return this.#inOrder(id, async () => {
      this.#turns.delete(id);
      if (!this.#services.closing?.aborted) await this.#keep(id, { ...(await this.#status(id)), failure });
    }).catch(this.#services.report);
  }

  #refuseDuringTurn(id: string): void {
    if (this.#turns.has(id))
      throw new Refusal(409, "busy", "The game master is in the middle of a turn. Try again after it.");
  }

  #inOrder<Result>(id: string, work: () => Promise<Result>): Promise<Result> {
    const result = (this.#queues.get(id) ?? Promise.resolve()).then(work);
    const leave = (): void => {
      if (this.#queues.get(id) === last) this.#queues.delete(id);
    };
    const last = result.then(leave, leave);
    this.#queues.set(id, last);
    return result;
  }

  async #status(id: string): Promise<Status> {
    const stored = await this.#services.saves.status(id);
    const status: Status = stored ? JSON.parse(stored) : { seats: [] };
    return { ...status, seats: seatsAt(status.seats, this.#services.now()) };
  }

  #keep(id: string, status: Status): Promise<void> {
    return this.#services.saves.setStatus(id, JSON.stringify(status));
  }

  async #load(id: string): Promise<Loaded> {
    const saved = await this.#services.saves.load(id);
    if (saved === undefined) throw new Refusal(404, "no_game", "There is no such game on this server.");
    return { game: Game.resume(saved, this.#services.library), status: await this.#status(id) };
  }

  #reply({ id, player, feedFrom }: Visit, { game, status }: Loaded): GameReply {
    const view = playerView(game);
    const thinking = this.#turns.has(id);
    return {
      view: { ...view, feed: view.feed.slice(feedFrom) },
      feedFrom,
      thinking,
      seats: seatViews(game.state, status.seats, player),
      failure: !thinking && gameMasterIsDue(game.state) ? status.failure : undefined,
    };
  }
}
