import { bare, inputFile } from "./support/nurseries.ts";
import { expect, test } from "./support/site.ts";

const STEP = "This step of the proof";

test("nine queens are walked through a row at a time, by keyboard", async ({ site, page }) => {
  await site.drop({ "input.txt": inputFile("SA", 9, bare(8)) });
  await expect(site.summary).toHaveText(/^FAIL .*8 rows cover every free cell/);
  await site.control("Next step").focus();
  await site.press("Enter");
  await site.value("Running total").toBe("1 of 9");
  await site.press("Enter");
  await site.value(STEP).toBe("Group 2 is row 2. Total: 2.");
  await expect(page.locator('[role=gridcell][aria-description="group 2"]')).toHaveCount(8);
  await site.press("b");
  await site.value("Running total").toBe("1 of 9");
  await site.press("j");
  await site.value(STEP).toBe("So there is no room for 9 lizards.");
});

test("the cases of a proof come from a worker, and each is drawn", async ({ site }) => {
  await site.fill("Lizards wanted", 10);
  await site.click("Solve");
  await expect(site.summary).toHaveText(/^FAIL .*In each of \d cases/);
  await site.click("Next case");
  await site.value(STEP).toMatch(/^Case 1 of \d\. Suppose .*9 is less than 10\.$/);
  await site.value("lizards").not.toBe("");
  expect((await site.download("Download the proof")).text).toContain("\nwith ");
});
