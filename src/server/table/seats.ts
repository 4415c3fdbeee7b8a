import { pick, Refusal as RuleRefusal } from "../../table/game/draft.ts";
import type { PlayerAction } from "../../table/game/player-actions.ts";
import type { Character, GameState } from "../../table/game/state.ts";
import { Refusal } from "../refusal.ts";
import type { SeatChange, SeatView } from "./wire.ts";

/** How long a seat's holder has to answer when somebody asks for it. */
export const ANSWER_MS = 60_000;

/** A character that has a player. Players are known by a digest of their keys. */
export interface Seat {
  readonly id: string;
  readonly holder: string;
  readonly ask?: { readonly by: string; readonly dueAt: number };
  /** Who last came away without the seat, so that they can be told why. */
  readonly missed?: { readonly player: string; readonly why: "refused" | "lost" };
}

/** The seats once every ask that went unanswered has been granted. */
export function seatsAt(seats: readonly Seat[], now: number): Seat[] {
  return seats.map((seat) =>
    seat.ask && seat.ask.dueAt <= now
      ? { id: seat.id, holder: seat.ask.by, missed: { player: seat.holder, why: "lost" } }
      : seat,
  );
}

/** The game takes a name wherever it takes an id, so a seat has to be found in the same way. */
export function characterIn(state: GameState, wanted: string): Character {
  try {
    return pick(state.characters, wanted, "player character");
  } catch (error) {
    throw error instanceof RuleRefusal ? new Refusal(409, error.code, error.message) : error;
  }
}

function notYours({ name }: Character): Refusal {
  return new Refusal(403, "not_your_seat", `Somebody else plays ${name}.`);
}

function changed(
  seat: Seat | undefined,
  character: Character,
  change: SeatChange,
  player: string,
  now: number,
): Seat | undefined {
  const { id, name } = character;
  if (!seat) return change === "take" || change === "ask" ? { id, holder: player } : undefined;
  const { holder, ask } = seat;
  if (holder === player) {
    if (change === "leave") return ask && { id, holder: ask.by };
    return change === "keep" && ask ? { id, holder, missed: { player: ask.by, why: "refused" } } : seat;
  }
  if (change === "take") throw new Refusal(409, "seat_taken", `Somebody else has taken ${name}.`);
  if (change === "leave" && ask?.by === player) return { id, holder };
  if (change !== "ask") throw notYours(character);
  if (ask && ask.by !== player)
    throw new Refusal(409, "seat_asked_for", `Somebody else has already asked for ${name}.`);
  return { id, holder, ask: ask ?? { by: player, dueAt: now + ANSWER_MS } };
}

export function changeSeat(
  seats: readonly Seat[],
  character: Character,
  change: SeatChange,
  player: string,
  now: number,
): Seat[] {
  const before = seats.find(({ id }) => id === character.id);
  const after = changed(before, character, change, player, now);
  return [...seats.filter((seat) => seat !== before), ...(after ? [after] : [])];
}

/**
 * What an action comes to when this player sends it, or a `Refusal`. A character with no player answers to anyone,
 * so a program that takes no seat can still play a whole game.
 */
export function permitted(
  state: GameState,
  seats: readonly Seat[],
  player: string | undefined,
  action: PlayerAction,
): PlayerAction[] {
  const others = state.characters.filter(({ id }) =>
    seats.some((seat) => seat.id === id && seat.holder !== player),
  );
  if ("character_id" in action && action.character_id) {
    const character = characterIn(state, action.character_id);
    if (others.includes(character)) throw notYours(character);
    return [action];
  }
  const own = state.characters.filter((character) => !others.includes(character));
  if (own.length === 0) throw new Refusal(403, "not_your_seat", "Only a player with a seat can do that.");
  if (action.type === "ready") return own.map(({ id }) => ({ ...action, character_id: id }));
  const unready = others.find(({ id }) => state.pause && !state.pause.ready.includes(id));
  if (action.type === "take_floor" && unready)
    throw new Refusal(409, "against_rules", `${unready.name} is not ready to end the pause.`);
  return [action];
}

export function seatViews(
  { characters }: GameState,
  seats: readonly Seat[],
  player: string | undefined,
): SeatView[] {
  return characters.map(({ id, name }) => {
    const { holder, ask, missed } = seats.find((seat) => seat.id === id) ?? {};
    return {
      id,
      name,
      player: holder === undefined ? "nobody" : holder === player ? "you" : "another",
      ask: ask ? { yours: ask.by === player } : null,
      missed: missed && missed.player === player ? missed.why : null,
    };
  });
}
