import { expect, test } from "./support/site.ts";

const PUBLISHED = ". . . . .\n. . . . .\n. . . . 1\n. . . . .\n. 3 . . .\n";
const ANSWER = ". 11 . . .\n. . . . .\n. 11 . . 1\n. . . . .\n. 3 . 11 .\n";

test("a published puzzle gets its rules in a tap, and a duplicate goes in another", async ({
  site,
  page,
}) => {
  await site.paste(PUBLISHED);
  await expect(site.summary).toContainText("No solution");
  await site.click("Share");
  await expect(page.getByRole("dialog")).toContainText("This puzzle has no solution");
  await site.click("Not yet");
  expect(page.url()).not.toContain("#");
  await site.click("Use any number of ships", "Share");
  await expect(page.getByRole("dialog")).toContainText("several solutions");
  expect(await site.share("Publish anyway")).toContain("#v1.lighthouses.");

  await site.drop({ "a.txt": `Tern\n${ANSWER}`, "b.txt": `Tern\n${ANSWER}` });
  await expect(site.row("Tern (duplicate)")).toBeVisible();
  await site.click("Remove 1 duplicate", "Tern", "Remove entry");
  await expect(site.summary).toContainText("No entries yet");
  await site.click("Undo");
  await expect(site.summary).toContainText("Correct solutions: 1");
});
