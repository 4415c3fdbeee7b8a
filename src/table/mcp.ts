import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { CallToolRequestSchema, ListToolsRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { z } from "zod";
import type { ToolDefinition } from "../models/port.ts";
import { describeTable } from "./game/describe-state.ts";
import type { Game } from "./game/game.ts";
import { type PlayerAction, playerActionSchema } from "./game/player-actions.ts";
import { gameMasterIsDue } from "./game/state.ts";
import { closedGate, reminderFor } from "./loop/gates.ts";
import { composeInstructions } from "./loop/instructions.ts";
import { answerCall } from "./memory/recall.ts";
import { TOOLS, toolsOffered } from "./tools/catalogue.ts";
import { repairArguments } from "./tools/repairs.ts";
import { parametersOf } from "./tools/tool.ts";

export interface McpOptions {
  readonly version: string;
  readonly budgetTokens: number;
  /** Called after every call, to save the game. */
  readonly afterCall: () => void;
}

interface Answer {
  readonly ok: boolean;
  readonly text: string;
}

const NO_ARGUMENTS = parametersOf(z.object({}));
const RELAYED = parametersOf(z.object({ action: playerActionSchema }));

/** What the built-in loop and the players' screen do, for an agent that has neither. */
const CHAIR_TOOLS: readonly (ToolDefinition & { readonly readOnly: boolean })[] = [
  {
    name: "turn_begin",
    description: "Start your turn: returns your instructions, the story, the board and the players' posts.",
    parameters: NO_ARGUMENTS,
    readOnly: true,
  },
  {
    name: "turn_end",
    description: "Check that your turn is complete. Then show your user the beats and dice.",
    parameters: NO_ARGUMENTS,
    readOnly: true,
  },
  {
    name: "player_act",
    description: "Relay what a player says or chooses, in their own words. Never invent it.",
    parameters: RELAYED,
    readOnly: false,
  },
];

const WELCOME =
  "You are a tabletop game master. Each turn: call turn_begin, follow it, call turn_end, and show your user the beats and dice. Relay their reply with player_act.";

/** Serves one game's tools. Every tool is always listed, as few clients follow a changing list; modes still hold. */
export function tableMcpServer(game: Game, { version, budgetTokens, afterCall }: McpOptions): Server {
  let turnStart = game.log.length;

  async function beginTurn(): Promise<Answer> {
    const { system, brief } = await composeInstructions(game, budgetTokens);
    const offered = toolsOffered(game.state).map(({ name }) => name);
    return { ok: true, text: `${system}\n\n${brief}\n\nTools of use now: ${offered.join(", ")}.` };
  }

  function endTurn(): Answer {
    const events = game.log.slice(turnStart);
    const gate = events.length > 0 || gameMasterIsDue(game.state) ? closedGate(game.state, events) : null;
    if (gate) return { ok: false, text: reminderFor(game, gate) };
    turnStart = game.log.length;
    return { ok: true, text: `Your turn is over.\n${describeTable(game.state)}` };
  }

  function relay(given: unknown): Answer {
    // The game validates it.
    const { action } = repairArguments(RELAYED, given).input as { action: PlayerAction };
    const result = game.act(action);
    if (!result.ok) return result;
    turnStart = game.log.length;
    const next = gameMasterIsDue(game.state) ? "It is your turn: call turn_begin." : "Wait for the players.";
    return { ok: true, text: `${describeTable(game.state)}\n${next}` };
  }

  async function answer(name: string, input: Record<string, unknown> = {}): Promise<Answer> {
    if (name === "turn_begin") return beginTurn();
    if (name === "turn_end") return endTurn();
    return name === "player_act" ? relay(input) : answerCall(game, name, input);
  }

  const server = new Server(
    { name: "parley-table", version },
    { capabilities: { tools: {} }, instructions: WELCOME },
  );
  server.setRequestHandler(ListToolsRequestSchema, () => ({
    tools: [...CHAIR_TOOLS, ...TOOLS].map(({ name, description, parameters, readOnly }) => ({
      name,
      description,
      inputSchema: { ...parameters, type: "object" as const },
      annotations: { readOnlyHint: readOnly, openWorldHint: false },
    })),
  }));
  server.setRequestHandler(CallToolRequestSchema, async ({ params }) => {
    const { ok, text } = await answer(params.name, params.arguments);
    afterCall();
    return { isError: !ok, content: [{ type: "text", text }] };
  });
  return server;
}
