// Makes the README's picture: ./dev browser --config tests/browser/tools.config.ts screenshot

import { Site, test } from "../support/site.ts";

const THURSDAY = Date.UTC(2027, 2, 4, 12);
const MOVES = 3;

test.use({ viewport: { width: 1280, height: 760 }, deviceScaleFactor: 1.5, timezoneId: "UTC" });

test("screenshot", async ({ page }) => {
  await page.clock.setFixedTime(THURSDAY);
  const site = await new Site(page).arrive();
  await site.click("Lizards: today's puzzle");
  await site.text().toContain("Daily, 4 March 2027");
  for (let move = 0; move < MOVES; ++move) await site.click("Hint", "Apply the hint");
  await page.clock.setFixedTime(THURSDAY + 94_000);
  await site.click("Hint");
  await page.locator(":focus").blur();
  await page.mouse.move(640, 20);
  await site.drawn();
  await page.screenshot({ path: "docs/screenshot.png" });
});
