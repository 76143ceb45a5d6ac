import { bare, inputFile } from "./support/nurseries.ts";
import { expect, test } from "./support/site.ts";

test("dragging plants and clears trees, a stroke to a step of undo", async ({ site }) => {
  await site.drag(await site.square([1, 1]), await site.square([1, 4]));
  await site.value("trees").toBe("(1,1)(1,2)(1,3)(1,4)(4,5)(6,6)");
  await site.drag(await site.square([1, 2]), await site.square([1, 3]));
  await site.value("trees").toBe("(1,1)(1,4)(4,5)(6,6)");
  await site.click("Undo", "Undo");
  await site.value("trees").toBe("(4,5)(6,6)");
  await site.click("Redo");
  await site.value("trees").toBe("(1,1)(1,2)(1,3)(1,4)(4,5)(6,6)");
});

test("shrinking and growing loses no tree", async ({ site }) => {
  await site.fill("Size", 5);
  await site.value("trees").toBe("(4,5)");
  await site.click("Size more");
  await site.value("trees").toBe("(4,5)(6,6)");
  expect((await site.download("Save", "input.txt")).text).toBe(
    inputFile("DFS", 8, bare(6).with(3, "000020").with(5, "000002")),
  );
});

test("random trees follow their density and seed, but only when asked", async ({ site }) => {
  await site.fill("Density, %", 24);
  await site.click("Density, % more", "Seeds", "Tree seed more");
  await site.value("trees").toBe("(4,5)(6,6)");
  await site.click("Plant at random");
  const first = await site.read("trees");
  expect(first?.match(/\(/g)).toHaveLength(16);
  await site.click("Plant at random");
  await site.value("trees").not.toBe(first);
  await site.click("Tree seed less", "Plant at random");
  await site.value("trees").toBe(first);
});

test("the largest nursery zooms and pans, and a click lands on its square", async ({
  site,
  page,
}) => {
  await site.fill("Size", 5000);
  await site.value("Size").toBe("2000");
  const start = await site.square([1500, 700]);
  await page.mouse.move(start.x, start.y);
  await page.mouse.wheel(0, -2000);
  await expect
    .poll(async () => (await site.square([1, 2])).x - (await site.square([1, 1])).x)
    .toBeGreaterThan(10);
  const cell = page.getByRole("row").nth(12).getByRole("gridcell").nth(12);
  const before = (await cell.boundingBox())!;
  const row = Number(await cell.locator("..").getAttribute("aria-rowindex"));
  const column = Number(await cell.getAttribute("aria-colindex"));
  expect(Math.hypot(row - 1500, column - 700)).toBeLessThan(60);
  await site.drag(start, { x: start.x + 60, y: start.y - 40 }, "middle");
  expect((await site.square([row, column])).x).toBeCloseTo(before.x + before.width / 2 + 60, 0);
  await site.clickSquares([row, column]);
  const rows = (await site.download("Save", "input.txt")).text.split("\n").slice(3);
  expect(rows[row - 1].indexOf("2")).toBe(column - 1);
});
