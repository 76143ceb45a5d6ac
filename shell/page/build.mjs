// Assembles the site from the built modules: as separate files, and all in one as sightline.html.

import { build } from "esbuild";
import { createFont } from "fonteditor-core";
import { createHash } from "node:crypto";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";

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

/** @param {string} entry */
async function bundle(entry) {
  const { outputFiles } = await build({
    entryPoints: [join(here, entry)],
    alias: { built: paths.modules },
    // The modules are handed their code, and never use their own address.
    define: { "import.meta.url": '"file:///"' },
    bundle: true,
    minify: true,
    // Old enough that a browser which cannot run the page can still say so.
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

const [template, icon, style, script] = await Promise.all([
  readFile(join(here, "index.html"), "utf8"),
  readFile(join(here, "../../assets/icon.svg"), "base64"),
  bundle("style.css"),
  bundle("main.ts"),
]);
const assets = Object.entries({
  "app.wasm": await readFile(join(paths.modules, "app.wasm")),
  "solver.wasm": await readFile(join(paths.modules, "solver.wasm")),
  "worker.js": Buffer.from(await bundle("worker.ts")),
  "regular.ttf": await subset(paths.regular, "Regular"),
  "bold.ttf": await subset(paths.bold, "SemiBold"),
  "licences.txt": await readFile(paths.notices),
});

// Part of each file's address, so that no cache can mix two releases.
const hash = createHash("sha256").update(script);
for (const [, content] of assets) hash.update(content);
const release = hash.digest("hex").slice(0, 10);

/** @param {string} scripts */
function page(scripts) {
  return template
    .replace("{{build}}", release)
    .replaceAll("{{icon}}", `data:image/svg+xml;base64,${icon}`)
    .replace("<!-- {{style}} -->", () => `<style>${style}</style>`)
    .replace("<!-- {{scripts}} -->", () => scripts);
}

const packed = assets.map(
  ([name, content]) =>
    `<script type="text/plain" data-asset="${name}">${content.toString("base64")}</script>\n`,
);
await mkdir(paths.site, { recursive: true });
for (const [name, content] of assets) await writeFile(join(paths.site, name), content);
await writeFile(join(paths.site, "page.js"), script);
await writeFile(
  join(paths.site, "sightline.html"),
  page(`${packed.join("")}<script>${script}</script>`),
);
await writeFile(join(paths.site, "index.html"), page(`<script src="page.js?${release}"></script>`));
