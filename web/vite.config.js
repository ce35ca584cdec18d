// Bundles the site into dist/, after build-engine.js and build-clang.js.

import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { defineConfig } from "vite";
import { NODE_NAMES } from "./node-names.js";
import { notePackages, writeNotices } from "./notices.js";
import { wheelsIn, writeWheels } from "./wheels.js";

const root = import.meta.dirname;
const wheels = wheelsIn(process.env.GRIDWISE_WHEELS);

/** What is downloaded only when it is needed, by its folder in the site. */
const DOWNLOADS = {
  python: {
    source: join(root, "..", "node_modules", "pyodide"),
    names: ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip"],
  },
  clang: { source: join(root, "generated", "clang"), names: ["llvm.bin", "usr.bin", "engine.bin"] },
};

/**
 * Each file has a version of its own, so that a new engine costs no new compiler.
 * @param {{source: string, names: string[]}} download
 */
function described({ source, names }) {
  return names.map((name) => {
    const bytes = readFileSync(join(source, name));
    return { name, size: bytes.length, version: createHash("sha256").update(bytes).digest("hex").slice(0, 16) };
  });
}

/** @param {string} dist */
function writeServiceWorker(dist) {
  const entries = readdirSync(dist, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = entries.map((entry) => join(entry.parentPath, entry.name)).sort();
  const digest = paths.reduce((hash, path) => hash.update(readFileSync(path)), createHash("sha256")).digest("hex");
  const files = paths.map((path) => relative(dist, path).replaceAll(sep, "/"));
  const site = JSON.stringify({ version: digest, files: ["./", ...files] });
  writeFileSync(join(dist, "service-worker.js"), `const SITE = ${site};\n${readFileSync(join(root, "src", "service-worker.js"))}`);
}

export default defineConfig({
  root,
  base: "./",
  appType: "mpa",
  define: {
    DOWNLOADS: { python: described(DOWNLOADS.python), clang: described(DOWNLOADS.clang) },
    INSTALL: { hasWheels: wheels.length > 0, repository: process.env.GRIDWISE_REPOSITORY ?? "" },
    NODE_NAMES,
  },
  build: {
    // The first with `light-dark()`, which the theme's switch needs as it is.
    target: ["chrome123", "firefox120", "safari17.5"],
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1000,
  },
  worker: { plugins: () => [notePackages()] },
  plugins: [
    notePackages(),
    {
      name: "offline",
      apply: "build",
      writeBundle({ dir: dist = "" }) {
        writeServiceWorker(dist);
        writeNotices(join(dist, "third-party-notices.txt"));
        writeWheels(wheels, join(dist, "wheels"));
        for (const [folder, { source, names }] of Object.entries(DOWNLOADS)) {
          for (const name of names) cpSync(join(source, name), join(dist, folder, name));
        }
      },
    },
  ],
});
