import type { GameReply, SeatView } from "../../src/server/table/wire.ts";
import type { PlayerAction } from "../../src/table/game/player-actions.ts";
import { button, type Child, html, spoken } from "../shared/dom.ts";
import { icon } from "../shared/icons.ts";
import { type Moves, ownSeats, ownToAct } from "./moves.ts";

const POST_LIMIT = 2000;
const POST = "post-";
const SPEAKER = "speaker";

function field(id: string, label: string, placeholder: string, { drafts }: Moves): HTMLElement {
  const area = html("textarea", { id, class: "field", rows: 2, maxlength: POST_LIMIT, placeholder });
  area.value = drafts.get(id);
  area.addEventListener("input", () => drafts.set(id, area.value));
  area.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) area.form?.requestSubmit();
  });
  return html("div", { class: "stack entry" }, html("label", { class: "eyebrow", for: id }, label), area);
}

/** Who this player talks as out of character: their choice, where they have several. */
function speakerOf(reply: GameReply, { drafts }: Moves): SeatView | undefined {
  const own = ownSeats(reply);
  return own.find(({ id }) => id === drafts.get(SPEAKER)) ?? own[0];
}

function speakerChoice(reply: GameReply, moves: Moves): HTMLElement {
  const chosen = speakerOf(reply, moves);
  const options = ownSeats(reply).map((seat) =>
    html("option", { value: seat.id, selected: seat === chosen }, seat.name),
  );
  const select = html("select", { id: SPEAKER, class: "field" }, ...options);
  select.addEventListener("change", () => moves.drafts.set(SPEAKER, select.value));
  return html(
    "div",
    { class: "row speaker" },
    html("label", { class: "small", for: SPEAKER }, "Signed"),
    select,
  );
}

/** The boxes to type in. They depend on this player's seats alone, so that a friend's move never disturbs typing. */
export function fieldsOf(reply: GameReply, moves: Moves): HTMLElement[] {
  const own = ownSeats(reply);
  if (!reply.view.pause) {
    return ownToAct(reply).map(({ id, name }) => {
      const hint = reply.view.acting.some((one) => one.id === id && one.kept > 0)
        ? "Your post still awaits a ruling. Add to it, or pass."
        : "What do you do? Say so if you spend Hope or play an ability.";
      return field(`${POST}${id}`, name, hint, moves);
    });
  }
  const hint = "Ask about a rule, or say what you would like changed.";
  if (own.length > 1) return [field("aside", "Out of character", hint, moves), speakerChoice(reply, moves)];
  return own.map(({ name }) => field("aside", `${name}, out of character`, hint, moves));
}

/** Sends the fields that have words in them. */
export async function send(form: HTMLElement, reply: GameReply, moves: Moves): Promise<void> {
  const areas = [...form.querySelectorAll("textarea")];
  const written = areas.filter(({ value }) => value.trim()).map(({ id, value }) => ({ id, text: value }));
  if (written.length === 0) return areas[0]?.focus();
  const actions = written.map(
    ({ id, text }): PlayerAction =>
      id.startsWith(POST)
        ? { type: "post", character_id: id.slice(POST.length), text }
        : { type: "aside", character_id: speakerOf(reply, moves)?.id ?? "", text },
  );
  if (!(await moves.act(actions))) return;
  for (const { id, text } of written) {
    // They may have typed on while it was being sent.
    const draft = moves.drafts.get(id);
    moves.drafts.set(id, draft.startsWith(text) ? draft.slice(text.length).trimStart() : draft);
    const area = document.getElementById(id);
    if (area instanceof HTMLTextAreaElement) area.value = moves.drafts.get(id);
  }
}

function control(id: string, style: string, onClick: () => void, ...label: Child[]): HTMLElement {
  return button({ id, class: `button ${style}` }, onClick, ...label);
}

function postingButtons(reply: GameReply, moves: Moves): Child[] {
  const [own, toAct] = [ownSeats(reply), ownToAct(reply)];
  const whose = ({ name }: SeatView): Child => own.length > 1 && ` for ${name}`;
  const passes = toAct.map((seat) => {
    const changing = reply.view.acting.some(({ id, post }) => id === seat.id && post !== null);
    const pass = async (): Promise<void> => {
      const accepted = await moves.act([{ type: "yield", character_id: seat.id }]);
      if (accepted && changing) moves.drafts.set(`${POST}${seat.id}`, "");
    };
    return control(`pass-${seat.id}`, "", pass, changing ? "Leave it as it was" : "Pass", whose(seat));
  });
  const undoing = own.flatMap((seat) => {
    const acting = reply.view.acting.find(({ id }) => id === seat.id);
    if (!acting || toAct.includes(seat)) return [];
    const undo = (): void => {
      if (acting.post !== null) moves.drafts.set(`${POST}${seat.id}`, acting.post);
      moves.act([{ type: "unyield", character_id: seat.id }]);
    };
    const label = acting.post === null ? "Undo the pass" : "Change the post";
    return [control(`undo-${seat.id}`, "", undo, label, whose(seat))];
  });
  return [
    toAct.length > 0 && html("button", { id: "send", class: "button primary" }, "Send", icon("send")),
    ...passes,
    ...undoing,
  ];
}

function pauseButton(reply: GameReply, moves: Moves): HTMLElement {
  const pause = (): void => {
    const character_id = speakerOf(reply, moves)?.id ?? "";
    moves.act([{ type: "aside", character_id, text: "Let's pause for a moment." }]);
  };
  return control("pause", "quiet", pause, "Pause", spoken(" to talk out of character"));
}

function pausedButtons({ seats, view }: GameReply, moves: Moves): Child[] {
  // A player's word also counts for characters that nobody plays.
  const ready = seats.every(({ id, player }) => player === "another" || view.pause?.ready.includes(id));
  const toggle = (): unknown => moves.act([{ type: "ready", ready: !ready }]);
  return [
    html("button", { id: "send", class: "button primary" }, "Say it"),
    control("ready", "", toggle, ready ? "I am not ready" : "I am ready to go on"),
  ];
}

function stalledButtons(reply: GameReply, moves: Moves): Child[] {
  const { view, seats, failure } = reply;
  const othersReady = seats.every(({ id, player }) => player !== "another" || view.pause?.ready.includes(id));
  const mayTake = ownSeats(reply).length > 0 && (view.pause ? othersReady : view.scene !== null);
  const label = failure ? "Try again" : "Let the game master play";
  return [
    control("retry", view.pause ? "" : "primary", () => moves.askGameMaster(), label),
    mayTake && control("floor", "", () => moves.act([{ type: "take_floor" }]), "Take the floor"),
  ];
}

export function buttonsOf(reply: GameReply, moves: Moves): Child[] {
  const { waitingFor, pause } = reply.view;
  if (reply.thinking) return [control("stop", "", () => moves.stop(), "Stop")];
  if (waitingFor === "nobody")
    return [html("a", { class: "button primary", href: "#" }, "The end. Start another game")];
  const stalled = waitingFor === "game_master" ? stalledButtons(reply, moves) : [];
  if (ownSeats(reply).length === 0) return stalled;
  if (pause) return [...pausedButtons(reply, moves), ...stalled];
  if (waitingFor === "next_session") {
    const start = (): unknown => moves.act([{ type: "start_session" }]);
    return [control("next-session", "primary", start, "Start the next session")];
  }
  return [...(waitingFor === "posts" ? postingButtons(reply, moves) : stalled), pauseButton(reply, moves)];
}
