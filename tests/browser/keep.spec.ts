import { readFileSync } from "node:fs";
import { expect, Site, test } from "./support/site.ts";

const fixture = (name: string) => readFileSync(`tests/browser/fixtures/${name}`, "utf8").trim();

test("work survives a reload", async ({ site }) => {
  await site.clickSquares([1, 1]);
  await site.click("SA", "By hand");
  await site.clickSquares([2, 2]);
  await site.reload();
  await site.value("trees").toBe("(1,1)(4,5)(6,6)");
  await site.value("lizards").toBe("(2,2)");
  await site.value("By hand").toBe("on");
});

test("a link holds the nursery, the settings and the seed", async ({ site, browser }) => {
  await site.clickSquares([3, 3]);
  await site.click("SA", "Textbook");
  await site.click("Seeds");
  await site.fill("Seed", 77);
  const link = await site.share();
  expect(link).toMatch(/#v1\.nursery\.[\w-]+$/);
  await site.click("Solve");
  await expect(site.summary).toHaveText(/^OK/);

  const other = await new Site(await browser.newPage()).visit(link);
  await other.click("Seeds");
  await other.value("Seed").toBe("77");
  await other.click("Solve");
  await expect(other.summary).toHaveText((await site.summary.textContent())!);
  await other.value("lizards").toBe(await site.read("lizards"));
  await other.page.close();
});

test("a picture of the board downloads as a PNG", async ({ site, page }) => {
  const { name, bytes } = await site.download("Save", "nursery.png");
  expect(name).toBe("nursery.png");
  const [tree, ground] = await page.evaluate(async (data) => {
    const image = await createImageBitmap(
      await (await fetch(`data:image/png;base64,${data}`)).blob(),
    );
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d")!;
    context.drawImage(image, 0, 0);
    const at = (row: number, column: number) =>
      context.getImageData(72 + (column - 0.45) * 180, 72 + (row - 0.5) * 180, 1, 1).data;
    return [[...at(4, 5)], [...at(5, 5)]];
  }, bytes.toString("base64"));
  expect(tree).toEqual([0x33, 0x78, 0x4a, 0xff]);
  expect(ground).toEqual([0xf3, 0xf2, 0xdc, 0xff]);
});

test("a damaged link or saved state gets a message and a working page", async ({ site, page }) => {
  await site.visit(fixture("nursery-v1.link").slice(0, -5));
  await expect(site.summary).toHaveText(/^This link is damaged/);
  await site.visit("#v9.nursery.AAAA");
  await expect(site.notice).toHaveText(/newer version/);
  await page.evaluate(() => localStorage.setItem("sightline.nursery", "v1.nursery.rubbish"));
  await site.reload();
  await expect(site.notice).toHaveText(/saved in the nursery tab is damaged/);
  await site.click("Solve");
  await expect(site.summary).toHaveText(/^OK/);
});

test("a link and saved work from release 1.0 still open", async ({ site, page }) => {
  await page.evaluate(
    (saved) => localStorage.setItem("sightline.nursery", saved),
    fixture("nursery-v1.saved"),
  );
  await site.reload();
  await site.value("lizards").toBe("(1,2)");
  await site.click("Draw", "Size more");
  await site.value("trees").toBe("(4,5)(6,6)");
  await site.paste(`https://example.org/sightline/${fixture("nursery-v1.link")}`);
  await site.click("Seeds");
  await site.value("Seed").toBe("77");
  await site.value("trees").toBe("(3,3)(4,5)(6,6)");
});
