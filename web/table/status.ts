import type { GameReply, SeatView } from "../../src/server/table/wire.ts";
import { html } from "../shared/dom.ts";
import { notice } from "../shared/parts.ts";
import { ownSeats, ownToAct } from "./moves.ts";

const LIST = new Intl.ListFormat("en-GB");

function names(seats: readonly SeatView[]): string {
  const theirs = seats
    .filter(({ player }) => player !== "you")
    .map(({ name, player }) => (player === "nobody" ? `${name} (no player yet)` : name));
  return LIST.format(theirs.length < seats.length ? ["you", ...theirs] : theirs);
}

function pauseText({ seats }: GameReply, ready: readonly string[]): string {
  const unready = seats.filter(({ id, player }) => player !== "nobody" && !ready.includes(id));
  const waiting = ready.length > 0 && unready.length > 0;
  return waiting
    ? `Waiting for ${names(unready)} to be ready.`
    : "Paused. Play goes on when everyone is ready.";
}

function postsText(reply: GameReply): string {
  const { view, seats } = reply;
  const done = (seat: SeatView): string[] => {
    const acting = view.acting.find(({ id }) => id === seat.id);
    if (!acting || view.awaited.includes(seat.id)) return [];
    return [`${seat.name} has ${acting.post === null ? "passed" : "posted"}.`];
  };
  const others = seats.filter(({ id, player }) => player !== "you" && view.awaited.includes(id));
  const yours = ownToAct(reply).length > 0;
  const waiting = yours ? `Also to act: ${names(others)}.` : `Waiting for ${names(others)}.`;
  return [yours && "Your move.", ...seats.flatMap(done), others.length > 0 && waiting]
    .filter(Boolean)
    .join(" ");
}

/** What the game is waiting for, which a screen reader says whenever it changes. */
export function statusOf(reply: GameReply): HTMLElement | false {
  const { view, thinking, failure } = reply;
  if (thinking) return html("p", { class: "thinking" }, "The game master is thinking");
  if (failure) return notice("caution", "warning", `That turn failed. ${failure} Posts and dice stand.`);
  const text = view.pause
    ? pauseText(reply, view.pause.ready)
    : view.waitingFor === "posts" && postsText(reply);
  return text ? html("p", { class: "muted small" }, text) : false;
}

/** For a player who is in another tab, or reading the sheets, so that they know when to come back. */
export function callToPlayer(reply: GameReply): string | undefined {
  const own = ownSeats(reply);
  if (own.some(({ ask }) => ask)) return "Seat asked for";
  if (reply.failure) return "Turn failed";
  if (own.some(({ id }) => reply.view.pause?.ready.includes(id) === false)) return "Paused";
  return ownToAct(reply).length > 0 ? "Your move" : undefined;
}
