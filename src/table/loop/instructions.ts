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
import { archiveOf, oldestFirst } from "../memory/archive.ts";
import { exchangesOf, lineOf, SOURCES, speechOf, withoutReplaced } from "../memory/exchanges.ts";
import { HOW_TO_READ, PASSAGES_QUOTED, quoted, recallForPosts } from "../memory/recall.ts";
import type { Passage } from "../memory/retriever.ts";
import { findSection, sectionsOf, sectionText } from "../sections.ts";
import { MEMORY_SEARCH } from "../tools/reading-tools.ts";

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
export const RECENT_EXCHANGES = 12;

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
    id: SOURCES.note(heading),
    priority: 35,
    text: `# ${MEMORY}: ${heading}\n${body}`,
  }));
  return recap
    ? [{ id: SOURCES.lastRecap, priority: 25, text: `# Last session\n${recap}` }, ...notes]
    : notes;
}

function retold({ state }: Game, event: GameEvent): string | null {
  const speech = speechOf(event);
  if (speech) return lineOf(speech);
  return event.type === "roll" ? describeEvent(state, event) : null;
}

/** The newer an exchange is, the longer it is kept. */
function historyParts(game: Game): Part[] {
  const recent = exchangesOf(withoutReplaced(game.log)).slice(-RECENT_EXCHANGES);
  return recent.map((events, index) => {
    const text = events.flatMap((event) => retold(game, event) ?? []).join("\n");
    const age = recent.length - 1 - index;
    const heading = age === 0 ? "Just now" : "Earlier";
    return {
      id: SOURCES.exchange(age),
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
  const lines = eventsOfType(since, "pause_post").map((event) => retold(game, event));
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

/** The best few come before the notes, and the rest take turns with the recent exchanges. */
function priorityOfFind(place: number): number {
  return place < 4 ? 31 + place : 44 + (place - 4) * 3;
}

function recalledParts(found: readonly Passage[]): Part[] {
  const heading = `# From further back\nWhat a search for the posts found; ${MEMORY_SEARCH} finds more. ${HOW_TO_READ}`;
  const passages = found.toSorted(oldestFirst).map((passage) => {
    const place = found.indexOf(passage);
    return { id: `recalled: ${place + 1}`, priority: priorityOfFind(place), text: quoted(passage) };
  });
  return found.length > 0 ? [{ id: "recalled", priority: 20, text: heading }, ...passages] : [];
}

/** In reading order. */
function partsOf(game: Game, instruction: string, recalled: readonly Passage[]): Part[] {
  const { campaign, state } = game;
  const party = state.characters.map((character) => describeCharacter(campaign, character));
  return [
    { id: "campaign", priority: 20, text: `# ${campaign.title}\n${campaign.pitch}` },
    ...storyParts(game),
    { id: "reserves", priority: 40, text: describeReserves(campaign) },
    ...memoryParts(game),
    ...recalledParts(recalled),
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
function fitted(system: string, parts: readonly Part[], budgetTokens: number): Instructions {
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

/** The game's past is searched only once some of it does not fit. */
export async function composeInstructions(
  game: Game,
  budgetTokens: number,
  instruction = "",
): Promise<Instructions> {
  const { skills, contract } = game.library.profile;
  const system = `${skills}\n\n${contract}`;
  const parts = partsOf(game, instruction, []);
  const plain = fitted(system, parts, budgetTokens);
  const shown = new Set(parts.map(({ id }) => id).filter((id) => !plain.dropped.includes(id)));
  const archive = archiveOf(game);
  if (archive.passages.every(({ source }) => shown.has(source))) return plain;

  const found = await recallForPosts(game, archive);
  const recalled = found.filter(({ source }) => !shown.has(source)).slice(0, PASSAGES_QUOTED);
  // What is recalled must not push out a better match that was there already.
  const ranked = partsOf(game, instruction, recalled).map((part) => {
    const place = shown.has(part.id) ? found.findIndex(({ source }) => source === part.id) : -1;
    return place < 0 ? part : { ...part, priority: Math.min(part.priority, priorityOfFind(place)) };
  });
  return fitted(system, ranked, budgetTokens);
}
