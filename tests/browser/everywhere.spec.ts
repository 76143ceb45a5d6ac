import { expect, type Point, test } from "./support/site.ts";

test("the keyboard alone draws, plays, solves and finds the keys", async ({ site }) => {
  await site.press("ArrowRight", "ArrowRight", "ArrowDown", "Space");
  await site.value("trees").toBe("(2,2)(4,5)(6,6)");
  await site.press("2", "ArrowRight", "Enter");
  await site.value("lizards").toBe("(2,3)");
  await site.press("?");
  await site.text().toContain("Move on the board");
  await site.press("Escape");
  await site.text().not.toContain("Move on the board");
  await site.press("s");
  await expect(site.summary).toHaveText(/^OK/);
});

test("Tab reaches the controls, and Run keeps the focus as it turns into Pause", async ({
  site,
}) => {
  for (let presses = 0; presses < 30; ++presses) {
    await site.press("Tab");
    if (await site.page.evaluate(() => document.activeElement?.id === "typing")) break;
  }
  await site.press("1", "2", "3", "Backspace", "Enter");
  await site.value("Size").toBe("12");
  await site.click("Watch", "Run");
  await site.press("Tab", "Enter"); // After a click, the first Tab only shows the focus.
  await site.widget("Run");
  await site.press("Enter");
  await site.widget("Pause");
});

test("an idle page draws no frames", async ({ site, page }) => {
  await site.click("Solve");
  await expect(site.summary).toHaveText(/^OK/);
  await site.click("Watch", "Step forward");
  await site.value("shown step").toBe("1");
  await site.drawn();
  const paintedMeanwhile = await page.evaluate(async () => {
    const before = window.sightline.frames().painted;
    for (let tick = 0; tick < 30; ++tick) await new Promise(requestAnimationFrame);
    return window.sightline.frames().painted - before;
  });
  expect(paintedMeanwhile).toBe(0);
});

test("the page follows the system's colours, and grows on a 4K screen", async ({ site, page }) => {
  const corner = () => page.screenshot({ clip: { x: 0, y: 0, width: 4, height: 4 } });
  const light = await corner();
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(corner).not.toEqual(light);
  await page.setViewportSize({ width: 3840, height: 2160 });
  const height = async () =>
    (await site.widget("Solve")).box.reduce(
      (sum, edge, side) => sum + edge * [0, -1, 0, 1][side],
      0,
    );
  await expect.poll(height).toBeGreaterThan(70);
  await site.clickSquares([8, 8]);
  await site.value("trees").toContain("(8,8)");
});

test.describe("on a phone", () => {
  test.use({
    viewport: { width: 360, height: 640 },
    deviceScaleFactor: 2,
    hasTouch: true,
    isMobile: true,
  });

  test("fingers draw, play, scroll and pinch on a crisp canvas", async ({ site, page }) => {
    const screen = await page.context().newCDPSession(page);
    async function swipe(...path: Point[][]) {
      for (const [index, touchPoints] of path.entries()) {
        await screen.send("Input.dispatchTouchEvent", {
          type: index ? "touchMove" : "touchStart",
          touchPoints,
        });
        await page.evaluate(() => new Promise(requestAnimationFrame));
        await site.drawn();
      }
      await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    }
    await expect(page.locator("#canvas")).toHaveAttribute("width", "720");
    const outside = (await site.widgets()).filter(({ box }) => box[0] < 0 || box[2] > 360.5);
    expect(outside).toEqual([]);

    await swipe([await site.square([1, 1])], [await site.square([3, 1])]);
    await site.value("trees").toBe("(1,1)(2,1)(3,1)(4,5)(6,6)");
    await site.tap("Play");
    const cell = await site.square([2, 4]);
    await page.touchscreen.tap(cell.x, cell.y);
    await site.value("lizards").toBe("(2,4)");
    await site.tap("Hint");
    await site.value("verdict").toMatch(/^Try /);

    const { x, y } = await site.square([6, 4]);
    const apart = (gap: number) => [
      { x: x - gap, y, id: 0 },
      { x: x + gap, y, id: 1 },
    ];
    await swipe(apart(20), apart(40), apart(60));
    const { box } = await site.widget("first square");
    expect(box[2] - box[0]).toBeGreaterThan(80);
    await site.value("lizards").toBe("(2,4)");

    const from = await site.reach("Watch");
    await swipe(...[0, 30, 200, 400].map((up) => [{ ...from, y: from.y - up }]));
    await page.waitForFunction(() => window.sightline.frames().idle);
    await site.value("Play").toBe("on"); // The swipe pressed nothing.
    const finish = await site.widget("Finish it for me");
    expect(finish.box[3]).toBeLessThan(640);
    await site.tap("Finish it for me");
    await site.value("verdict").toBe("Solved");
  });
});
