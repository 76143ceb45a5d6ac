// Assembles the site from the built modules: as separate files, and all in one as sightline.html.

import { build } from "esbuild";
import { createFont } from "fonteditor-core";
import { Marked } from "marked";
import { createHash } from "node:crypto";
import { copyFile, mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { listOf, pythonFiles } from "./python/files.mjs";

/** Latin with its accents, Greek, Cyrillic, punctuation, arrows, signs, and U+FFFD. */
const GLYPH_RANGES = /** @type {const} */ ([
  [0x20, 0x24f],
  [0x370, 0x52f],
  [0x1e00, 0x1eff],
  [0x2010, 0x203a],
  [0x2190, 0x2193],
  [0x2212, 0x2265],
  [0xfffd, 0xfffd],
]);

const here = fileURLToPath(new URL(".", import.meta.url));
const path = /** @type {const} */ ({ type: "string", default: "" });
const { values: paths } = parseArgs({
  options: { modules: path, site: path, regular: path, bold: path, notices: path },
});

/**
 * @param {string} entry
 * @param {Record<string, string>} constants Each as JSON.
 */
async function bundle(entry, constants = {}) {
  const { outputFiles } = await build({
    entryPoints: [join(here, entry)],
    alias: { built: paths.modules },
    // The WebAssembly modules are handed their code by the page, and never use their own address.
    define: { "import.meta.url": '"file:///"', ...constants },
    bundle: true,
    minify: true,
    // The target is old enough that a browser which cannot run the page can still say so.
    target: "es2020",
    write: false,
  });
  return outputFiles.map((file) => file.text).join("");
}

/**
 * The font's licence reserves its name, so a changed copy must have another.
 * @param {string} file
 * @param {string} style
 */
async function subset(file, style) {
  const codes = GLYPH_RANGES.flatMap(([first, last]) =>
    Array.from({ length: last - first + 1 }, (_, offset) => first + offset),
  );
  const font = createFont(await readFile(file), { type: "ttf", subset: codes });
  const tables = font.get();
  tables.name = {
    copyright: tables.name.copyright ?? "",
    fontFamily: "Sightline Sans",
    fontSubFamily: style,
    fullName: `Sightline Sans ${style}`,
    postScriptName: `SightlineSans-${style}`,
    uniqueSubFamily: `SightlineSans-${style}`,
    version: tables.name.version,
  };
  return font.write({ type: "ttf", toBuffer: true });
}

/** The guides in docs/guides that are about the page, to which its Help leads. */
const GUIDES = ["playing", "student", "learning", "organiser", "library", "accessibility"];

/** The HTML of each guide, by name. A link to a doc that is not among them becomes plain text. */
async function guides() {
  const markdown = new Marked({
    renderer: {
      link({ href, tokens }) {
        const text = this.parser.parseInline(tokens);
        const name = GUIDES.find((guide) => href.startsWith(`${guide}.md`));
        return name ? `<button type="button" data-guide="${name}">${text}</button>` : text;
      },
    },
  });
  const pages = GUIDES.map(async (name) => {
    const text = await readFile(join(here, `../../docs/guides/${name}.md`), "utf8");
    return [name, await markdown.parse(text)];
  });
  return Buffer.from(JSON.stringify(Object.fromEntries(await Promise.all(pages))));
}

/** @param {string | Buffer} content */
const sha256 = (content) => createHash("sha256").update(content);

/** The name and the content of each file that the page loads. */
const assets = Object.entries({
  "app.wasm": await readFile(join(paths.modules, "app.wasm")),
  "solver.wasm": await readFile(join(paths.modules, "solver.wasm")),
  "worker.js": Buffer.from(await bundle("worker.ts")),
  "regular.ttf": await subset(paths.regular, "Regular"),
  "bold.ttf": await subset(paths.bold, "SemiBold"),
  "guides.json": await guides(),
  "licences.txt": await readFile(paths.notices),
});
const HASHES = JSON.stringify(
  Object.fromEntries(
    assets.map(([name, content]) => [name, `sha256-${sha256(content).digest("base64")}`]),
  ),
);

/** Fetched only to run a program, so the service worker and sightline.html go without them. */
const python = await pythonFiles();

const [template, icon, style, script] = await Promise.all([
  readFile(join(here, "index.html"), "utf8"),
  readFile(join(here, "../../assets/icon.svg"), "base64"),
  bundle("style.css"),
  bundle("main.ts", { HASHES, PYTHON_FILES: listOf(python) }),
]);
const RELEASE = sha256([template, icon, style, script].join()).digest("hex").slice(0, 10);

/** @param {{ app?: string, packed?: string }} parts */
function page({ app = "", packed = "" }) {
  return template
    .replace("{{build}}", RELEASE)
    .replaceAll("{{icon}}", `data:image/svg+xml;base64,${icon}`)
    .replace("<!-- {{app}} -->", app)
    .replace("<!-- {{style}} -->", () => `<style>${style}</style>`)
    .replace("<!-- {{scripts}} -->", () => `${packed}<script>${script}</script>`);
}

const packed = assets
  .map(([name, content]) => [name, content.toString("base64")])
  .map(([name, text]) => `<script type="text/plain" data-asset="${name}">${text}</script>\n`)
  .join("");
const app =
  '<link rel="manifest" href="manifest.json" /><link rel="apple-touch-icon" href="icon-square.png" />';

await mkdir(join(paths.site, "python"), { recursive: true });
for (const [name, content] of Object.entries(python)) {
  await writeFile(join(paths.site, "python", name), content);
}
for (const [name, content] of assets) await writeFile(join(paths.site, name), content);
for (const name of ["icon-192.png", "icon-512.png", "icon-square.png"]) {
  await copyFile(join(here, "../../assets", name), join(paths.site, name));
}
await copyFile(join(here, "manifest.json"), join(paths.site, "manifest.json"));
await writeFile(
  join(paths.site, "service_worker.js"),
  await bundle("service_worker/main.ts", { HASHES, RELEASE: JSON.stringify(RELEASE) }),
);
await writeFile(join(paths.site, "sightline.html"), page({ packed }));
await writeFile(join(paths.site, "index.html"), page({ app }));
