import { readFileSync } from "node:fs";
import { bare, inputFile } from "./support/nurseries.ts";
import { expect, Site, test } from "./support/site.ts";

const PUZZLE = "ships 2\n2 0 0 0 0\n0 0 0 0 0\n";
const entry = (name: string) => `${name}\n2 0 11 0 11\n0 0 0 0 0\n`;

const documents = (site: Site) =>
  site.page.getByRole("dialog", { name: "Library" }).getByRole("row");

async function act(site: Site, name: string, action: string) {
  const row = documents(site).filter({ has: site.page.getByRole("button", { name, exact: true }) });
  await row.getByRole("button", { name: action }).click();
}

const secondTab = async (site: Site) => new Site(await site.page.context().newPage()).visit();

test("the Library renames, duplicates, deletes, restores, and opens", async ({ site }) => {
  await site.clickSquares([1, 1]);
  await site.drop({ "week3.txt": inputFile("DFS", 4, bare(4)) });
  await expect(site.summary).toHaveText(/^OK/);
  await site.click("Library");
  await expect(documents(site)).toHaveText([/week3\.txt/, /Two trees/]);
  await expect(site.control("week3.txt")).toHaveAccessibleDescription(/4 × 4 nursery.*20\d\d/s);

  await act(site, "Two trees", "Rename");
  await site.control("Name").fill("Hedge 李");
  await site.press("Enter");
  await act(site, "Hedge 李", "Duplicate");
  await act(site, "Hedge 李", "Delete");
  await act(site, "week3.txt", "Delete");
  await site.reload();
  await site.click("Library", "Recently deleted");
  await documents(site)
    .filter({ hasText: "week3.txt" })
    .getByRole("button", { name: "Restore" })
    .click();
  await expect(documents(site)).toHaveText([/Hedge 李 \(2\)/, /week3\.txt/, /Hedge 李.*Deleted/]);
  await site.click("Hedge 李 (2)");
  await site.value("trees").toBe("(1,1)(4,5)(6,6)");
  await expect(site.control("Undo")).toBeDisabled();
});

test("a second click never lands on what came under the first", async ({ site }) => {
  await site.drop(
    Object.fromEntries([2, 3, 4].map((n) => [`${n}.txt`, inputFile("DFS", 1, bare(n))])),
  );
  await expect(site.summary).toHaveText(/^OK/);
  await site.control("Library").dblclick();
  await expect(documents(site)).toHaveCount(3);
  await documents(site).first().getByRole("button", { name: "Delete" }).dblclick();
  await expect(documents(site)).toHaveCount(2);
  const topDocument = documents(site).first().getByRole("button").first();
  await expect(topDocument).toBeFocused();
  await site.press("Tab", "Tab", "Tab");
  await site.page.keyboard.down("Enter");
  await expect(documents(site)).toHaveCount(1);
  await expect(topDocument).toBeFocused();
  await site.page.keyboard.down("Enter");
  await site.page.keyboard.up("Enter");
  await site.drawn();
  await expect(documents(site)).toHaveCount(1);

  await site.click("Close", "Gallery");
  await site.control("Eight queens").dblclick({ position: { x: 20, y: 20 } });
  await site.value("verdict").toBe("Place 8 lizards");
  await site.value("trees").toBe("");
  const { x, y } = await site.square([1, 1]);
  await site.click("By hand");
  await site.page.mouse.dblclick(x, y);
  await site.value("crosses").toBe("(1,1)");
});

test("lasting storage is asked for once there is work to keep", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = () => Promise.resolve(document.body.toggleAttribute("data-asked"));
  });
  const site = await new Site(page).arrive();
  await site.go("Contest");
  await site.go("Solve");
  await expect(page.locator("body")).not.toHaveAttribute("data-asked");
  await site.clickSquares([1, 1], [2, 2]);
  await expect(page.locator("body")).toHaveAttribute("data-asked");
});

test("an export opens in another browser, beside one of version 1", async ({ site, browser }) => {
  await site.drop({ "week52.txt": PUZZLE, "entry.txt": entry("Auk") });
  await expect(site.summary).toContainText("Auk");
  const exported = await site.download("Library", "Export all");

  const other = await new Site(await browser.newPage()).visit();
  const picker = other.page.waitForEvent("filechooser");
  await other.click("Library", "Import");
  await other.choose(await picker, {
    [exported.name]: exported.bytes,
    "old.sightline": readFileSync("tests/browser/fixtures/library-v1.sightline"),
  });
  await expect(other.control("Given")).toBeAttached();
  await other.click("week52.txt");
  await expect(other.summary).toContainText("Correct solutions: 1 Auk");
  await other.page.close();
});

test("two tabs share each change, and each stays on its own document", async ({ site }) => {
  const second = await secondTab(site);
  await site.clickSquares([1, 1]);
  await second.value("trees").toContain("(1,1)");
  await second.clickSquares([2, 2]);
  await site.value("trees").toBe("(1,1)(2,2)(4,5)(6,6)");

  await site.drop({ "puzzle.txt": PUZZLE, "entry.txt": entry("Tern") });
  await expect(site.summary).toContainText("Tern");
  await second.click("By hand");
  await second.clickSquares([8, 8]);
  await Promise.all([site.reload(), second.reload()]);
  await expect(site.summary).toContainText("Correct solutions: 1 Tern");
  await second.value("lizards").toBe("(8,8)");
});

test("a tab that has not heard of a change overwrites nothing", async ({ site, context }) => {
  const page = await context.newPage();
  await page.addInitScript(() => {
    Object.defineProperty(BroadcastChannel.prototype, "onmessage", { set() {} });
    for (const type of ["focus", "visibilitychange"]) {
      addEventListener(type, (event) => event.stopImmediatePropagation(), true);
    }
  });
  const deaf = await new Site(page).visit();
  await site.clickSquares([1, 1]);
  await deaf.clickSquares([2, 2]);
  await deaf.reload();
  await site.reload();
  await site.value("trees").toBe("(1,1)(4,5)(6,6)");
  await deaf.value("trees").toBe("(2,2)(4,5)(6,6)");
  await site.click("Library");
  await expect(documents(site).filter({ hasText: "Two trees" })).toHaveCount(2);
});

test("an organiser who shares and reloads is where they were", async ({ site, browser }) => {
  await site.go("Contest", "Publish");
  const link = await site.share();
  await site.reload();
  await site.value("Publish").toBe("on");
  await expect(site.summary).toContainText("One solution");
  expect(await site.share("Copy contest link")).toBe(link);
  const player = await new Site(await browser.newPage()).visit(`${link}).`);
  await player.control("Your name").waitFor();
  await expect(player.control("Hint")).toHaveCount(0);
});
