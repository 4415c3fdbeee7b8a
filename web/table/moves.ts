import type { GameReply, SeatChange, SeatView } from "../../src/server/table/wire.ts";
import type { PlayerAction } from "../../src/table/game/player-actions.ts";
import type { Drafts } from "./player.ts";

/** What the controls of a game can do. */
export interface Moves {
  /** Resolves to whether the game accepted them. */
  act(actions: PlayerAction[]): Promise<boolean>;
  seat(change: SeatChange, characters: string[]): void;
  askGameMaster(): void;
  stop(): void;
  drafts: Drafts;
}

export function ownSeats({ seats }: GameReply): SeatView[] {
  return seats.filter(({ player }) => player === "you");
}

/** This player's characters whose posts are awaited. */
export function ownToAct(reply: GameReply): SeatView[] {
  const { waitingFor, awaited } = reply.view;
  return waitingFor === "posts" ? ownSeats(reply).filter(({ id }) => awaited.includes(id)) : [];
}
