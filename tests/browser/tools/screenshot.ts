// Makes the README's picture: ./dev browser --config tests/browser/tools.config.ts screenshot

import { test } from "../support/site.ts";

const STEP = 35;

test.use({ viewport: { width: 1280, height: 760 }, deviceScaleFactor: 1.5 });

test("screenshot", async ({ site, page }) => {
  await site.click("Gallery", "One tree, one more", "Watch");
  await site.press(...".".repeat(STEP));
  await site.value("shown step").toBe(String(STEP));
  await page.locator(":focus").blur();
  await page.mouse.move(640, 20);
  await site.drawn();
  await page.screenshot({ path: "docs/screenshot.png" });
});
