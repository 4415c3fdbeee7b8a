import { pick, Refusal } from "../game/draft.ts";
import type { Game } from "../game/game.ts";
import type { PlayerAction } from "../game/player-actions.ts";
import { playerView } from "../view/player-view.ts";
import { boardText, sheetText } from "./text.ts";

export const HELP = `Type what your character does, in your own words. Say so when you spend Hope or play an ability.
  /pass            do nothing this time
  /sheet, /board   the character sheets; Fear, adversaries and countdowns
  /rules WORDS     look up a rule
  /armour on|off   whether this character marks armour when hit
  /pause WORDS     talk out of character; /ready goes back to the game
  /as NAME         in a pause: who is talking
  /retry, /floor   after a failed turn: ask again, or take the floor yourselves
  /next            start the next session
  /quit            leave; the game is saved after every move`;

export type Command =
  | { readonly kind: "act"; readonly action: PlayerAction }
  | { readonly kind: "show"; readonly text: string }
  | { readonly kind: "speaker"; readonly id: string }
  | { readonly kind: "retry" | "quit" };

function act(action: PlayerAction): Command {
  return { kind: "act", action };
}

function show(text: string): Command {
  return { kind: "show", text };
}

function ruleText({ library: { rulebook } }: Game, query: string): string {
  const [page] = rulebook.search(query, 1);
  return page
    ? `${page.title}\n${page.text}`
    : `Try one of: ${rulebook.pages.map(({ title }) => title).join(", ")}.`;
}

function speaker({ state, mode }: Game, wanted: string): Command {
  if (mode !== "paused") return show("/as is for a pause. Open one with /pause WORDS.");
  try {
    return { kind: "speaker", id: pick(state.characters, wanted, "player character").id };
  } catch (error) {
    if (error instanceof Refusal) return show(error.message);
    throw error;
  }
}

/** What a typed line means, when `character_id` is the one being asked. */
export function readCommand(game: Game, character_id: string, line: string): Command {
  const [, word, text = ""] = /^\/(\S*)\s*(.*)$/.exec(line) ?? [];
  switch (word?.toLowerCase()) {
    case undefined:
      return act({ type: game.mode === "paused" ? "aside" : "post", character_id, text: line });
    case "pass":
      return act({ type: "yield", character_id });
    case "pause":
      return act({ type: "aside", character_id, text: text || "Let's pause for a moment." });
    case "as":
      return speaker(game, text);
    case "ready":
      return act({ type: "ready" });
    case "floor":
      return act({ type: "take_floor" });
    case "next":
      return act({ type: "start_session" });
    case "armour":
    case "armor":
      if (text !== "on" && text !== "off") return show("Type /armour on or /armour off.");
      return act({ type: "armour", character_id, marks: text === "on" });
    case "sheet":
      return show(playerView(game).characters.map(sheetText).join("\n"));
    case "board":
      return show(boardText(playerView(game)));
    case "rules":
      return show(ruleText(game, text));
    case "retry":
      return { kind: "retry" };
    case "quit":
      return { kind: "quit" };
    default:
      return show(HELP);
  }
}
