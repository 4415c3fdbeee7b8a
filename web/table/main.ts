import type { DemoReply, LobbyReply, NewGameReply } from "../../src/server/table/wire.ts";
import { showGate } from "../app/gate-screen.ts";
import { messageOf, request } from "../shared/api.ts";
import { ACCESS_CODE_KEY, tab } from "../shared/storage.ts";
import { GameScreen, showDemo } from "./game-screen.ts";
import { type LobbyActions, showLobby } from "./lobby.ts";
import { forgetGame } from "./saved-games.ts";

/** The address holds the game's token after its #, so a reload, a bookmark or a friend comes back to it. */
async function route(code: string): Promise<void> {
  const body = { code };
  const lobby = await request<LobbyReply>("/api/table/lobby", { body });
  const token = location.hash.slice(1);
  const actions: LobbyActions = {
    start: async (party) => {
      location.hash = (await request<NewGameReply>("/api/table/games", { body: { code, party } })).token;
    },
    erase: async (game) => {
      await request("/api/table/game/delete", { body, token: game });
      forgetGame(game);
      showLobby(lobby, actions);
    },
  };
  if (!token) return showLobby(lobby, actions);
  try {
    if (token === "demo")
      return showDemo((await request<DemoReply>("/api/table/demo", { body })).view, lobby);
    await GameScreen.open(code, token, lobby);
  } catch (error) {
    showLobby(lobby, actions, messageOf(error));
  }
}

function enter(code: string | null): void {
  const admitted = (admission: { code: string }): void => enter(admission.code);
  if (code) route(code).catch((error) => showGate(admitted, messageOf(error)));
  else showGate(admitted);
}

addEventListener("hashchange", () => enter(tab.get(ACCESS_CODE_KEY)));
enter(tab.get(ACCESS_CODE_KEY));
