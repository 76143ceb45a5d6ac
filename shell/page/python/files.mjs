// What goes in the site's python folder: Pyodide's files as they are, and our two scripts.

import { build } from "esbuild";
import { createHash } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";

const PYODIDE = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "python_stdlib.zip",
  "pyodide-lock.json",
];

/** @param {string} path */
const near = (path) => fileURLToPath(new URL(path, import.meta.url));

/**
 * @param {string} entry
 * @param {Record<string, string>} define
 */
async function bundle(entry, define = {}) {
  const { outputFiles } = await build({
    entryPoints: [near(entry)],
    define,
    bundle: true,
    minify: true,
    target: "es2020",
    write: false,
  });
  return Buffer.from(outputFiles.map((file) => file.text).join(""));
}

/** The content of each file, by name. */
export async function pythonFiles() {
  /** @type {Record<string, string>} */
  const harness = {};
  for (const name of (await readdir(near("harness"))).sort()) {
    if (name.endsWith(".py")) harness[name] = await readFile(near(`harness/${name}`), "utf8");
  }
  /** @type {Record<string, Buffer>} */
  const files = {
    "frame.js": await bundle("frame.ts"),
    "worker.js": await bundle("worker/main.ts", { HARNESS: JSON.stringify(harness) }),
  };
  for (const name of PYODIDE) {
    files[name] = await readFile(near(`../../../node_modules/pyodide/${name}`));
  }
  return files;
}

/**
 * The value of PYTHON_FILES in download.ts, as JSON.
 * @param {Record<string, Buffer>} files
 */
export function listOf(files) {
  const list = Object.entries(files).map(([name, content]) => ({
    name,
    hash: `sha256-${createHash("sha256").update(content).digest("base64")}`,
    size: content.length,
  }));
  return JSON.stringify(list);
}
