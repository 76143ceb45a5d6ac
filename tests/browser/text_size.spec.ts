import { expect, test } from "./support/site.ts";

test("large text scales the page, keeps the pointer true, and is remembered", async ({ site }) => {
  const height = async () => (await site.control("Solve").boundingBox())!.height;
  const usual = await height();
  await site.click("Text size", "Text at 150 %");
  await expect.poll(height).toBeCloseTo(1.5 * usual);
  await site.clickSquares([7, 8]);
  await site.value("trees").toContain("(7,8)");

  await site.reload();
  await expect.poll(height).toBeCloseTo(1.5 * usual);
  await site.page.setViewportSize({ width: 390, height: 800 });
  await expect.poll(height).toBeCloseTo(usual);
});

test("no shortcut acts behind a dialog", async ({ site, page }) => {
  await site.clickSquares([7, 8]);
  await site.click("Help");
  await site.press("Control+s", "Control+z", "2", "t", "l", "s");
  await expect(page.getByRole("dialog")).toHaveAccessibleName("How it works");
  await site.press("Escape");
  await site.value("Draw").toBe("on");
  await site.value("trees").toContain("(7,8)");
  await site.value("lizards").toBe("");
});
