import { bare, inputFile } from "./support/nurseries.ts";
import { expect, Site, test } from "./support/site.ts";

test("Back and Forward go through the screens, a link's included", async ({ page }) => {
  const site = await new Site(page).arrive();
  await site.control("Level 2").press("Enter");
  await site.text().toContain("Lizards: Level 2");
  await expect(page.getByRole("grid").locator(":focus")).toHaveCount(1);
  await site.go("Contest", "Set");
  await site.share();
  await site.drop({ "input.txt": inputFile("DFS", 4, bare(4)) });
  await site.value("place").toBe("Solve");
  await site.arrive("#lesson.bfs");
  await site.click("Library");
  await site.reload();
  await site.click("Help");

  await page.goBack();
  await expect(page.getByRole("gridcell")).toHaveCount(16);
  await page.goBack();
  await site.value("Set").toBe("on");
  expect(page.url()).not.toContain("#");
  await page.goBack();
  await site.value("Judge").toBe("on");
  await page.goBack();
  await site.text().toContain("Lizards: Level 2");
  await page.goBack();
  await expect(site.summary).toContainText("Today's puzzles");
  await page.goForward();
  await site.text().toContain("Lizards: Level 2");
});

test("Help explains the screen that is open, and leads to its guide", async ({ site, page }) => {
  const guide = page.getByRole("dialog", { name: "Guide" });
  for (const [place, words, title] of [
    ["Play", "two new puzzles every day", /Playing/],
    ["Contest", "the exam's six parts", /contest/i],
  ] as const) {
    await site.go(place, "Help");
    await site.text().toContain(words);
    await site.click("Read the guide");
    await expect(guide.getByRole("heading", { level: 1 })).toHaveText(title);
    await site.press("Escape", "Escape");
  }
});

test("Watch gives its room to the board and the sentence", async ({ site, page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await site.go("Learn", "Depth-first search");
  await site.control("Show me").waitFor();
  await site.text().not.toContain("Search tree");
  await site.click("Watch", "Step forward");
  await site.text().toContain("Search tree");
  const row = await page.getByRole("grid").getByRole("row").first().boundingBox();
  expect(row!.width).toBeGreaterThanOrEqual(400);
  await expect(page.getByRole("group", { name: "This step" })).toBeInViewport({ ratio: 1 });
});
