// The site's third-party notices: the repository's own, and those of the packages in its scripts.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/**
 * Each bundled package's folder, by its name.
 * @type {Map<string, string>}
 */
const packages = new Map();

/**
 * Vite's own list leaves out what only workers use.
 * @type {() => import("vite").Plugin}
 */
export const notePackages = () => ({
  name: "notices",
  renderChunk(_, { moduleIds }) {
    for (const id of moduleIds) {
      const [folder, name] = id.replaceAll("\\", "/").match(/^[^\0].*\/node_modules\/((?:@[^/]+\/)?[^/]+)/) ?? [];
      if (folder) packages.set(name, folder);
    }
  },
});

/** @param {string} path */
export function writeNotices(path) {
  const parts = [...packages].sort().map(([name, folder]) => {
    const file = readdirSync(folder).find((it) => /^licen[cs]e/i.test(it));
    if (!file) throw new Error(`${name} comes with no licence file`);
    return ["=".repeat(80), name, "-".repeat(80), readFileSync(join(folder, file), "utf8")].join("\n");
  });
  const common = readFileSync(join(import.meta.dirname, "..", "THIRD-PARTY-NOTICES.txt"), "utf8");
  // The mark names the encoding on a host that does not.
  writeFileSync(path, `\uFEFF${[common, ...parts].join("\n")}`);
}
