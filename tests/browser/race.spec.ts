import { ENDLESS } from "./support/nurseries.ts";
import { expect, test } from "./support/site.ts";

test("a sweep is plotted, and saved as CSV", async ({ site, page }) => {
  await site.go("Learn", "Race", "Sweep n");
  await site.fill("Largest n", 8);
  await site.click("Start the sweep");
  await expect(site.summary).toHaveText(/^Swept to n = 8/);
  await expect(page.getByRole("img", { name: /on a log scale/ })).toHaveCount(2);
  expect((await site.download("Save as CSV")).text).toContain("8,8,0,DFS,textbook,1,solved,113,");
});

test("How many fit? takes a worker for each core", async ({ site, page }) => {
  await page.evaluate(() => Object.defineProperty(navigator, "hardwareConcurrency", { value: 3 }));
  await site.open({ "input.txt": ENDLESS });
  await site.press("Escape");
  await site.click("How many fit?");
  await expect.poll(() => page.workers().length).toBeGreaterThanOrEqual(3);
  await site.click("Cancel");
  await expect(site.summary).toHaveText(/^OK — At least \d+ fit/);
});
