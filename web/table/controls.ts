import type { GameReply } from "../../src/server/table/wire.ts";
import { type Child, html } from "../shared/dom.ts";
import { buttonsOf, fieldsOf, send } from "./composer.ts";
import { redraw } from "./layout.ts";
import type { Moves } from "./moves.ts";
import { asksOf, seatsOf } from "./seats.ts";
import { statusOf } from "./status.ts";

function ignoreRepeat(event: MouseEvent): void {
  if (event.detail < 2 || !(event.target instanceof Element && event.target.closest("button"))) return;
  event.preventDefault();
  event.stopPropagation();
}

/** All that is under the story. Each part is replaced only when it changes, so that focus and the caret survive. */
export class Controls {
  readonly parts: readonly HTMLElement[];
  /** It floats over the page, as a player who misses it loses the seat. */
  readonly asks: HTMLElement = html("div", { class: "stack asks", role: "alert" });
  readonly #status: HTMLElement = html("div", { role: "status" });
  readonly #fields: HTMLElement = html("div", { class: "stack" });
  readonly #buttons: HTMLElement = html("div", { class: "row" });
  readonly #form: HTMLElement = html(
    "form",
    { class: "stack composer", tabindex: -1 },
    this.#fields,
    this.#buttons,
  );
  readonly #seats: HTMLElement = html("div");
  readonly #drawn: Map<HTMLElement, string> = new Map();
  readonly #moves: Moves;
  #reply: GameReply | undefined;

  constructor(moves: Moves) {
    this.#moves = moves;
    this.parts = [this.#status, this.#form, this.#seats];
    // The second click of two would land on what replaced the button: Stop after Send, or Leave after Play.
    for (const part of [this.#buttons, this.#seats]) part.addEventListener("click", ignoreRepeat, true);
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (this.#reply) send(this.#form, this.#reply, moves);
    });
  }

  show(reply: GameReply): void {
    this.#reply = reply;
    const moves = this.#moves;
    const focused = [this.#form, this.asks, this.#seats].some((part) =>
      part.contains(document.activeElement),
    );
    const typing = document.activeElement instanceof HTMLTextAreaElement;
    const seating = reply.seats.map(({ id, player }) => [id, player]);
    this.#draw(this.asks, asksOf(reply, moves));
    this.#draw(this.#status, [statusOf(reply)]);
    const freshFields = this.#draw(this.#fields, fieldsOf(reply, moves));
    this.#draw(this.#buttons, buttonsOf(reply, moves), [seating, reply.view.acting]);
    this.#draw(this.#seats, [seatsOf(reply, moves)]);
    if (focused && document.activeElement === document.body) this.#form.focus({ preventScroll: true });
    // Words meant for one box must not run on into another, nor a phone's keyboard cover what there is to read.
    if (
      freshFields &&
      !typing &&
      document.activeElement === this.#form &&
      matchMedia("(pointer: fine)").matches
    )
      this.#fields.querySelector("textarea")?.focus({ preventScroll: true });
  }

  /** Runs a change to the page, and scrolls after the buttons if it pushed them off the screen. */
  keepInView(change: () => void): void {
    const overhang = (): number => this.#form.getBoundingClientRect().bottom - innerHeight;
    const wasInView = overhang() <= 1;
    change();
    if (wasInView && overhang() > 0) this.#form.scrollIntoView({ block: "end" });
  }

  /** `captured` is whatever the children's listeners hold that their markup does not show. */
  #draw(part: HTMLElement, children: Child[], captured: unknown = null): boolean {
    const drawn = JSON.stringify([html("div", {}, ...children).innerHTML, captured]);
    if (drawn === this.#drawn.get(part)) return false;
    this.#drawn.set(part, drawn);
    redraw(part, ...children);
    return true;
  }
}
