import { Option } from "commander";
import type { Meter } from "../models/meter.ts";
import type { TableContent } from "../server/table/content.ts";
import { TOOL_MODES, type ToolMode } from "../table/loop/tool-modes.ts";
import type { Retriever } from "../table/memory/retriever.ts";
import { loadCampaign, loadLibrary, playDemo } from "../table/node/content.ts";
import { chosenModel } from "./model-option.ts";

export interface TableChoices {
  model?: string;
  campaign?: string;
  toolMode: ToolMode;
}

export function campaignOption(): Option {
  return new Option("--campaign <id-or-file>", "a shipped tabletop campaign, or the path of your own");
}

export function toolModeOption(): Option {
  return new Option("--tool-mode <mode>", "json suits a game master with no tool calls of its own")
    .choices(TOOL_MODES)
    .default("native");
}

export async function tableContent(
  choices: TableChoices,
  meter: Meter,
  closing: AbortSignal,
  retriever: Retriever,
): Promise<TableContent> {
  const library = await loadLibrary(undefined, retriever);
  const model = await chosenModel(choices.model);
  return {
    campaign: await loadCampaign(choices.campaign),
    library,
    model: model && meter.watch(model, "game master"),
    closing,
    toolMode: choices.toolMode,
    demo: () => playDemo(library),
  };
}
