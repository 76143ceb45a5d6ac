import type { Page } from "@playwright/test";
import { Host } from "./support/host.ts";
import { expect, Site, test } from "./support/site.ts";

const PUZZLE = "ships 2\n2 0 0 0 0\n0 0 0 0 0\n";

/** Every record and setting that the site has stored. */
const stored = async (page: Page) =>
  JSON.stringify(await page.context().storageState({ indexedDB: true }));

test("a sheet of new puzzles prints with its answers on a second page", async ({ site, page }) => {
  await page.evaluate(() => (window.print = () => void (document.title = "printed")));
  await site.click("Save", "Print…", "New puzzles");
  await site.fill("Title", "A title that is so long that it takes two lines, ".repeat(3));
  await site.click("Print");
  await expect(page).toHaveTitle("printed");
  await expect(page.locator("#sheet svg")).toHaveCount(12);
  for (const format of ["A4", "Letter"]) {
    expect((await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(
      2,
    );
  }
});

test("the browser's own Print gives the screen, in light colours", async ({ site, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await site.drawn();
  expect((await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
  const corner = await page
    .locator("#sheet > canvas")
    .evaluate((picture: HTMLCanvasElement) => [
      ...picture.getContext("2d")!.getImageData(2, 2, 1, 1).data,
    ]);
  expect(Math.min(...corner)).toBeGreaterThan(240);
});

test("an embedded board is played in another site, and stores nothing", async ({ site, page }) => {
  await site.paste(PUZZLE);
  await site.click("Save", "Embed code");
  await expect(site.notice).toHaveText("Embed code copied.");
  const code = await page.evaluate(() => navigator.clipboard.readText());
  const sandboxed = code.replace("<iframe", '<iframe sandbox="allow-scripts"');
  const blog = new Host({ "index.html": Buffer.from(code), "strict.html": Buffer.from(sandboxed) });
  const address = await blog.start();
  await page.goto("about:blank");
  const before = await stored(page);
  expect(before).toContain("records");

  const frame = page.frameLocator("iframe");
  for (const name of ["strict.html", "index.html"]) {
    await page.goto(address + name);
    await expect(frame.getByRole("gridcell")).toHaveCount(10);
    await expect(frame.getByRole("button", { name: "Library" })).toHaveCount(0);
    for (const cell of [2, 4]) await frame.getByRole("gridcell").nth(cell).click();
    await expect(frame.locator("#summary")).toContainText("Solved");
    await expect(frame.locator("#notice")).toBeHidden();
  }
  expect(await stored(page)).toBe(before);

  const opened = page.context().waitForEvent("page");
  await frame.getByRole("button", { name: "Open in Sightline" }).click();
  await expect(new Site(await opened).summary).toContainText("Solved");
  blog.stop();
});
