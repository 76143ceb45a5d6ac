import { expectNoViolation } from "./support/axe.ts";
import { bare, inputFile } from "./support/nurseries.ts";
import { expect, type Site, test } from "./support/site.ts";

for (const [device, viewport] of Object.entries({
  wide: { width: 1100, height: 720 },
  phone: { width: 360, height: 640 },
})) {
  test.describe(
    `axe-core finds nothing, ${device}`,
    { tag: device === "wide" ? [] : "@slow" },
    () => {
      test.use({ viewport });

      /** Each screen is reached from the last by these buttons. */
      async function tour(site: Site, ...screens: string[][]) {
        for (const buttons of screens) {
          await site.click(...buttons);
          await expect(site.summary).not.toHaveText("Searching");
          await expectNoViolation(site, buttons.join(", "));
        }
      }

      test("in the nursery", async ({ site }) => {
        await tour(site, [], ["Solve"], ["How many fit?"], ["By hand", "Hint"]);
        await tour(site, ["Check"]);
        await site.go("Learn");
        await tour(site, [], ["Watch", "Step forward", "What happens next?"], ["BFS"], ["SA"]);
        await tour(site, ["Race", "Start the race"]);
        await site.drop({
          "in.txt": inputFile("DFS", 1, bare(2)),
          a: "OK\n10\n00\n",
          b: "OK\n11\n00\n",
        });
        await expect(site.row(/./).first()).toBeVisible();
        await expectNoViolation(site, "answers");
      });

      test("at sea", async ({ site }) => {
        await site.go("Contest");
        await tour(site, [], ["Next entry"], ["Publish"], ["Try it", "Hint"], ["Set"]);
        await tour(site, ["Change the rules…", "Ships less"]);
      });

      test("in Play", async ({ site }) => {
        await site.go("Play");
        await tour(site, ["A random puzzle"], ["Level 2"], ["More", "Hint"]);
      });

      test("in dialogs and notices", async ({ site, page }) => {
        for (const dialog of ["Library", "Gallery", "Save", "Help"]) {
          await tour(site, [dialog]);
          await site.press("Escape");
        }
        // The search must end first, or its result may move Gallery in the middle of the click.
        await tour(site, ["Solve"], ["Gallery", "Covered", "Library", "Rename"]);
        await tour(site, ["Delete", "Recently deleted", "Delete for good"]);
        await site.press("Escape");
        await site.drop({ "bad.txt": "DFS\n3\n" });
        await expect(site.notice).toBeVisible();
        await expectNoViolation(site, "a notice");
        await site.press("Escape");
        await site.click("Help", "Licences");
        await expect(page.locator("#reader")).toBeVisible();
        await expectNoViolation(site, "the licences");
        await site.press("Escape");
        await site.click("Read the guide");
        await expect(page.locator("#reader").getByRole("heading").first()).toBeVisible();
        await expectNoViolation(site, "a guide");
      });
    },
  );
}

test("a cell answers to the mouse, to keys, and to a click without a pointer", async ({ site }) => {
  const cells = site.page.getByRole("grid").getByRole("gridcell");
  await cells.nth(0).click();
  await cells.nth(1).press("Enter");
  await cells.nth(2).dispatchEvent("click");
  await site.value("trees").toBe("(1,1)(1,2)(1,3)(4,5)(6,6)");
  await expect(cells).toHaveCount(64);
});

test("a large board's grid holds the cells round the cursor", async ({ site, page }) => {
  await site.fill("Size", 2000);
  await expect(page.getByRole("grid")).toHaveAttribute("aria-rowcount", "2000");
  await site.press("ArrowDown", "Control+End", "Shift+ArrowUp", "ArrowLeft", "Space");
  await site.value("trees").toBe("(1990,1999)");
  await expect(page.locator(":focus")).toHaveAccessibleName("tree");
  expect(await page.getByRole("gridcell").count()).toBeLessThan(1000);
});

test("the table stays put whichever entry is chosen", async ({ site, page }) => {
  await site.go("Contest");
  const first = site.row(/^1\D/);
  const place = await first.boundingBox();
  // The last has so many faults that the panel gains a scroll bar.
  for (const verdict of ["Correct", "Adjacency", "Ship count", "Other puzzle"]) {
    await site
      .row(new RegExp(`\\d.*${verdict}$`))
      .first()
      .click();
    await expect(page.getByRole("table").getByRole("button", { pressed: true })).toBeVisible();
    expect(await first.boundingBox()).toEqual(place);
  }
});

test("names in any script are drawn, and drawn as the browser shapes them", async ({ site }) => {
  /** A name as the canvas shows it. */
  async function picture(name: string) {
    await site.go("Contest", "Try it");
    await site.fill("Your name", name);
    await site.drawn();
    return (await site.control("Your name").screenshot()).toString("base64");
  }
  // With a replacement mark for each letter, names of one length would look the same.
  expect(await picture("محمد")).not.toBe(await picture("احمد"));
  expect(await picture("李明")).not.toBe(await picture("王芳"));
  // A combining mark sits on its letter, and Arabic letters join unless they are kept apart.
  const same = [await picture("Zoe\u0308 李"), await picture("Zo\u00eb 李")];
  expect(same[0]).toBe(same[1]);
  expect(await picture("محمد")).not.toBe(await picture([..."محمد"].join("\u200c")));
});

test("browser zoom enlarges the page, however large the window", async ({ site, page }) => {
  // Zoom leaves fewer CSS pixels in the window, so a control must keep its size in them.
  for (const [width, height] of [
    [3840, 2160],
    [1920, 1080],
    [320, 256],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(page.locator("#canvas")).toHaveAttribute("width", String(width));
    await site.drawn();
    expect((await site.control("Solve").boundingBox())!.height).toBe(36);
  }
  await site.click("Lizards wanted less", "Solve");
  await expect(site.summary).toHaveText(/^OK .*7 lizards/);
  const leftToTheBrowser = await page
    .getByRole("grid")
    .evaluate((board) =>
      [
        new WheelEvent("wheel", { ctrlKey: true, deltaY: -100, bubbles: true, cancelable: true }),
        new KeyboardEvent("keydown", { ctrlKey: true, key: "+", bubbles: true, cancelable: true }),
      ].map((event) => board.dispatchEvent(event)),
    );
  expect(leftToTheBrowser).toEqual([true, true]);
});

test("with reduced motion, the loading picture stands still", async ({ page }) => {
  await page.route("**/app.wasm*", () => {});
  await page.goto(process.env.SIGHTLINE_URL!);
  const animations = () => page.evaluate(() => document.getAnimations().length);
  await expect.poll(animations).toBe(1);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect.poll(animations).toBe(0);
});

test("the page follows the system's colours", async ({ site, page }) => {
  const corner = () => site.page.screenshot({ clip: { x: 0, y: 0, width: 4, height: 4 } });
  const light = await corner();
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(corner).not.toEqual(light);
});
