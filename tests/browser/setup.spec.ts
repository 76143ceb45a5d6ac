import { expect, test } from "@playwright/test";
import { readFileSync } from "node:fs";

test("a browser without WebAssembly's vectors is told that it is too old", async ({ page }) => {
  await page.addInitScript(() => (WebAssembly.validate = () => false));
  await page.goto(process.env.SIGHTLINE_URL!);
  await expect(page.locator("#cover")).toContainText(/too old.*Safari 16\.4/);
  await expect(page.locator("#cover")).not.toContainText("connection");
});

test("the subset fonts do not carry the name that their licence reserves", () => {
  for (const file of ["regular.ttf", "bold.ttf"]) {
    // Names are in ASCII or UTF-16.
    const names = readFileSync(`build/site/${file}`, "latin1").replaceAll("\0", "");
    expect(names).toContain("Sightline Sans");
    expect(names).not.toContain("Plex");
  }
});
