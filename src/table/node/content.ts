import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { InputError } from "../../base/input-error.ts";
import { packagePath, readTextFile } from "../../base/node/files.ts";
import { parseYaml } from "../../base/yaml-document.ts";
import { type Campaign, campaignSchema } from "../campaign.ts";
import { type GameScript, gameScriptSchema, playScript } from "../demo.ts";
import { MODES } from "../game/state.ts";
import { type Library, type Profile, Rulebook } from "../library.ts";
import { GATES } from "../loop/gates.ts";
import type { Retriever } from "../memory/retriever.ts";
import { findSection, sectionsOf } from "../sections.ts";
import { playerView } from "../view/player-view.ts";
import type { TableView } from "../view/view-types.ts";
import { openRetriever } from "./retrievers.ts";

export const DEFAULT_PROFILE = "baseline";
const MAX_BYTES = 500_000;
const PROFILE_FILES = ["skills.md", "contract.md", "modes.md"];

function contentPath(...parts: string[]): string {
  return packagePath("content", "table", ...parts);
}

async function readMarkdown(path: string): Promise<string> {
  return (await readTextFile(path, MAX_BYTES)).replace(/\r\n?/g, "\n").trim();
}

/** A shipped id, or else the user's own path. With neither, the first that ships. */
async function locate(folder: "campaigns" | "profiles", wanted: string | undefined): Promise<string> {
  const entries = (await readdir(contentPath(folder))).sort();
  const ids = entries.map((entry) => basename(entry, ".yaml"));
  const shipped = entries[wanted === undefined ? 0 : ids.indexOf(wanted)];
  if (shipped) return contentPath(folder, shipped);
  if (wanted && existsSync(wanted)) return wanted;
  throw new InputError(`"${wanted}" is neither a path nor one of the shipped ${folder}: ${ids.join(", ")}.`);
}

export async function loadCampaign(idOrPath?: string): Promise<Campaign> {
  const path = await locate("campaigns", idOrPath);
  return parseYaml(await readTextFile(path, MAX_BYTES), campaignSchema, path);
}

/** A profile's folder needs only the files in which it differs from the baseline. */
export async function loadProfile(idOrFolder: string = DEFAULT_PROFILE): Promise<Profile> {
  const folder = await locate("profiles", idOrFolder);
  const own = PROFILE_FILES.filter((file) => existsSync(join(folder, file)));
  if (own.length === 0) {
    throw new InputError(
      `${folder} is not a profile: give a folder with any of ${PROFILE_FILES.join(", ")}.`,
    );
  }
  const paths = PROFILE_FILES.map((file) =>
    own.includes(file) ? join(folder, file) : contentPath("profiles", DEFAULT_PROFILE, file),
  );
  const texts = await Promise.all(paths.map(readMarkdown));
  const [skills = "", contract = "", modesText = ""] = texts;
  const modes = sectionsOf(modesText);
  const missing = [...MODES, ...GATES].filter((heading) => !findSection(modes, heading));
  if (missing.length > 0) {
    throw new InputError(`${join(folder, "modes.md")} needs a "## " section for: ${missing.join(", ")}.`);
  }
  const digest = createHash("sha256").update(JSON.stringify(texts)).digest("hex").slice(0, 12);
  return { id: basename(resolve(folder)), digest, skills, contract, modes };
}

export async function loadLibrary(
  profile?: string,
  retriever: Retriever = openRetriever(),
): Promise<Library> {
  return {
    profile: await loadProfile(profile),
    rulebook: new Rulebook(await readMarkdown(contentPath("rules.md"))),
    retriever,
  };
}

export async function loadScript(path: string = contentPath("demo.yaml")): Promise<GameScript> {
  return parseYaml(await readTextFile(path, MAX_BYTES), gameScriptSchema, path);
}

/** The shipped demo, played afresh. */
export async function playDemo(library: Library): Promise<TableView> {
  const script = await loadScript();
  return playerView(await playScript(script, await loadCampaign(script.campaign), library));
}
