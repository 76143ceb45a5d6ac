import { expect, test } from "./support/site.ts";

test("tongues, clashes and safe cells follow the player's lizards", async ({ site, page }) => {
  await site.click("By hand");
  const { x, y } = await site.square([4, 2]);
  await page.mouse.move(x, y);
  await site.value("tongue tips").toContain("(4,4)"); // The tree on (4,5) stops it.
  await site.clickSquares([4, 2], [4, 8]);
  await expect(site.summary).toContainText("2 of 8 lizards");
  await site.clickSquares([1, 2]);
  await expect(site.summary).toContainText("(1,2) and (4,2) can eat each other");
  await expect(page.locator("[role=gridcell][aria-description*=clash]")).toHaveCount(2);
  await site.press("Control+z");
  await site.click("Show safe cells");
  await site.value("safe cells").toMatch(/^\(1,1\)\(1,3\)\(1,4\)\(1,6\)/);
});

test("checking, hints and finishing keep the player's lizards", async ({ site }) => {
  await site.click("Gallery", "Eight queens", "By hand");
  await site.clickSquares([1, 1], [2, 3]);
  await site.click("Can this be finished?");
  await expect(site.summary).toHaveText(/^FAIL .*Not from here/);
  await site.click("Hint");
  await site.value("verdict").toBe("Take back (2,3)");
  await site.clickSquares([2, 3], [2, 5]);
  await site.click("Can this be finished?");
  await site.value("verdict").toBe("It can be finished");
  await site.click("Hint");
  await site.value("verdict").toBe("Try (3,8)");
  await site.value("lizards").toBe("(1,1)(2,5)");
  await site.click("Finish it for me");
  await site.value("lizards").toBe("(1,1)(2,5)(3,8)(4,6)(5,3)(6,7)(7,2)(8,4)");
});

test("the best placement and the upper bound meet", async ({ site }) => {
  await site.click("Gallery", "One tree, one more", "Lizards wanted less", "How many fit?");
  await expect(site.summary).toHaveText(/^OK .*Exactly 9 fit/);
  await site.text().toContain("Best 9\nUpper bound 9");
  await site.click("Keep this placement");
  await site.value("Lizards wanted").toBe("9");
  await site.value("verdict").toBe("Solved");
});

test("an output.txt is shown on its nursery with every fault marked", async ({ site }) => {
  const rows = [
    "10000100",
    "00000000",
    "00001000",
    "01002001",
    "00000000",
    "00100000",
    "00000010",
    "00010000",
  ];
  await site.open({ "output.txt": ["OK", ...rows].join("\n") });
  await site.click("Judge against my nursery");
  await expect(site.summary).toHaveText(/^FAIL .*Wrong answer/);
  for (const square of ["(1,1)", "(1,6)", "(6,6)"]) await site.value("faults").toContain(square);
  await site.open({ "output.txt": "OK\n0100\n0001\n1000\n0010\n" });
  await site.click("Judge against my nursery", "Use its own nursery");
  await expect(site.summary).toHaveText(/^OK .*4 lizards/);
});
