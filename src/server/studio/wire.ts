import type { BriefTurn } from "../../debrief/brief-types.ts";
import type { Story } from "../../scenario/library.ts";
import type { Listing } from "../../scenario/listing.ts";
import type { Progress } from "../../voice/transport.ts";

/** The studio's shapes on the network, under /api/desk/studio. Types only, so that the pages can import them. */

export type { Progress, Story };

export type Path = (string | number)[];

/** A place in a story, with list entries named by id, so that it holds for an entry that so far only a pack has. */
export type Address = (string | number | { id: string })[];

export interface Finding {
  path: Path;
  severity: "error" | "warning";
  message: string;
}

export interface Checked {
  revision: number;
  findings: Finding[];
  /** It can be played, though something in it may be out of reach. */
  plays: boolean;
}

export interface DraftRow {
  id: string;
  title: string;
  revision: number;
  savedBy: string;
  savedAt: number;
}

export interface ImportedDraft extends DraftRow {
  /** Where a # cut text short, each with its file and line. */
  warnings: string[];
}

export interface Version {
  story: string;
  version: number;
  title: string;
  draft: string;
  revision: number;
  author: string;
  time: number;
  offered: boolean;
}

export interface Draft extends DraftRow {
  story: Story;
  versions: Version[];
}

export interface StudioHome {
  drafts: DraftRow[];
  versions: Version[];
  shipped: Listing[];
  /** Whether a language model is set up. */
  writer: boolean;
}

/** An entry of a pack that a story can build on. */
export interface Kind {
  id: string;
  pack: string;
  label: string;
}

export interface Choices {
  packs: string[];
  ledgers: string[];
  kinds: Record<"facts" | "promises" | "untruths" | "outcomes", Kind[]>;
  /** The keys under `lines` and `gists`, each with when it is said. */
  moments: Record<"lines" | "gists", Record<string, string>>;
  movers: string[];
  writer: boolean;
  /** Whether a trial can be spoken. */
  voice: boolean;
}

/** What a model wrote. `notes` say what was taken out of it. */
export interface Written {
  story: Story;
  notes: string[];
}

export type DepthPart = "topics" | "hearing" | "replies";

export interface SaidLine {
  text: string;
  /** The list that it came from. */
  pool: Address;
  /** False for a line from a pack. */
  own: boolean;
}

export interface PlayedTurn extends BriefTurn {
  /** What a trainee's turn was matched to in the story. */
  read: string[];
  lines: SaidLine[];
}

/** A call as its author sees it. */
export interface Played {
  seed: number;
  turns: PlayedTurn[];
  agitation: number;
  trust: number;
  hidden: { group: string; label: string; status: string; met: boolean }[];
  /** Null while the call goes on. */
  ending: { id: string; reason: string; score: number | null } | null;
}

export type PlayerName = "skilled" | "rote" | "bullying" | "lying";
