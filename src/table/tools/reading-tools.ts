import { z } from "zod";
import { describeBoard, describeReserves, describeSheet, describeTable } from "../game/describe-state.ts";
import { documentPaths, readDocument, writeDocument, writeMemory } from "../game/documents.ts";
import { characterNamed, pick } from "../game/draft.ts";
import { MODES } from "../game/state.ts";
import { defineTool, nameField, proseField, type Tool } from "./tool.ts";

export const MEMORY_SEARCH = "memory_search";
const anyTime = { modes: MODES, readOnly: true };

export const READING_TOOLS: readonly Tool[] = [
  defineTool({
    name: "sheet_read",
    description: "A character's traits, Experiences, abilities and gear.",
    input: { character_id: nameField },
    ...anyTime,
    run: (draft, input) => describeSheet(draft.campaign, characterNamed(draft, input.character_id)),
  }),
  defineTool({
    name: "board_read",
    description: "Fear, spotlight, adversaries and countdowns.",
    input: {},
    ...anyTime,
    seldom: true,
    run: ({ campaign, state }) => `${describeBoard(campaign, state)}\n${describeReserves(campaign)}`,
  }),
  defineTool({
    name: "state_read",
    description: "Scenes, posts and who has the floor.",
    input: {},
    ...anyTime,
    seldom: true,
    run: ({ state }) => describeTable(state),
  }),
  defineTool({
    name: "rules_search",
    description: "Find rules pages.",
    input: { query: z.string().trim().min(1).max(200) },
    ...anyTime,
    seldom: true,
    run: ({ library: { rulebook } }, { query }) => {
      const hits = rulebook.search(query, 5).map(({ id, text }) => `${id}: ${text.split(/(?<=\.)\s/)[0]}`);
      return (
        hits.join("\n") || `Nothing matches. The pages: ${rulebook.pages.map(({ id }) => id).join(", ")}.`
      );
    },
  }),
  defineTool({
    name: "rules_read",
    description: "Read one rules page.",
    input: { page_id: nameField },
    ...anyTime,
    seldom: true,
    run: ({ library }, input) => {
      const pages = library.rulebook.pages.map((page) => ({ ...page, name: page.title }));
      return pick(pages, input.page_id, "rules page").text;
    },
  }),
  defineTool({
    name: "document_read",
    description: "Read story.md, memory.md or one heading. No path lists documents.",
    input: { path: nameField.optional(), heading: nameField.optional() },
    ...anyTime,
    seldom: true,
    run: (draft, { path, heading }) =>
      path ? readDocument(draft, path, heading) || "It is empty." : documentPaths(draft).join("\n"),
  }),
  defineTool({
    name: "document_write",
    description: "Replace story.md, memory.md or working/NAME.md.",
    input: { path: nameField, content: z.string() },
    modes: MODES,
    seldom: true,
    run: (draft, { path, content }) => {
      writeDocument(draft, path, content);
      return "Saved.";
    },
  }),
  defineTool({
    name: MEMORY_SEARCH,
    description: "Find what was said or noted earlier in the campaign.",
    input: { query: z.string().trim().min(1).max(200) },
    ...anyTime,
    seldom: true,
    // `answerCall` puts what it finds in the query's place.
    run: (_, { query }) => query,
  }),
  defineTool({
    name: "memory_write",
    description: "Add a lasting fact under a heading of memory.md.",
    input: { heading: nameField, content: proseField, replace: z.boolean().optional() },
    modes: MODES,
    run: (draft, { heading, content, replace = false }) => {
      writeMemory(draft, heading, content, replace);
      return "Remembered.";
    },
  }),
];
