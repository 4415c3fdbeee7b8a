import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { parse } from "yaml";
import { packagePath } from "../../base/node/files.ts";
import type { Shelves } from "../library.ts";
import { shippedIds } from "./read.ts";

/** The package's own `content` folder. */
export function shippedShelves(): Shelves {
  return {
    ids: { scenarios: shippedIds("scenarios"), ledgers: shippedIds("ledgers"), packs: shippedIds("packs") },
    async read(shelf, name) {
      const path = packagePath("content", shelf, `${name}.yaml`);
      return existsSync(path) ? parse(await readFile(path, "utf8"), { merge: true }) : undefined;
    },
  };
}
