import type { Page } from "@playwright/test";
import { expect, Site, type Square, test } from "./support/site.ts";

test.use({
  viewport: { width: 390, height: 720 },
  hasTouch: true,
  isMobile: true,
  timezoneId: "Pacific/Auckland",
  reducedMotion: "reduce",
});

/** Monday 1 March 2027 in Auckland, though not yet in Greenwich. */
const MONDAY = new Date("2027-02-28T20:00:00Z");

const cells = (text: string) =>
  text.split(" ").map((cell) => cell.split(",").map(Number) as Square);

/** Of that day's puzzles, which tests/unit/model/game pins. */
const SOLUTIONS: Record<string, Square[]> = {
  Lizards: cells("1,3 2,6 3,2 4,5 6,4 6,6"),
  Lighthouses: cells("1,6 3,1 3,3 3,6 5,3"),
};

async function tapCell(site: Site, square: Square) {
  const { x, y } = await site.square(square);
  await site.page.touchscreen.tap(x, y);
}

async function slide(site: Site, ...squares: Square[]) {
  const screen = await site.page.context().newCDPSession(site.page);
  for (const [index, square] of squares.entries()) {
    const touchPoints = [await site.square(square)];
    const type = index ? "touchMove" : "touchStart";
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await site.drawn();
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

async function firstVisit(page: Page) {
  await page.clock.setFixedTime(MONDAY);
  return new Site(page).arrive();
}

/** Waits until the next tap can no longer make a double tap with the last. */
const pauseBetweenTaps = (page: Page) => page.waitForTimeout(450);

const secondsLater = (page: Page, seconds: number) =>
  page.clock.setFixedTime(MONDAY.getTime() + 1000 * seconds);

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow", permissions: ["clipboard-read", "clipboard-write"] });

  test("each daily puzzle is played to the end by touch", async ({ page }) => {
    const site = await firstVisit(page);
    await site.goOffline();
    await site.reload();
    let seconds = 0;
    for (const [puzzle, solution] of Object.entries(SOLUTIONS)) {
      if (seconds > 0) await site.go("Play");
      await site.tap(`${puzzle}: today's puzzle`);
      await site.text().toContain("Daily, 1 March 2027");
      for (const part of [page.getByRole("grid"), site.control("Pause"), site.control("Hint")]) {
        await expect(part).toBeInViewport({ ratio: 1 });
      }
      await secondsLater(page, (seconds += 65));
      await pauseBetweenTaps(page);
      for (const square of solution) await tapCell(site, square);
      await site.value("verdict").toBe("Solved in 1:05");
      await site.value("Daily streak").toBe("1 day");
    }
    await site.tap("Share result");
    await expect(site.notice).toHaveText("Result copied.");
    const result = await page.evaluate(() => navigator.clipboard.readText());
    expect(result).toMatch(
      /^Sightline Lighthouses: Daily, 1 March 2027 .*\nSolved in 1:05, with no hints.\nhttp.*#v3\./,
    );

    await secondsLater(page, 24 * 60 * 60);
    await site.reload();
    await expect(site.control("Lizards: today's puzzle")).toHaveAccessibleDescription(
      /Streak: 1 day.*Play/s,
    );
    await site.paste(result);
    await site.value("verdict").toBe("Solved in 1:05");
    await expect(site.control("Today's puzzle")).toBeInViewport();
  });
});

test("a game opens at its top, wherever the last one was scrolled to", async ({ page }) => {
  const site = await firstVisit(page);
  await site.click("Lizards: today's puzzle", "More");
  await site.control("Take a copy").scrollIntoViewIfNeeded();
  await expect(site.control("Hint")).not.toBeInViewport();
  await site.go("Play", "Lighthouses: today's puzzle");
  await expect(page).toHaveTitle(/^Lighthouses: Daily.* · Play/);
  await expect(site.control("Hint")).toBeInViewport({ ratio: 1 });
});

test("a finger crosses out cells, and the clock pauses and survives a reload", async ({ page }) => {
  const site = await firstVisit(page);
  await site.tap("New here? Learn the rules");
  await slide(site, [1, 1], [1, 2], [1, 3]);
  await site.tap("Cross");
  await slide(site, [3, 1], [4, 1], [5, 1]);
  await site.value("crosses").toBe("(1,1)(1,2)(1,3)(3,1)(4,1)(5,1)");

  await site.go("Play", "A random puzzle", "New puzzle");
  await site.value("Pause").toBe("0:00");
  await secondsLater(page, 7);
  await site.value("Pause").toBe("0:07");
  await secondsLater(page, 9);
  await site.reload();
  await site.value("Pause").toBe("0:09");
  await site.tap("Pause");
  await site.value("verdict").toBe("Paused");
  await page.evaluate(() => {
    const request = requestAnimationFrame.bind(window);
    window.requestAnimationFrame = (run) => ((document.title = "drawing"), request(run));
  });
  await page.waitForTimeout(1200);
  expect(await page.title()).not.toBe("drawing");
});

test("a double tap skips neither a hint's reason nor the result", async ({ page }) => {
  const site = await firstVisit(page);
  await site.tap("Level 1");
  async function doubleTap(name: string) {
    await pauseBetweenTaps(page);
    const { x, y } = await site.middleOf(name);
    // Sent together, as a slow machine might otherwise space them out.
    const screen = await page.context().newCDPSession(page);
    const timestamp = Date.now() / 1000;
    for (const type of ["touchStart", "touchEnd", "touchStart", "touchEnd"] as const) {
      const touchPoints = type === "touchStart" ? [{ x, y }] : [];
      await screen.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
    }
  }
  await pauseBetweenTaps(page);
  for (const square of cells("3,5 5,5 1,4 4,3 5,1")) await tapCell(site, square);
  await doubleTap("Hint");
  await site.value("verdict").toBe("Hint");
  await doubleTap("Apply the hint");
  await site.value("verdict").toBe("Solved");
  await site.text().toContain("Lizards: Level 1");
});
