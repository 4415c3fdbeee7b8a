import { describeEvent, describeEvents } from "../game/describe-event.ts";
import {
  describeBoard,
  describeCharacter,
  describeMeans,
  describeReserves,
  describeTable,
  PAUSE_POSTS_SHOWN,
} from "../game/describe-state.ts";
import { documentText, MEMORY, STORY } from "../game/documents.ts";
import { eventsOfType, type GameEvent } from "../game/events.ts";
import type { Game } from "../game/game.ts";
import type { Profile } from "../library.ts";
import { findSection, sectionsOf, sectionText } from "../sections.ts";

export interface Instructions {
  /** The same on every turn of a profile, so that a server can cache it. */
  readonly system: string;
  readonly brief: string;
  /** Estimated, without the tools. */
  readonly tokens: number;
  /** The parts that did not fit the budget. */
  readonly dropped: readonly string[];
}

interface Part {
  readonly id: string;
  /** The lowest is kept first, and `ESSENTIAL` always. */
  readonly priority: number;
  readonly text: string;
}

const ESSENTIAL = 0;
const EXCHANGES_RECALLED = 12;

export function estimateTokens(text: string): number {
  return Math.ceil(text.length / 4);
}

export function guidance(profile: Profile, heading: string): string {
  return findSection(profile.modes, heading)?.body ?? "";
}

function storyParts({ state }: Game): Part[] {
  const sections = sectionsOf(documentText(state, STORY));
  const headings = sections.flatMap(({ heading }) => heading || []).join("; ");
  const parts = sections.map((section) => {
    const act = Number(/^act (\d+)/i.exec(section.heading)?.[1] ?? 0);
    const priority = act === state.act ? 30 : act === 0 ? 45 : act === state.act + 1 ? 70 : 90;
    return { id: `story: ${section.heading}`, priority, text: sectionText(section) };
  });
  return [{ id: "story index", priority: 20, text: `# ${STORY} (secret). Headings: ${headings}` }, ...parts];
}

function memoryParts({ state, log }: Game): Part[] {
  const recap = eventsOfType(log, "session_concluded").at(-1)?.recap;
  const notes = sectionsOf(documentText(state, MEMORY)).map(({ heading, body }) => ({
    id: `memory: ${heading}`,
    priority: 35,
    text: `# ${MEMORY}: ${heading}\n${body}`,
  }));
  return recap ? [{ id: "recap", priority: 25, text: `# Last session\n${recap}` }, ...notes] : notes;
}

function recall(game: Game, event: GameEvent): string | null {
  if (event.type === "interaction") return `You: ${event.beats.map((beat) => beat.text).join(" ")}`;
  if (event.type === "post") return `${event.characterId}: ${JSON.stringify(event.text)}`;
  if (event.type === "pause_post") return `${event.author}, out of character: ${JSON.stringify(event.text)}`;
  return event.type === "roll" ? describeEvent(game.state, event) : null;
}

/** An exchange runs up to and including one interaction. The newer it is, the longer it is kept. */
function historyParts(game: Game): Part[] {
  const exchanges: string[] = [];
  let lines: string[] = [];
  for (const event of game.log) {
    const line = recall(game, event);
    if (line) lines.push(line);
    if (event.type !== "interaction") continue;
    exchanges.push(lines.join("\n"));
    lines = [];
  }
  return exchanges.slice(-EXCHANGES_RECALLED).map((text, index, recent) => {
    const age = recent.length - 1 - index;
    const heading = age === 0 ? "Just now" : "Earlier";
    return {
      id: `history: ${age} back`,
      priority: age === 0 ? 15 : 38 + age * 5,
      text: `# ${heading}\n${text}`,
    };
  });
}

/** What a failed turn rolled or spent, so that the next try narrates it and does not repeat it. */
function unnarrated({ state, log }: Game): string {
  const lastWords = log.findLastIndex((event) => event.type === "interaction");
  const firstCall = log.findIndex((event, index) => index > lastWords && event.type === "call");
  const lines = firstCall < 0 ? [] : describeEvents(state, log.slice(firstCall));
  return lines.length > 0 ? `# Already settled, not yet narrated\n${lines.join("\n")}` : "";
}

/** A pause that ended with no beats is in no exchange yet, and may hold a wish that the next ruling has to respect. */
function lastPause(game: Game): string {
  if (game.state.pause) return "";
  const since = game.log.slice(game.log.findLastIndex((event) => event.type === "interaction") + 1);
  const lines = eventsOfType(since, "pause_post").map((event) => recall(game, event));
  return lines.length > 0 ? `# In the pause just ended\n${lines.slice(-PAUSE_POSTS_SHOWN).join("\n")}` : "";
}

/** The sheets that a ruling needs, which would otherwise cost a request each turn. */
function sheetParts({ campaign, state }: Game): Part[] {
  return state.characters
    .filter(({ id }) => state.phase?.posts.some(({ characterId }) => characterId === id))
    .map((character) => ({
      id: `sheet: ${character.id}`,
      priority: 42,
      text: `# Sheet of ${character.id}\n${describeMeans(campaign, character)}`,
    }));
}

/** In reading order. */
function partsOf(game: Game, instruction: string): Part[] {
  const { campaign, state } = game;
  const party = state.characters.map((character) => describeCharacter(campaign, character));
  return [
    { id: "campaign", priority: 20, text: `# ${campaign.title}\n${campaign.pitch}` },
    ...storyParts(game),
    { id: "reserves", priority: 40, text: describeReserves(campaign) },
    ...memoryParts(game),
    ...historyParts(game),
    { id: "party", priority: ESSENTIAL, text: `# Player characters\n${party.join("\n")}` },
    ...sheetParts(game),
    { id: "board", priority: 10, text: `# Board\n${describeBoard(campaign, state)}` },
    { id: "pause", priority: ESSENTIAL, text: lastPause(game) },
    { id: "table", priority: ESSENTIAL, text: `# Now\n${describeTable(state)}` },
    { id: "settled", priority: ESSENTIAL, text: unnarrated(game) },
    { id: "mode", priority: ESSENTIAL, text: `# Your turn\n${guidance(game.library.profile, game.mode)}` },
    { id: "instruction", priority: ESSENTIAL, text: instruction },
  ].filter((part) => part.text);
}

/** Essential parts are kept even when they alone exceed the budget. */
export function composeInstructions(game: Game, budgetTokens: number, instruction = ""): Instructions {
  const { skills, contract } = game.library.profile;
  const system = `${skills}\n\n${contract}`;
  const parts = partsOf(game, instruction);
  const dropped = new Set<Part>();
  let tokens = estimateTokens(system);
  for (const part of parts.toSorted((one, other) => one.priority - other.priority)) {
    const cost = estimateTokens(`${part.text}\n\n`);
    if (part.priority === ESSENTIAL || tokens + cost <= budgetTokens) tokens += cost;
    else dropped.add(part);
  }
  const brief = parts.flatMap((part) => (dropped.has(part) ? [] : part.text)).join("\n\n");
  return { system, brief, tokens, dropped: [...dropped].map(({ id }) => id) };
}
