import { bare, ENDLESS, inputFile } from "./support/nurseries.ts";
import { expect, test } from "./support/site.ts";

test("textbook DFS steps forwards and backwards, with its reasons", async ({ site, page }) => {
  await site.click("Gallery", "Eight queens");
  await site.go("Learn", "Watch", "Step forward", "Step forward");
  await site.value("This step").toMatch(/^Lizard 2 goes on \(2,3\), the first of 6 safe cells/);
  await site.value("Current line").toContain("place a lizard");
  await site.click("Step back");
  await site.value("lizards").toBe("(1,1)");
  await site.press(..."......");
  await site.value("This step").toMatch(/^Dead end: 3 lizards to go/);
  await site.value("Current line").toContain("too few segments");
  await site.value("Dead ends").toBe("1");

  const track = (await site.control("Step").boundingBox())!;
  await page.mouse.click(track.x + track.width - 4, track.y + track.height / 2);
  await expect(site.summary).toHaveText(/^OK /);
  await site.value("lizards").toBe("(1,1)(2,5)(3,8)(4,6)(5,3)(6,7)(7,2)(8,4)");
  await site.click("To the start", "Run");
  await site.value("shown step").toMatch(/^[2-9]/);
  await site.click("Pause");
  await expect(site.summary).toHaveText(/^Step \d/);
});

test("a clicked button's tooltip stays away until the mouse comes back", async ({ site, page }) => {
  await site.click("Gallery", "Eight queens");
  await site.go("Learn", "Watch", "Step forward");
  const button = (await site.control("Step forward").boundingBox())!;
  /** What is drawn round the button, once the mouse is at this point. */
  async function pictureWithMouseAt(x: number, y: number) {
    await page.mouse.move(x, y);
    await site.drawn();
    const clip = { ...button, y: button.y - 40, height: button.height + 80 };
    const picture = await page.screenshot({ clip, mask: [site.control("Step forward")] });
    return picture.toString("base64");
  }
  const afterClick = await pictureWithMouseAt(button.x + 10, button.y + 10);
  expect(await pictureWithMouseAt(0, 0)).toBe(afterClick);
  await expect.poll(() => pictureWithMouseAt(button.x + 10, button.y + 10)).not.toBe(afterClick);
});

test("the tree, a switch and a question, by mouse and by keys", async ({ site, page }) => {
  await site.drop({ "input.txt": inputFile("DFS", 4, bare(4)) });
  await site.go("Learn", "Watch");
  await site.value("Forward checking saves").toBe("Saves none of 8 nodes.");
  await site.click("Forward checking", "To the end");
  await site.value("Node 2,3 at depth 2").toMatch(/^Pruned by forward checking: 2 lizards to go/);
  await site.click("Node 2,4 at depth 2");
  await site.value("lizards").toBe("(1,2)(2,4)");
  await site.press("ArrowUp", "ArrowLeft", "Enter");
  await site.value("lizards").toBe("(1,1)");

  await site.press("q");
  await site.value("Question").toContain("Point at the cell");
  await page.locator("[role=gridcell][tabindex='0']").focus();
  await site.press("Control+Home", "ArrowDown", "ArrowRight", "ArrowRight", "Enter");
  await site.value("Question").toBe("Right.");
  await site.value("lizards").toBe("(1,1)(2,3)");
});

test("BFS shows its levels, and SA its temperature and score", async ({ site }) => {
  await site.click("Gallery", "Eight queens");
  await site.go("Learn", "Watch", "BFS", "To the end");
  await site.value("Level 8").toBe("92");
  await site.value("Level 5").toBe("568");
  await site.click("To the start", "Step forward", "Queued board 2");
  await site.value("lizards").toBe("(1,2)");
  await site.click("SA", "Step forward", "Step forward");
  await site.value("This step").toMatch(/^Moving \(\d,\d\) to /);
  await site.text().toMatch(/Temperature 1\n[^]*Clashing pairs \d+/);
  await site.click("Keep this run");
  await site.control("Starting temperature").press("ArrowLeft");
  await site.value("Whole runs").toMatch(/T 0\.75, 1 %, seed 1: solved in .*T 1, 1 %, seed 1: /);
});

test("a search that runs flat out can be paused and stepped back", async ({ site }) => {
  await site.drop({ "input.txt": ENDLESS });
  await site.go("Learn", "Watch");
  await site.press(..."]]]]]]]]p");
  await site.text().toContain("Flat out");
  await expect(site.summary).toHaveText("Searching");
  await site.value("shown step").toMatch(/^\d{7}/);
  await site.press("Escape");
  await expect(site.summary).toHaveText(/^Step /);
  const step = Number(await site.read("Step"));
  await site.click("Step back");
  await site.value("shown step").toBe(String(step - 1));
});
