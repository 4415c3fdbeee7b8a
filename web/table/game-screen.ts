import type { GameReply, LobbyReply, SeatChange } from "../../src/server/table/wire.ts";
import type { PlayerAction } from "../../src/table/game/player-actions.ts";
import type { TableView } from "../../src/table/view/view-types.ts";
import { ApiError, messageOf, request } from "../shared/api.ts";
import { delay } from "../shared/delay.ts";
import { fill, html } from "../shared/dom.ts";
import { notice, type Tone } from "../shared/parts.ts";
import { Controls } from "./controls.ts";
import { Layout } from "./layout.ts";
import { type Moves, ownSeats } from "./moves.ts";
import { Drafts, playerKey } from "./player.ts";
import { rememberGame } from "./saved-games.ts";
import { callToPlayer } from "./status.ts";

const POLL_MS = { seen: 1000, hidden: 5000 } as const;
const OFFLINE = "This may be out of date, as the server is not answering. What you have typed is kept.";

export function showDemo(view: TableView, { rules }: LobbyReply): void {
  const text =
    "A scripted demo: no model is playing. The calls and the main dice are fixed; the rules are real.";
  const layout = new Layout(view, rules, notice("plain", "info", text));
  layout.show(view);
  layout.foot.append(html("div", {}, html("a", { class: "button primary", href: "#" }, "Back to the table")));
}

/** One game in play. The server holds it; this asks for it often, so that dice and friends' posts appear. */
export class GameScreen implements Moves {
  readonly drafts: Drafts;
  readonly #code: string;
  readonly #token: string;
  readonly #player: string;
  readonly #layout: Layout;
  readonly #controls: Controls = new Controls(this);
  readonly #problem: HTMLElement = html("div", { role: "alert" });
  #reply: GameReply;
  /** This page's own requests, which go one at a time. */
  #sending: Promise<unknown> = Promise.resolve();
  #acting = false;
  #offline = false;
  /** Counts this page's own changes, so that a poll which set out before one is ignored. */
  #changes = 0;

  static async open(code: string, token: string, lobby: LobbyReply): Promise<void> {
    const player = playerKey();
    const reply = await request<GameReply>("/api/table/game", { body: { code, player }, token });
    void new GameScreen({ code, token, player }, lobby, reply).#run();
  }

  private constructor(
    keys: Record<"code" | "token" | "player", string>,
    { rules }: LobbyReply,
    reply: GameReply,
  ) {
    this.#code = keys.code;
    this.#token = keys.token;
    this.#player = keys.player;
    this.#reply = reply;
    this.drafts = new Drafts(keys.token);
    this.#layout = new Layout(reply.view, rules);
    this.#layout.foot.append(this.#problem, ...this.#controls.parts);
    this.#layout.page.append(this.#controls.asks);
  }

  async #run(): Promise<void> {
    const { view, thinking, failure } = this.#reply;
    this.#show(this.#reply);
    rememberGame(this.#token, view);
    this.#layout.foot.scrollIntoView({ block: "end" });
    // A failed turn is not tried again until a player asks, as each try may cost money.
    if (view.feed.length === 0 && !thinking && !failure) void this.askGameMaster();
    for (let polledAt = Date.now(); this.#problem.isConnected; await delay(POLL_MS.seen)) {
      if (document.hidden && Date.now() - polledAt < POLL_MS.hidden) continue;
      polledAt = Date.now();
      await this.#poll();
    }
  }

  async act(actions: PlayerAction[]): Promise<boolean> {
    if (this.#acting) return false;
    this.#acting = true;
    const handsOver = ({ view }: GameReply): boolean =>
      view.waitingFor === "game_master" && actions[0]?.type !== "armour";
    const reply = await this.#change("/actions", { actions }, handsOver);
    this.#acting = false;
    if (!reply) this.#layout.forgetBoard();
    else if (handsOver(reply)) void this.askGameMaster();
    return reply !== undefined;
  }

  seat(change: SeatChange, characters: string[]): void {
    void this.#change("/seats", { change, characters });
  }

  async askGameMaster(): Promise<void> {
    await this.#change("/turn", { wait: false });
  }

  stop(): void {
    this.#ask("/stop").catch((error) => this.#report(error));
  }

  #ask(path: string, body: object = {}): Promise<GameReply> {
    return request(`/api/table/game${path}`, {
      body: { code: this.#code, player: this.#player, feedFrom: this.#layout.feedLength, ...body },
      token: this.#token,
    });
  }

  #report(error: unknown): void {
    this.#warn("bad", messageOf(error));
  }

  #warn(tone: Tone, text: string): void {
    this.#controls.keepInView(() => fill(this.#problem, notice(tone, "warning", text)));
  }

  /** `turnFollows` says when to show the game master as thinking already. */
  #change(
    path: string,
    body: object,
    turnFollows?: (reply: GameReply) => boolean,
  ): Promise<GameReply | undefined> {
    const change = this.#sending.then(async () => {
      this.#changes += 1;
      try {
        const reply = await this.#ask(path, body);
        fill(this.#problem);
        this.#show(reply, turnFollows?.(reply));
        return reply;
      } catch (error) {
        // Two friends who both ask for the turn want the same thing.
        if (!(path === "/turn" && error instanceof ApiError && error.code === "busy")) this.#report(error);
        return undefined;
      } finally {
        this.#changes += 1;
      }
    });
    this.#sending = change;
    return change;
  }

  async #poll(): Promise<void> {
    await this.#sending;
    const changes = this.#changes;
    try {
      const reply = await this.#ask("");
      if (changes !== this.#changes) return;
      if (this.#offline || positionOf(reply) !== positionOf(this.#reply)) fill(this.#problem);
      this.#offline = false;
      this.#show(reply);
    } catch (error) {
      if (!this.#problem.isConnected) return;
      // Asking on with a code that has since changed would lock this address out.
      if (error instanceof ApiError && !error.passing) return location.reload();
      if (!this.#offline) this.#warn("caution", OFFLINE);
      this.#offline = true;
    }
  }

  #show(reply: GameReply, turnFollows: boolean = false): void {
    if (!this.#problem.isConnected) return;
    const { view } = reply;
    if (positionOf(reply) !== positionOf(this.#reply)) rememberGame(this.#token, view);
    this.#reply = reply;
    const following = this.#layout.foot.getBoundingClientRect().top < innerHeight;
    const first = this.#layout.show(view, reply.feedFrom, {
      ids: ownSeats(reply).map(({ id }) => id),
      chooseArmour: (character_id, marks) => this.act([{ type: "armour", character_id, marks }]),
    });
    const showControls = (): void => this.#controls.show(turnFollows ? { ...reply, thinking: true } : reply);
    if (first) showControls();
    else this.#controls.keepInView(showControls);
    const call = callToPlayer(reply);
    this.#layout.call.textContent = call ?? "";
    this.#layout.call.className = `tag ${reply.failure ? "caution" : "good"}`;
    document.title = [call ?? [], view.title, "Parley"].flat().join(" · ");
    if (following) first?.scrollIntoView({ block: "start" });
  }
}

/** It changes when play moves on, and what was refused before then is no longer worth showing. */
function positionOf({ view, feedFrom, thinking }: GameReply): string {
  return JSON.stringify([feedFrom + view.feed.length, view.waitingFor, view.awaited, view.pause, thinking]);
}
