import { bare, inputFile } from "./support/nurseries.ts";
import { expect, type Place, type Point, type Site, test } from "./support/site.ts";

test.use({
  viewport: { width: 360, height: 640 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
});

/** Each step of the path says where every finger is. They rest before they lift. */
async function touch(site: Site, ...path: Point[][]) {
  const screen = await site.page.context().newCDPSession(site.page);
  for (const [index, touchPoints] of [...path, path.at(-1)!].entries()) {
    const type = index ? "touchMove" : "touchStart";
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    await site.drawn();
  }
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

const swipeUp = (site: Site, { x, y }: Point) =>
  touch(site, ...[0, 8, 30, 80, 130].map((up) => [{ x: x + up / 5, y: y - up }]));

const tapAt = (site: Site, { x, y }: Point) => site.page.touchscreen.tap(x, y);

const boardTop = async (site: Site) => (await site.page.getByRole("grid").boundingBox())!.y;

test("fingers draw, play and pinch on a crisp canvas", async ({ site, page }) => {
  await expect(page.locator("#canvas")).toHaveAttribute("width", "720");
  await touch(
    site,
    [await site.square([1, 1])],
    [await site.square([1, 3])],
    [await site.square([2, 3])],
  );
  await site.value("trees").toBe("(1,1)(1,2)(1,3)(2,3)(4,5)(6,6)");
  await site.tap("By hand");
  await tapAt(site, await site.square([5, 4]));
  await site.value("lizards").toBe("(5,4)");

  const { x, y } = await site.square([6, 4]);
  const apart = (gap: number) => [
    { x: x - gap, y, id: 0 },
    { x: x + gap, y, id: 1 },
  ];
  await touch(site, apart(20), apart(40), apart(60));
  expect((await site.square([1, 2])).x - (await site.square([1, 1])).x).toBeGreaterThan(80);
  await site.value("lizards").toBe("(5,4)");
});

for (const [place, mode, pieces] of [
  ["Solve", "Draw", "trees"],
  ["Contest", "Try it", "ships"],
] as const) {
  test(`a swipe up from the board scrolls, and changes no ${pieces}`, async ({ site }) => {
    await site.go(place);
    await site.tap(mode);
    const empty = await site.read(pieces);
    await tapAt(site, await site.square([8, 3]));
    await site.value(pieces).not.toBe(empty);
    const cells = () => site.page.getByRole("grid").ariaSnapshot();
    const [before, top] = [await cells(), await boardTop(site)];
    await swipeUp(site, await site.square([8, 3]));
    await expect.poll(() => boardTop(site)).toBeLessThan(top - 60);
    expect(await cells()).toBe(before);
  });
}

test("a swipe that starts on a button does not press it", async ({ site }) => {
  const top = await boardTop(site);
  await swipeUp(site, await site.reach("Solve"));
  await expect.poll(() => boardTop(site)).toBeLessThan(top);
  await site.value("lizards").toBe("");
});

for (const viewport of [
  { width: 360, height: 640 },
  { width: 430, height: 1400 },
  { width: 820, height: 1180 },
]) {
  test(
    `no control moves under a finger, at ${viewport.width} pixels`,
    { tag: viewport.width > 400 ? "@slow" : [] },
    async ({ site, page }) => {
      await page.setViewportSize(viewport);
      await site.tap("Solve");
      await expect(site.summary).toHaveText(/^OK/);
      const more = await site.reach("Lizards wanted more");
      await tapAt(site, more); // The result above it goes...
      await site.value("Lizards wanted").toBe("9");
      await tapAt(site, more);
      await site.value("Lizards wanted").toBe("10");
      await site.value("Size").toBe("8");

      const fit = await site.reach("How many fit?");
      await tapAt(site, fit); // ...and a taller one comes.
      await site.text().toContain("Upper bound");
      await expect.poll(async () => (await site.middleOf("How many fit?")).y).toBeCloseTo(fit.y, 0);
    },
  );
}

test("a click that comes before its scroll is reported misses the board", async ({
  site,
  page,
}) => {
  await site.click("Solve");
  await expect(site.summary).toHaveText(/^OK/);
  await page.evaluate(() => addEventListener("scroll", (event) => event.stopPropagation(), true));
  await site.click("Gallery");
  await expect(page.getByRole("dialog")).toBeVisible();
  await expect(site.summary).toHaveText(/^OK/);
});

test("no control moves under a finger as a dialog grows", async ({ site }) => {
  await tapAt(site, await site.square([1, 1]));
  await site.tap("Library");
  const duplicate = site.page.getByRole("button", { name: "Duplicate" }).first();
  const place = await duplicate.boundingBox();
  await duplicate.tap();
  await expect(site.page.getByRole("button", { name: "Duplicate" })).toHaveCount(2);
  expect(await duplicate.boundingBox()).toEqual(place);
});

test("each mode has its main action on the first screen, and nothing off the side", async ({
  site,
  page,
}) => {
  const mainActions = {
    Solve: { Draw: "Solve", "By hand": "Hint", Check: "Open answers" },
    Learn: { Watch: "Run", Race: "Start the race" },
    Contest: {
      Set: "New puzzle",
      Publish: "Copy contest link",
      "Try it": "Hint",
      Judge: "Open entries",
    },
  };
  for (const [place, modes] of Object.entries(mainActions)) {
    await site.go(place as Place);
    for (const [mode, action] of Object.entries(modes)) {
      await site.tap(mode);
      await expect(site.control(action)).toBeInViewport({ ratio: 1 });
      await expect(page.getByRole("grid")).toBeInViewport({ ratio: 1 });
      const outside = await page.locator("#mirror :is(button, input, p)").evaluateAll((all) =>
        all
          .filter((part) => {
            const { left, right } = part.getBoundingClientRect();
            return left < 0 || right > innerWidth + 0.5;
          })
          .map((part) => part.outerHTML),
      );
      expect(outside).toEqual([]);
    }
  }
});

/** The mirror's box is the room that the canvas gives the text, so all of it must fit there. */
async function expectBoardAnd(site: Site, fault: RegExp) {
  await expect(site.page.getByRole("grid")).toBeInViewport({ ratio: 1 });
  const text = site.page.getByRole("region", { name: "Under the board" }).getByText(fault);
  await expect(text).toBeInViewport({ ratio: 1 });
  expect(await text.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
}

test("choosing a faulty entry or answer shows its board and its whole fault", async ({ site }) => {
  await site.go("Contest");
  await site.row("Adjacency").tap();
  await expectBoardAnd(site, /The ship at \(4,4\) touches the lighthouse at \(5,4\)\./);

  const answers = [..."abcdefgh"].map((name) => [name, "OK\n101\n000\n000\n"]);
  await site.drop({ "input.txt": inputFile("DFS", 2, bare(3)), ...Object.fromEntries(answers) });
  await site.tap("h");
  await expectBoardAnd(site, /\(1,1\) and \(1,3\)/);
});

test("a lesson's board, and the answers to parts 1 and 2, are in view", async ({ site, page }) => {
  await site.go("Learn");
  await site.tap("Depth-first search");
  await expect(site.control("Show me")).toBeAttached();
  await expect(page.getByRole("grid")).toBeInViewport({ ratio: 1 });

  await site.go("Contest");
  await tapAt(site, await site.square([1, 10]));
  await expectBoardAnd(site, /no ship may go on \(1,9\)/);
});
