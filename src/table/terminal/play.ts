import { InputError } from "../../base/input-error.ts";
import type { LanguageModel } from "../../models/port.ts";
import type { Game } from "../game/game.ts";
import { gameMasterIsDue } from "../game/state.ts";
import { runTurn, type TurnOptions } from "../loop/turn.ts";
import { feedOf } from "../view/feed.ts";
import { playerView } from "../view/player-view.ts";
import { HELP, readCommand } from "./commands.ts";
import { boardText, itemText, sheetText, titleText } from "./text.ts";

export interface Terminal {
  show(text: string): void;
  /** Null once the input has ended. */
  ask(prompt: string): Promise<string | null>;
}

export interface Sitting {
  readonly game: Game;
  readonly model: LanguageModel;
  readonly terminal: Terminal;
  readonly turn: TurnOptions;
  readonly save: () => void;
}

function greet({ game, terminal }: Sitting): void {
  const view = playerView(game);
  const lastWords = view.feed.findLastIndex(({ kind }) => kind === "beats");
  terminal.show(titleText(view));
  if (lastWords < 0) terminal.show(`${view.characters.map(sheetText).join("\n")}\n${HELP}\n`);
  else {
    terminal.show(`${boardText(view)}\n\nWhere you left off (/help lists the commands):`);
    for (const item of view.feed.slice(lastWords)) terminal.show(itemText(item));
  }
}

async function gameMasterTurn({ game, model, terminal, turn, save }: Sitting): Promise<void> {
  terminal.show("The game master is thinking...");
  const { outcome } = await runTurn(game, model, {
    ...turn,
    onCall: ({ result }) => {
      save();
      for (const item of feedOf(game.state, result.ok ? result.events : [])) terminal.show(itemText(item));
    },
  });
  if (outcome.status === "completed" || outcome.fault === "caller") return;
  if (outcome.fatal) throw new InputError(`${outcome.message}\nYour game is saved.`);
  terminal.show(`That turn failed. ${outcome.message} Any dice already rolled stand.`);
}

/** In a pause the word stays with `talker`, and does not pass to whoever the story is waiting for. */
function nextSpeaker(
  game: Game,
  talker: string | undefined,
): { readonly id: string; readonly prompt: string } {
  const { waitingFor, awaited, characters, pause } = playerView(game);
  const wanted = (pause && talker) ?? awaited[0];
  const speaker = characters.find(({ id }) => id === wanted) ?? characters[0];
  const prompts = {
    posts: `${speaker?.name} (HP ${speaker?.hp.value}, Hope ${speaker?.hope.value})`,
    pause: `Paused: talk as ${speaker?.name}, /as NAME, or /ready`,
    game_master: "/retry, /floor or /quit",
    next_session: "/next or /quit",
    nobody: "/quit",
  };
  return { id: speaker?.id ?? "", prompt: `${prompts[waitingFor]}> ` };
}

/** Plays until the campaign ends, the players quit or the input runs out. */
export async function play(sitting: Sitting): Promise<void> {
  const { game, terminal, save } = sitting;
  greet(sitting);
  // A failed turn is not tried again until a player asks, as each try may cost money.
  let mayRun = true;
  let talker = game.state.pause?.posts.findLast(({ author }) => author !== "gm")?.author;
  for (;;) {
    if (mayRun && gameMasterIsDue(game.state)) await gameMasterTurn(sitting);
    mayRun = false;
    if (game.mode === "finished") return terminal.show("The campaign is over. --new starts another.");
    const speaker = nextSpeaker(game, talker);
    talker = game.mode === "paused" ? speaker.id : undefined;
    const line = (await terminal.ask(speaker.prompt))?.trim();
    if (line === "") continue;
    const command = readCommand(game, speaker.id, line ?? "/quit");
    if (command.kind === "quit") return;
    if (command.kind === "show") terminal.show(command.text);
    if (command.kind === "speaker") talker = command.id;
    if (command.kind === "retry") mayRun = true;
    if (command.kind === "act") {
      const result = game.act(command.action);
      if (command.action.type === "aside") talker = speaker.id;
      if (!result.ok || command.action.type === "armour") terminal.show(result.text);
      mayRun = result.ok && command.action.type !== "armour";
      save();
    }
  }
}
