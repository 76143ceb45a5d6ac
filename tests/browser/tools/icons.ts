// Draws the app's icons in assets from assets/icon.svg:
// ./dev browser --config tests/browser/tools.config.ts icons

import { test } from "@playwright/test";
import { readFile } from "node:fs/promises";

/** A phone cuts its own shape from the square one, so that has a margin and no clear corners. */
const ICONS = [
  { name: "icon-192", side: 192, style: "" },
  { name: "icon-512", side: 512, style: "" },
  { name: "icon-square", side: 512, style: "html { background: #0e7566 } svg { scale: 0.8 }" },
];

test("the app's icons", async ({ page }) => {
  const svg = await readFile("assets/icon.svg", "utf8");
  for (const { name, side, style } of ICONS) {
    await page.setViewportSize({ width: side, height: side });
    await page.setContent(`<style>svg { position: fixed; inset: 0 } ${style}</style>${svg}`);
    await page.screenshot({ path: `assets/${name}.png`, omitBackground: true });
  }
});
