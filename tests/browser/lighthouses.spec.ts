import { readFile } from "node:fs/promises";
import { expect, Site, test, type Square } from "./support/site.ts";

const PUZZLE = "ships 2\n2 0 0 0 0\n0 0 0 0 0\n";
const RIGHT = "2 0 11 0 11\n0 0 0 0 0\n";
const TOUCHING = "2 0 11 11 0\n0 0 0 0 0\n";

const fixture = async (name: string) =>
  (await readFile(new URL(`fixtures/${name}`, import.meta.url), "utf8")).trim();

/** Solves a small puzzle by plain backtracking, which shares nothing with the page. */
function solve(text: string): Square[] {
  const [header, ...lines] = text.trim().split("\n");
  const fleet = Number(header.split(" ")[1]);
  const cells = lines.flatMap((line, row) =>
    line.split(" ").map((cell, column) => ({ at: [row + 1, column + 1] as Square, wants: +cell })),
  );
  const towers = cells.filter(({ wants }) => wants > 0);
  const touch = (a: Square, b: Square) => Math.abs(a[0] - b[0]) < 2 && Math.abs(a[1] - b[1]) < 2;
  const extend = (ships: Square[], free: Square[]): Square[] | undefined => {
    if (ships.length === fleet) {
      const seen = (at: Square) => ships.filter(([r, c]) => r === at[0] || c === at[1]).length;
      return towers.every(({ at, wants }) => seen(at) === wants) ? ships : undefined;
    }
    for (const [index, ship] of free.entries()) {
      const rest = free.slice(index + 1).filter((other) => !touch(ship, other));
      const found = extend([...ships, ship], rest);
      if (found) return found;
    }
    return undefined;
  };
  const clear = cells.filter(({ at }) => !towers.some((tower) => touch(tower.at, at)));
  return extend(
    [],
    clear.map(({ at }) => at),
  )!;
}

test("a whole week: set, publish, play, judge", async ({ site, browser }) => {
  await site.go("Contest", "Set");
  await site.fill("Rows", 6);
  await site.fill("Columns", 7);
  await site.fill("Ships", 5);
  await site.click("Easy", "New puzzle");
  await expect(site.summary).toContainText("One solution. Easy");

  await site.click("Publish");
  const puzzle = (await site.download("Download puzzle.txt")).text;
  const picture = await site.download("Download a picture");
  expect(picture.bytes.subarray(1, 4).toString()).toBe("PNG");
  const link = await site.share("Copy contest link");

  const elsewhere = await browser.newContext();
  const player = await new Site(await elsewhere.newPage()).visit(link);
  await player.control("Your name").waitFor();
  await expect(player.control("Hint")).toHaveCount(0);
  await player.clickSquares(...solve(puzzle));
  await expect(player.summary).toContainText("Solved");
  await player.fill("Your name", "Győző 山田");
  const entry = await player.download("Download entry");
  await elsewhere.close();

  const grid = entry.text.slice(entry.text.indexOf("\n"));
  await site.drop({
    "a.txt": `One short${grid.replace("11", "0")}`,
    [entry.name]: entry.text,
    "b.txt": `=Last week\n${RIGHT}`,
  });
  await expect(site.summary).toContainText("Correct solutions: 1\nGyőző 山田");
  expect((await site.download("Winners")).text).toBe("Győző 山田\n");
  const table = (await site.download("Table (CSV)")).text;
  expect(table).toMatch(
    /^\uFEFFname,verdict,faults\r\nOne short,ship_count,.*\r\nGyőző 山田,correct/,
  );
  expect(table).toContain("\r\n'=Last week,other_puzzle,");
  expect((await site.download("All as one solution.txt")).text).toContain(`\n${entry.text}=Last`);
});

test("the sample shows every verdict, and exercises 1 and 2 can be tried", async ({ site }) => {
  await site.go("Contest");
  await site.text().toMatch(/count: 1[^]*Adjacency: 1[^]*count: 1[^]*puzzle: 1[^]*Unreadable: 1/);
  await site.row(/^3/).click();
  await site.text().toContain("The ship at (4,4) touches the lighthouse at (5,4).");
  await site.clickSquares([1, 10]);
  await expect(site.summary).toContainText(
    "Difficult lighthouse. Exercise 2 (1,9) (2,9) (2,10) Ex",
  );
  await site.click("Number less");
  await expect(site.summary).toContainText("Exercise 1 Exercise 2");
});

test("opened files are judged, sorted and filtered, and a bad one changes nothing", async ({
  site,
}) => {
  const solutions = `3\nZoé##1\n${RIGHT}%s%n <b>x</b>\n${RIGHT}Ábel\n${TOUCHING}`;
  await site.open({ "solution.txt": solutions });
  await site.click("Use 2 ships…", "Change the rules");
  await expect(site.summary).toContainText(
    "rules: 1 Exercise 6 Correct solutions: 2 Zoé##1 %s%n <b>",
  );

  await site.click("Sort by Name");
  await site.text().toMatch(/%s%n <b>x<\/b>[^]*Ábel[^]*Zoé##1/);
  await site.click("Correct: 2");
  await site.value("Entries").toBe("2");
  await site.fill("Find a name", "zoe");
  await site.value("Entries").toBe("1");

  await site.open({ "puzzle.txt": "0 1 0\n0 x 0\n" });
  await expect(site.summary).toContainText('puzzle.txt:2: unknown cell "x"');
  await expect(site.row("Zoé##1")).toContainText("Correct");
});

test("100,000 entries survive a reload, and their table scrolls", async ({ site }) => {
  const entries = Array.from({ length: 100_000 }, (_, index) => `N${index + 1}\n${TOUCHING}`);
  await site.open({ "puzzle.txt": PUZZLE, "solution.txt": entries.join("") });
  await site.value("Entries").toBe("100000");
  await site.reload();
  await site.value("Entries").toBe("100000");
  const { x, y } = await site.reach("N2");
  await site.page.mouse.move(x, y);
  await site.page.mouse.wheel(0, 20_000);
  await site.text().not.toMatch(/\bN1\b/);
  await site.click("Previous entry");
  await expect(site.row("N100000")).toBeInViewport();
  expect(await site.row(/./).count()).toBeLessThan(400);
});

test("the editor counts solutions after each change", async ({ site }) => {
  await site.open({ "puzzle.txt": PUZZLE });
  await site.click("Set");
  await expect(site.summary).toContainText("One solution");
  await site.clickSquares([2, 5]);
  await expect(site.summary).toContainText("No solution");
  await site.clickSquares([2, 5]);
  await site.click("Show the solution", "Resize or clear this sea", "Its rows more");
  await expect(site.summary).toContainText("Several solutions. Two of them differ");
  await site.click("Undo");
  await expect(site.summary).toContainText("One solution");
});

test("a seed makes the same puzzle as it does natively", async ({ site }) => {
  await site.go("Contest", "Set");
  const sample = await site.download("Save", "puzzle.txt");
  await site.click("Start from an empty sea", "Choose the seed");
  await site.fill("Seed", 8);
  await site.click("New puzzle");
  await expect(site.summary).toContainText("One solution. Medium");
  expect((await site.download("Save", "puzzle.txt")).text).toBe(sample.text);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 780 }, hasTouch: true });

  test("a puzzle is played by touch, with a hint, over a reload", async ({ site }) => {
    const tap = async (square: Square) => {
      const { x, y } = await site.square(square);
      await site.page.touchscreen.tap(x, y);
    };
    await site.drop({ "puzzle.txt": PUZZLE });
    await site.tap("Try it");
    await tap([1, 2]);
    await expect(site.summary).toContainText("Too close");
    await tap([1, 2]);
    await site.value("Ships left").toBe("2");
    await tap([1, 3]);
    await site.value("Ships left").toBe("1");
    await site.reload();
    await site.tap("Hint");
    await expect(site.summary).toContainText("The lighthouse at (1,1) wants 2 ships");
    while (await site.control("Next step").count()) await site.click("Next step");
    await site.click("Apply the hint");
    await expect(site.summary).toContainText("Solved");
  });
});

test("a contest link of the first release still opens", async ({ page }) => {
  const site = await new Site(page).visit(`#${await fixture("lighthouses-link-v1.txt")}`);
  await site.value("Ships left").toBe("2");
  await expect(site.control("Hint")).toHaveCount(0);
  expect((await site.download("Save", "puzzle.txt")).text).toBe(PUZZLE);
});

test("saved work of the first release still opens", async ({ page }) => {
  const saved = await fixture("lighthouses-saved-v1.txt");
  await page.addInitScript((text) => localStorage.setItem("sightline.lighthouses", text), saved);
  const site = await new Site(page).visit();
  await site.go("Contest");
  await site.value("Ships left").toBe("1");
  await site.value("Your name").toBe("Tern");
  await site.click("Judge");
  await expect(site.summary).toContainText("Correct solutions: 1 Sirály");
});

test("names are read alike in every encoding", async ({ site }) => {
  const entry = "Erdős\n2 0 11 0 11\n0 0 0 0 0\n";
  const marked = `\ufeff${entry}`;
  const utf32 = Buffer.from(Uint32Array.from(marked, (letter) => letter.codePointAt(0)!).buffer);
  await site.open({
    "puzzle.txt": "ships 2\n2 0 0 0 0\n0 0 0 0 0\n",
    "a.txt": Buffer.from(entry.replace("ő", "\xf5"), "latin1"),
    "b.txt": Buffer.from(marked, "utf16le"),
    "c.txt": Buffer.from(marked, "utf16le").swap16(),
    "d.txt": utf32,
    "e.txt": Buffer.from(utf32).swap32(),
    "f.txt": Buffer.from(marked.replace("ő", "\ud800"), "utf16le"),
  });
  await expect(site.summary).toContainText(/solutions: 6(\s+Erdős){5}\s+Erd\ufffds/);
  await expect(site.notice).toContainText("f.txt:1");
});
