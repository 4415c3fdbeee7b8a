import type { LobbyReply } from "../../src/server/table/wire.ts";
import type { CharacterView } from "../../src/table/view/view-types.ts";
import { messageOf } from "../shared/api.ts";
import { button, fill, html, spoken } from "../shared/dom.ts";
import { icon } from "../shared/icons.ts";
import { masthead, notice, tag } from "../shared/parts.ts";
import { showScreen } from "../shared/screen.ts";
import { type SavedGame, savedGames } from "./saved-games.ts";

function choice({ id, name, concept, abilities }: CharacterView, index: number): HTMLElement {
  return html(
    "label",
    { class: "card party-choice" },
    html("input", { type: "checkbox", name: "party", value: id, checked: index < 2 }),
    html("strong", {}, name),
    html("span", { class: "muted small" }, concept),
    html("span", { class: "row" }, ...abilities.map((ability) => tag("plain", ability.name))),
  );
}

export interface LobbyActions {
  start(party: string[]): Promise<void>;
  erase(token: string): Promise<void>;
}

/** Deleting cannot be undone, so it asks first. */
function earlierGame({ token, label }: SavedGame, { erase }: LobbyActions): HTMLElement {
  const row = html("li", { class: "row" });
  const link = html("a", { class: "link", href: `#${token}` }, label);
  const offer = button({ class: "link" }, ask, "Delete", spoken(` ${label}`));
  function reset(problem?: unknown): void {
    fill(row, link, offer, problem !== undefined && html("span", { role: "alert" }, messageOf(problem)));
    offer.focus();
  }
  function ask(): void {
    const cancel = button({ class: "link" }, () => reset(), "Keep it");
    const confirm = button({ class: "link" }, () => erase(token).catch(reset), "Delete for good");
    fill(row, html("span", {}, `Delete “${label}” for all its players?`), confirm, cancel);
    cancel.focus();
  }
  fill(row, link, offer);
  return row;
}

function earlierGames(actions: LobbyActions): HTMLElement | false {
  const links = savedGames().map((game) => earlierGame(game, actions));
  return (
    links.length > 0 &&
    html("section", { class: "stack" }, html("h2", {}, "Carry on"), html("ul", { class: "saved" }, ...links))
  );
}

export function showLobby(lobby: LobbyReply, actions: LobbyActions, problem?: string): void {
  const problems = html("div", { role: "alert" }, problem && notice("bad", "warning", problem));
  const begin = html(
    "button",
    { class: "button primary large", disabled: !lobby.model },
    "Begin",
    icon("forward"),
  );
  const form = html(
    "form",
    { class: "stack" },
    html("h2", { id: "who" }, "Who is playing?"),
    html(
      "p",
      { class: "muted" },
      "Tick every character in the party, your friends' too. Each player then takes a seat, or several.",
    ),
    html("div", { class: "party", role: "group", "aria-labelledby": "who" }, ...lobby.characters.map(choice)),
    !lobby.model &&
      notice(
        "caution",
        "info",
        "This server has no language model to be game master. Start it with ",
        html("code", {}, "parley serve --model ollama:NAME"),
        ", or a hosted model, to play.",
      ),
    problems,
    html(
      "div",
      { class: "row" },
      begin,
      html("a", { class: "button large", href: "#demo" }, "Read a scripted demo"),
    ),
    lobby.model &&
      html(
        "p",
        { class: "muted small" },
        `Game master: ${lobby.model}. It narrates; code keeps the dice and the sheets.`,
      ),
  );
  form.addEventListener("change", () => fill(problems));
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const party = new FormData(form).getAll("party").map(String);
    if (party.length === 0) return fill(problems, notice("bad", "warning", "Choose at least one character."));
    begin.disabled = true;
    fill(problems);
    await actions.start(party).catch((error) => fill(problems, notice("bad", "warning", messageOf(error))));
    begin.disabled = false;
  });
  showScreen(
    { title: "The table", layout: "table-lobby" },
    masthead(html("a", { class: "button quiet", href: "/" }, "Calls")),
    html(
      "main",
      { class: "page stack" },
      html(
        "div",
        { class: "stack pitch" },
        html("p", { class: "eyebrow" }, "The table"),
        html("h1", {}, lobby.title),
        html("p", {}, lobby.pitch),
      ),
      earlierGames(actions),
      form,
    ),
  );
}
