import type { LobbyReply } from "../../src/server/table/wire.ts";
import type { TableView } from "../../src/table/view/view-types.ts";
import { button, type Child, fill, html } from "../shared/dom.ts";
import { masthead } from "../shared/parts.ts";
import { showScreen } from "../shared/screen.ts";
import { boardOf, type OwnSheets } from "./board.ts";
import { feedItem } from "./feed.ts";

/** Replaces a part of the page, but keeps open what was open and focused what was focused. */
export function redraw(parent: HTMLElement, ...children: Child[]): void {
  const opened = [...parent.querySelectorAll("details[open]")].map(({ id }) => id);
  const focused = parent.contains(document.activeElement) ? document.activeElement?.id : undefined;
  fill(parent, ...children);
  for (const id of opened) document.getElementById(id)?.setAttribute("open", "");
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

/** The story beside the board; on a phone, one or the other. */
export class Layout {
  readonly foot: HTMLElement = html("div", { class: "stack foot" });
  readonly page: HTMLElement = html("main", { class: "page" });
  /** On a phone, a word that stays in sight about what is wanted of this player. */
  readonly call: HTMLElement = html("span", { class: "tag" });
  readonly #feed: HTMLElement = html("div", { class: "feed", role: "log" });
  readonly #board: HTMLElement = html("aside", { class: "stack board", "aria-label": "Sheets and board" });
  readonly #place: HTMLElement = html("p", { class: "small place" });
  readonly #rules: LobbyReply["rules"];
  #drawnBoard = "";

  constructor(view: TableView, rules: LobbyReply["rules"], banner?: Child) {
    this.#rules = rules;
    const story = html(
      "div",
      { class: "stack story" },
      html("div", { class: "stack pitch" }, html("h1", {}, view.title), html("p", {}, view.pitch)),
      banner,
      this.#feed,
      this.foot,
    );
    let storyScroll = 0;
    const flip = button(
      { class: "button" },
      () => {
        const showingBoard = !document.body.classList.contains("show-board");
        if (showingBoard) storyScroll = scrollY;
        document.body.classList.toggle("show-board");
        flip.textContent = showingBoard ? "Story" : "Sheets";
        scrollTo(0, showingBoard ? 0 : storyScroll);
      },
      "Sheets",
    );
    fill(
      this.page,
      html("div", { class: "strip" }, this.#place, this.call, flip),
      story,
      html("h1", { class: "visually-hidden board-title" }, "Sheets"),
      this.#board,
    );
    showScreen(
      { title: view.title, layout: "table-game" },
      masthead(html("a", { class: "button quiet", href: "#" }, "All games")),
      this.page,
    );
  }

  get feedLength(): number {
    return this.#feed.childElementCount;
  }

  /** The view's feed lacks its first `feedFrom` items. Returns the first of those that were new. */
  show(view: TableView, feedFrom: number = 0, own?: OwnSheets): HTMLElement | undefined {
    const fresh = view.feed.slice(this.feedLength - feedFrom).map(feedItem);
    this.#feed.append(...fresh);
    const clocks = view.countdowns.map(({ name, left }) => `${name} ${left.value}`);
    this.#place.textContent = [`Act ${view.act}`, `Fear ${view.fear.value}`, ...clocks].join(" · ");
    const board = JSON.stringify([
      view.act,
      view.fear,
      view.characters,
      view.adversaries,
      view.countdowns,
      own?.ids,
    ]);
    if (board !== this.#drawnBoard) redraw(this.#board, ...boardOf(view, this.#rules, own));
    this.#drawnBoard = board;
    return fresh[0];
  }

  /** For when a control on the board no longer matches the game. */
  forgetBoard(): void {
    this.#drawnBoard = "";
  }
}
