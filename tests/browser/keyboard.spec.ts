import { bare, expectPlacement, inputFile } from "./support/nurseries.ts";
import { expect, type Site, test } from "./support/site.ts";

const PUZZLE = "ships 2\n2 0 0 0 0\n0 0 0 0 0\n";
const ENTRIES = "2\nAnna\n2 0 11 0 11\n0 0 0 0 0\nBen\n2 0 11 11 0\n0 0 0 0 0\n";

const focused = (site: Site) => site.page.locator(":focus");

/** Presses Tab until the focus is on the element with that role and name. */
async function tabTo(
  site: Site,
  role: "button" | "link" | "spinbutton" | "gridcell",
  name: string,
) {
  const arrived = site.page.getByRole(role, { name, exact: true }).and(focused(site));
  for (let presses = 0; presses < 80 && (await arrived.count()) === 0; ++presses) {
    await site.press("Tab");
  }
  await expect(arrived).toHaveCount(1);
}

async function use(site: Site, button: string) {
  await tabTo(site, "button", button);
  await site.press("Enter");
}

async function openByKeys(site: Site, files: Record<string, string>) {
  const picker = site.page.waitForEvent("filechooser");
  await use(site, "Open");
  await site.choose(await picker, files);
}

async function saveByKeys(site: Site, file: string) {
  await use(site, "Save");
  return (await site.downloadedBy(() => use(site, file))).text;
}

test("a nursery is opened, changed, solved and saved by roles and keys alone", async ({ site }) => {
  await openByKeys(site, { "input.txt": inputFile("BFS", 4, bare(5)) });
  await expect(site.summary).toHaveText(/^OK/);
  await tabTo(
    site,
    "gridcell",
    (await site.read("lizards"))!.includes("(1,1)") ? "lizard" : "empty",
  );
  await site.press("ArrowDown", "ArrowDown", "ArrowRight", "ArrowRight", "Space");
  await expect(focused(site)).toHaveAccessibleName("tree");
  await tabTo(site, "spinbutton", "Lizards wanted");
  await site.press("5", "Enter");
  await use(site, "Solve");
  await expect(site.summary).toHaveText(/^OK/);
  await expect(site.page.getByRole("gridcell", { name: "lizard" })).toHaveCount(5);
  expectPlacement(await saveByKeys(site, "output.txt"), bare(5).with(2, "00200"), 5);
});

test("a contest is judged by roles and keys alone", async ({ site, page }) => {
  await openByKeys(site, { "puzzle.txt": PUZZLE, "solution.txt": ENTRIES });
  await expect(site.summary).toContainText("Correct solutions: 1 Anna");
  await tabTo(site, "button", "Anna");
  await site.press("ArrowDown", "Enter");
  await expect(page.getByRole("row", { name: /Ben.*Adjacency/ }).getByRole("button")).toBeFocused();
  await expect(page.getByRole("gridcell", { name: "ship" })).toHaveCount(2);
  await site.value("faults").toBe("(1,3)(1,4)");
  await site.text().toMatch(/\(1,3\).*\(1,4\)/);
  expect(await saveByKeys(site, "winners.txt")).toBe("Anna\n");
});

test("a level is chosen and played, and Play is left, by keys alone", async ({ site }) => {
  await tabTo(site, "link", "Play");
  await site.press("Enter");
  await use(site, "Level 1");
  await site.press("ArrowDown", "Control+Home", "ArrowDown", "ArrowDown", "End", "Enter");
  await site.value("lizards").toBe("(3,5)");
  await site.press("t", "t");
  await site.value("place").toBe("Learn");
});

test("shortcuts draw, play, solve and list the keys", async ({ site }) => {
  await site.press("ArrowRight", "ArrowRight", "ArrowDown", "Space");
  await site.value("trees").toBe("(2,2)(4,5)(6,6)");
  await site.press("2", "ArrowRight", "Enter");
  await site.value("lizards").toBe("(2,3)");
  await site.press("?");
  await use(site, "Keys");
  await site.text().toContain("Move on the board");
  await site.press("1", "Escape");
  await site.text().not.toContain("Move on the board");
  await site.value("By hand").toBe("on"); // No shortcut acts behind a dialog.
  await site.press("s");
  await expect(site.summary).toHaveText(/^OK/);
});

test("single-key shortcuts can be turned off for good", async ({ site }) => {
  await site.click("Help", "Keys", "Single-key shortcuts");
  await site.reload();
  await site.press("2");
  await site.value("By hand").toBe("off");
  await site.click("Help", "Keys", "Single-key shortcuts", "Close");
  await site.press("2");
  await site.value("By hand").toBe("on");
});

test("keys that come faster than frames all count", async ({ site, page }) => {
  await site.press("ArrowDown");
  await page.evaluate(() => {
    for (const key of ["ArrowDown", "ArrowDown", "ArrowRight", "ArrowRight", "Enter"]) {
      document.activeElement!.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    }
  });
  await site.value("trees").toBe("(3,3)(4,5)(6,6)");
});

test("Tab passes the board in one step, and leaves the page at either end", async ({ site }) => {
  const stops = [];
  do {
    await site.press("Tab");
    stops.push(
      await site.page.evaluate(
        () => document.activeElement!.role ?? document.activeElement!.tagName,
      ),
    );
  } while (stops.at(-1) !== "BODY" && stops.length < 80);
  expect(stops.at(-1)).toBe("BODY");
  expect(stops.filter((role) => role === "gridcell")).toHaveLength(1);
  expect(stops.length).toBeGreaterThan(15);
});

test("the focus outlives a button that is replaced or disabled", async ({ site }) => {
  await site.go("Learn", "Watch");
  await use(site, "Run");
  await expect(focused(site)).toHaveAccessibleName("Pause");
  await site.press("Enter");
  await expect(focused(site)).toHaveAccessibleName("Run");
  await site.press(".");
  await use(site, "To the start");
  await expect(focused(site)).toHaveAccessibleName("To the start");
  await expect(focused(site)).toBeDisabled();
});

test("a dialog takes the focus, keeps Tab inside, and gives the focus back", async ({ site }) => {
  await use(site, "Help");
  for (const key of ["Shift+Tab", "Tab", "Tab", "Tab", "Tab"]) {
    await site.press(key);
    await expect(site.page.getByRole("dialog").locator(":focus")).toHaveCount(1);
  }
  await expect(site.page.getByRole("grid")).toHaveCount(0);
  await site.press("Escape");
  await expect(focused(site)).toHaveAccessibleName("Help");
});

test("the Library renames and deletes by keys, and the focus stays in it", async ({ site }) => {
  await site.clickSquares([1, 1]);
  await use(site, "Library");
  await tabTo(site, "button", "Rename");
  await site.press("Enter", ..."Mine", "Enter");
  const dialog = site.page.getByRole("dialog", { name: "Library" });
  await expect(dialog.getByRole("button", { name: "Mine", exact: true })).toBeVisible();
  await use(site, "Delete");
  await expect(dialog.getByRole("button", { name: "Mine", exact: true })).toHaveCount(0);
  await expect(dialog.locator(":focus")).toHaveCount(1);
});

test("what is typed in one number field goes to no other", async ({ site }) => {
  await site.click("Lizards wanted");
  await site.press("Control+a", "5");
  await site.click("Size");
  await site.value("Lizards wanted").toBe("5");
  await site.press("Tab");
  await site.value("Size").toBe("8");
  expect((await site.download("Save", "input.txt")).text).toMatch(/^DFS\n8\n5\n/);
});

test("Escape, or no number, leaves a field's old value, and a wild one is brought in range", async ({
  site,
}) => {
  await site.click("Size");
  await site.press("Control+a", "3", "Escape", "Tab");
  await site.value("Size").toBe("8");
  await site.fill("Size", "");
  await site.value("Size").toBe("8");
  await expect(site.page.getByRole("gridcell")).toHaveCount(64);
  await site.fill("Size", -4);
  await site.value("Size").toBe("1");
  await site.click("Seeds");
  await site.fill("Seed", "1e30");
  await site.value("Seed").toBe("4294967295");
});
