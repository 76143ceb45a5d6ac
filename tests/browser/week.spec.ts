import { expect, Site, test } from "./support/site.ts";

const PUBLISHED = ". . . . .\n. . . . .\n. . . . 1\n. . . . .\n. 3 . . .\n";
const ANSWER = ". 11 . . .\n. . . . .\n. 11 . . 1\n. . . . .\n. 3 . 11 .\n";

test("a published puzzle is offered its rules, and a duplicate goes in a tap", async ({
  site,
  page,
}) => {
  await site.paste(PUBLISHED);
  await expect(site.summary).toContainText("No solution");
  await site.click("Share");
  await expect(page.getByRole("dialog")).toContainText("This puzzle has no solution");
  await site.click("Not yet");
  expect(page.url()).not.toContain("#");
  await site.click("Use any number of ships…", "Change the rules", "Share");
  await expect(page.getByRole("dialog")).toContainText("several solutions");
  expect(await site.share("Publish anyway")).toContain("#v1.lighthouses.");

  await site.drop({ "a.txt": `Tern\n${ANSWER}`, "b.txt": `Tern\n${ANSWER}` });
  await expect(site.row("* Tern")).toBeVisible();
  await site.click("Remove 1 duplicate", "Tern", "Remove entry");
  await expect(site.summary).toContainText("No entries yet");
  await site.click("Undo");
  await expect(site.summary).toContainText("Correct solutions: 1");
});

test("a contest tells its players the details, and changes only when asked", async ({
  site,
  page,
  browser,
}) => {
  await site.drop({ "puzzle.txt": `ships 3\n${PUBLISHED}`, "a.txt": `Tern\n${ANSWER}` });
  const parts = page.getByRole("group", { name: "The exam's six parts" });
  await expect(parts).toContainText(/1\. Difficult[^]*2\. [^]*6\. Correct: 1/);
  await expect(parts).toBeInViewport({ ratio: 1 });

  await site.click("Publish");
  await site.fill("Title", "Week <9>");
  await page.getByLabel("Closing date").fill("2030-03-08");
  await page.getByLabel("Closing date").focus();
  await site.press("ArrowRight", "ArrowRight");
  for (const digit of "2999") {
    await site.press(digit);
    await site.drawn();
  }
  await site.fill("Where to send entries", "the blue box");
  const player = await new Site(await browser.newPage()).arrive(await site.share());
  await player.text().toContain("Week <9>\nCloses on 8 March 2999.\nSend entries to: the blue box");
  await player.page.close();

  await site.click("Set", "Rows less", "Ships less", "Change the rules…", "Ships less");
  await expect(page.getByRole("dialog")).toContainText(
    /1 verdict would.*Tern: Correct → Ship count/,
  );
  await site.press("Escape");
  await site.clickSquares([1, 1]);
  await site.reload();
  await site.click("Judge");
  await expect(site.summary).toContainText("Correct solutions: 1");
});
