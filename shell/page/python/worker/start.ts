// Starts Pyodide from files that are already in memory, since the worker can fetch nothing.

import type { loadPyodide } from "pyodide";
import type { Start } from "../protocol.ts";
import { type Emscripten, execute, type Imports, type Pyodide } from "./pyodide.ts";
import type { Supervisor } from "./supervisor.ts";

/** The source of each file in ../harness, by name. build.mjs fills it in. */
declare const HARNESS: Record<string, string>;

const HARNESS_FOLDER = "/lib/sightline";
/** Pyodide wants an address for its files. Nothing is ever asked of it. */
const NOWHERE = "file:///python/";

type Options = NonNullable<Parameters<typeof loadPyodide>[0]>;
type CreateModule = (settings: unknown) => Promise<Emscripten>;

async function importScript<Exports>(source: ArrayBuffer): Promise<Exports> {
  const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  try {
    return (await import(address)) as Exports;
  } catch {
    // WebKit takes a blob for another origin's when the worker has none. A data: address comes
    // second because it is as long as the script, and goes into every stack trace.
    const text = encodeURIComponent(new TextDecoder().decode(source));
    return (await import(`data:text/javascript,${text}`)) as Exports;
  }
}

async function load({ files, snapshot }: Start, supervisor: Supervisor): Promise<Pyodide> {
  const [loader, emscripten] = await Promise.all([
    importScript<{ loadPyodide: typeof loadPyodide }>(files["pyodide.mjs"]!),
    importScript<{ default: CreateModule }>(files["pyodide.asm.mjs"]!),
  ]);
  const createModule: CreateModule = async (settings) => {
    const module = await emscripten.default(settings);
    // Pyodide does not make room for a snapshot that is larger than its first memory.
    if (snapshot && snapshot.length > module.HEAPU8.length) module.growMemory(snapshot.length);
    return module;
  };
  const realFetch = fetch;
  globalThis.fetch = (address): Promise<Response> =>
    Promise.resolve(new Response(files[(address as URL).href.slice(NOWHERE.length)]));
  return new Promise<Pyodide>((resolve, reject) => {
    // Pyodide has no hook for its imports, and would wait for ever if the browser refused its code.
    WebAssembly.instantiateStreaming = (_, imports) => {
      supervisor.intercept(imports as unknown as Imports);
      const made = WebAssembly.instantiate(files["pyodide.asm.wasm"]!, imports);
      made.catch(reject);
      return made;
    };
    const options = {
      indexURL: NOWHERE,
      lockFileContents: new TextDecoder().decode(files["pyodide-lock.json"]),
      createPyodideModule: createModule,
      env: { HOME: "/home", PYTHONINSPECT: "" },
      _makeSnapshot: !snapshot,
      _loadSnapshot: snapshot,
    };
    loader
      .loadPyodide(options as unknown as Options)
      .then((api) => resolve(api as Pyodide), reject);
  }).finally(() => (globalThis.fetch = realFetch));
}

/** Gives Pyodide with the harness imported, and a snapshot of it if it was not started from one. */
export async function startPyodide(
  start: Start,
  supervisor: Supervisor,
): Promise<{ pyodide: Pyodide; snapshot?: Uint8Array }> {
  const pyodide = await load(start, supervisor);
  if (start.snapshot) return { pyodide };
  const module = pyodide._module;
  module.FS.mkdirTree(HARNESS_FOLDER);
  for (const [name, source] of Object.entries(HARNESS)) {
    module.FS.writeFile(`${HARNESS_FOLDER}/${name}`, source);
  }
  execute(module, `import sys; sys.path[0] = "${HARNESS_FOLDER}"; import sightline_run`);
  return { pyodide, snapshot: pyodide.makeMemorySnapshot() };
}
