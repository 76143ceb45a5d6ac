import { gzipSync } from "node:zlib";
import { expect, Site, test } from "./support/site.ts";

test("an idle page asks for no frame and sets no timer", async ({ page }) => {
  await page.addInitScript(() => {
    const count = Object.assign(window, { wakings: 0 });
    for (const name of ["requestAnimationFrame", "setTimeout", "setInterval"] as const) {
      const original = window[name].bind(window) as (run: unknown, delay?: number) => number;
      const counted = (run: (time: number) => void, delay?: number) =>
        original((time: number) => (++count.wakings, run(time)), delay);
      Object.assign(window, { [name]: counted });
    }
  });
  const site = await new Site(page).visit();
  const wakings = () => page.evaluate(() => Reflect.get(window, "wakings") as number);
  async function wakingsInASecond() {
    const before = await wakings();
    await page.waitForTimeout(1000);
    return (await wakings()) - before;
  }
  await site.click("Solve");
  await expect(site.summary).toHaveText(/^OK/);
  await site.go("Learn", "Watch", "Run");
  expect(await wakingsInASecond()).toBeGreaterThan(0);
  await site.click("Pause", "Size");
  await expect.poll(wakingsInASecond).toBe(0);
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
});

test("a first visit, with a search, downloads under 1,400 KB gzipped", async ({ page }) => {
  const bodies = new Map<string, Promise<Buffer>>();
  page.on("response", (response) => {
    if (response.url().startsWith("http")) bodies.set(response.url(), response.body());
  });
  const site = await new Site(page).visit();
  await site.click("Solve");
  await expect(site.summary).toHaveText(/^OK/);
  const sizes = (await Promise.all(bodies.values())).map((body) => gzipSync(body).length);
  expect([...bodies.keys()].join()).toMatch(/app\.wasm.*solver\.wasm/);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(1_400_000);
});
