import { ENDLESS } from "./support/nurseries.ts";
import { expect, test } from "./support/site.ts";

test("textbook DFS steps forwards and backwards, with its reasons", async ({ site, page }) => {
  await site.click("Gallery", "Eight queens", "Watch", "Step forward", "Step forward");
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

test("BFS shows its levels, and SA its temperature and score", async ({ site }) => {
  await site.click("Gallery", "Eight queens", "Watch", "BFS", "To the end");
  await site.value("Level 8").toBe("92");
  await site.value("Level 5").toBe("568");
  await site.click("SA", "Step forward", "Step forward");
  await site.value("This step").toMatch(/^Moving \(\d,\d\) to /);
  await site.text().toMatch(/Temperature \d\.\d+[^]*Clashing pairs \d+/);
});

test("a search that runs flat out can be paused and stepped back", async ({ site }) => {
  await site.drop({ "input.txt": ENDLESS });
  await site.click("Watch", "Textbook");
  await site.press(..."]]]]]]]]p");
  await site.text().toContain("Flat out");
  await expect(site.summary).toHaveText("Searching");
  await site.value("shown step").toMatch(/^\d{7}/);
  await site.click("Pause");
  const step = Number(await site.read("Step"));
  await site.click("Step back");
  await site.value("shown step").toBe(String(step - 1));
});
