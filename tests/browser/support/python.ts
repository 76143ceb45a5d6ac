// A page of the built site that holds only the runtime for Python programs.

import type { Page } from "@playwright/test";
import { buildSync } from "esbuild";
import { readFileSync } from "node:fs";
import { listOf } from "../../../shell/page/python/files.mjs";
import type { ProgramResult, Python } from "../../../shell/page/python/python.ts";
import { filesIn } from "./host.ts";

export interface Options {
  /** More files, each as text or as bytes. */
  files?: Record<string, string | number[]>;
  typed?: string;
  seconds?: number;
}

export type Outcome = Omit<ProgramResult, "written"> & {
  written: Record<string, string>;
  /** From the call of `run` to its result, in seconds. */
  waited: number;
};

declare global {
  const python: Python;
  const progress: number[];
  function runProgram(source: string | number[], options?: Options): Promise<Outcome>;
}

const DRIVER = `
import { Python } from "./shell/page/python/python.ts";
window.progress = [];
window.python = new Python((percent) => progress.push(percent));
window.runProgram = async (source, { files = {}, typed = "", seconds = 30 } = {}) => {
  const given = Object.entries({ "homework.py": source, ...files }).map(([name, content]) => ({
    name,
    bytes: typeof content === "string" ? new TextEncoder().encode(content) : Uint8Array.from(content),
  }));
  const began = performance.now();
  const result = await python.run({ files: given, main: "homework.py", typed, seconds });
  const waited = (performance.now() - began) / 1000;
  const written = result.written.map(({ name, bytes }) => [name, new TextDecoder().decode(bytes)]);
  return { ...result, waited, written: Object.fromEntries(written) };
};`;

/** A script that gives a page the globals declared above. */
export function driverScript(): string {
  // Modules that the runtime imports look for the elements of the page.
  const elements = JSON.stringify(readFileSync("shell/page/index.html", "utf8"));
  const { outputFiles } = buildSync({
    stdin: { contents: DRIVER, resolveDir: "." },
    define: { HASHES: "{}", PYTHON_FILES: listOf(filesIn("build/site/python")) },
    banner: { js: `if (!window.canvas) document.body.innerHTML = ${elements};` },
    bundle: true,
    write: false,
  });
  return outputFiles[0]!.text;
}

/** Opens a file of the site that has no script of its own, and adds the runtime. */
export async function openRuntime(page: Page): Promise<void> {
  await page.goto(`${process.env.SIGHTLINE_URL}licences.txt`);
  await page.addScriptTag({ content: driverScript() });
}

/** Runs `source` as homework.py. */
export function run(page: Page, source: string | number[], options?: Options): Promise<Outcome> {
  return page.evaluate((given) => runProgram(given.source, given.options), { source, options });
}
