import type { GameReply, SeatChange, SeatView } from "../../src/server/table/wire.ts";
import { button, type Child, html, spoken } from "../shared/dom.ts";
import { notice } from "../shared/parts.ts";
import { type Moves, ownSeats } from "./moves.ts";

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

function standing({ player, ask, missed }: SeatView): string {
  if (player !== "another") return player === "you" ? "You" : "Free";
  if (ask?.yours) return "Yours within a minute, unless its player keeps it";
  if (missed === "lost") return "Another player, who asked while you were away";
  return missed === "refused" ? "Its player has kept it" : "Another player";
}

function offer({ player, ask }: SeatView): [SeatChange, string] {
  if (player === "nobody") return ["take", "Play"];
  if (player === "you") return ["leave", "Leave"];
  return ask?.yours ? ["leave", "Stop asking"] : ["ask", "Ask to play"];
}

function seatRow(seat: SeatView, { view }: GameReply, moves: Moves): HTMLElement {
  const [change, label] = offer(seat);
  // A friend who came by the address has not seen the lobby, and has only this to choose by.
  const concept = seat.player === "nobody" && view.characters.find(({ id }) => id === seat.id)?.concept;
  return html(
    "li",
    {},
    html(
      "div",
      {},
      html("strong", {}, seat.name),
      html("p", { class: "muted small" }, concept || standing(seat)),
    ),
    button(
      { id: `seat-${seat.id}`, class: `button ${change === "take" ? "primary" : ""}` },
      () => moves.seat(change, [seat.id]),
      label,
      spoken(` ${seat.name}`),
    ),
  );
}

function invitation(): HTMLElement {
  const address = html("input", { id: "invitation", class: "field", readonly: true, value: location.href });
  address.addEventListener("focus", () => address.select());
  const copy = button(
    { id: "copy-invitation", class: "button" },
    () =>
      navigator.clipboard.writeText(location.href).then(
        () => copy.replaceChildren("Copied"),
        () => address.focus(),
      ),
    "Copy",
  );
  return html(
    "div",
    { class: "stack entry" },
    html("label", { class: "small", for: "invitation" }, "A friend needs this address and the access code"),
    html("div", { class: "row invitation" }, address, navigator.clipboard && copy),
    LOOPBACK.test(location.hostname) &&
      html(
        "p",
        { class: "muted small" },
        "It works on this computer only. For others, start the server with ",
        html("code", {}, "--lan"),
        " and open the address that it prints.",
      ),
  );
}

/** It stands open until this player has a seat and every character has a player, and is then folded away. */
export function seatsOf(reply: GameReply, moves: Moves): HTMLElement {
  const { seats } = reply;
  const free = seats.filter(({ player }) => player === "nobody").map(({ id }) => id);
  const seated = ownSeats(reply).length > 0;
  const content: Child[] = [
    html("ul", { class: "seat-list" }, ...seats.map((seat) => seatRow(seat, reply, moves))),
    free.length > 1 &&
      html(
        "div",
        {},
        button({ id: "seat-all", class: "link" }, () => moves.seat("take", free), "Take every free seat"),
      ),
    invitation(),
  ];
  if (seated && free.length === 0) {
    const body = html("div", { class: "card stack" }, ...content);
    const lost = seats.filter(({ missed }) => missed === "lost");
    const summary = ["Seats", ...lost.map(({ name }) => `${name} went to another player`)].join(" · ");
    return html("details", { id: "seating", class: "seating" }, html("summary", {}, summary), body);
  }
  const heading = seated ? "Seats" : free.length > 0 ? "Who do you play?" : "You are watching";
  return html("section", { class: "card stack seating" }, html("h2", {}, heading), ...content);
}

/** The question to a player whose seat somebody has asked for. */
export function asksOf(reply: GameReply, moves: Moves): HTMLElement[] {
  return ownSeats(reply)
    .filter(({ ask }) => ask)
    .map(({ id, name }) =>
      notice(
        "caution",
        "info",
        html("p", {}, `Somebody asks to play ${name}, and will within a minute unless you keep the seat.`),
        html(
          "div",
          { class: "row" },
          button({ class: "button primary" }, () => moves.seat("keep", [id]), "Keep it"),
          button({ class: "button" }, () => moves.seat("leave", [id]), "Hand it over"),
        ),
      ),
    );
}
