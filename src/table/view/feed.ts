import { describeEvent, modifiersOf, nameOf, verdictOf } from "../game/describe-event.ts";
import type { GameEvent } from "../game/events.ts";
import type { GameState } from "../game/state.ts";
import { EFFECTS } from "../rules/duality.ts";
import type { FeedItem } from "./view-types.ts";

function isFloorTaken(event: GameEvent | undefined): boolean {
  return event?.type === "floor" && event.change === "taken";
}

function itemsOf(state: GameState, event: GameEvent, previous: GameEvent | undefined): FeedItem[] {
  const text = describeEvent(state, event);
  switch (event.type) {
    case "interaction":
      return [{ kind: "beats", title: event.title, beats: event.beats }];
    case "post": {
      const name = nameOf(state, event.characterId);
      const post: FeedItem = { kind: "post", name, text: event.text };
      return event.replaces
        ? [{ kind: "note", text: `${name}'s last post is replaced by this one.` }, post]
        : [post];
    }
    case "floor":
      // The log has an event for each character who is to act.
      return isFloorTaken(event) && !isFloorTaken(previous)
        ? [{ kind: "note", text: "The players take the floor before the game master goes on." }]
        : [];
    case "pause_post":
      return [{ kind: "aside", name: nameOf(state, event.author), text: event.text }];
    case "pause_resolved":
      return [{ kind: "note", text: "The pause is over." }];
    case "scene":
      return event.change === "activated" ? [{ kind: "scene", text: event.name }] : [];
    case "roll": {
      const { hope, fear, total, difficulty } = event;
      const ruling = { verdict: verdictOf(event), success: EFFECTS[event.outcome].success };
      const words = {
        text: text ?? "",
        name: nameOf(state, event.characterId),
        modifiers: modifiersOf(event),
      };
      return [{ kind: "roll", hope, fear, total, difficulty, ...ruling, ...words }];
    }
    case "session_concluded":
      return event.epilogue
        ? [{ kind: "ending", name: "Epilogue", text: event.epilogue }]
        : [{ kind: "ending", name: `End of session ${event.session}`, text: event.recap }];
    default:
      return text ? [{ kind: "note", text }] : [];
  }
}

/** The part of the log that players may read. Calls, documents and notes on adversaries are left out. */
export function feedOf(state: GameState, events: readonly GameEvent[]): FeedItem[] {
  return events.flatMap((event, index) => itemsOf(state, event, events[index - 1]));
}
