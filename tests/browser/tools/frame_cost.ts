// Measures what tests/bench/page.py reports, and writes it to build/page-figures.json.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { inputFile, wood } from "../support/nurseries.ts";
import { expect, type Site, test } from "../support/site.ts";

const REAL_FILE = "../shared/real/lizards/students/dfs-n1000-p19000.txt";
const FRAMES = 60;

/** The main thread's median time for a frame, while the mouse moves over the board. */
async function frameMs(site: Site) {
  const { x, y, width, height } = (await site.page.getByRole("grid").boundingBox())!;
  const costs = await site.page.evaluateHandle(() => {
    const [found, request] = [[] as number[], requestAnimationFrame];
    window.requestAnimationFrame = (paint) =>
      request((time) => {
        const start = performance.now();
        paint(time);
        found.push(performance.now() - start);
      });
    return { found, request };
  });
  for (let frame = 0; frame < FRAMES; ++frame) {
    const share = 0.3 + (0.4 * frame) / FRAMES;
    await site.page.mouse.move(x + width * share, y + height * share);
    await costs.evaluate(({ request }) => new Promise(request));
  }
  return costs.evaluate(({ found, request }) => {
    window.requestAnimationFrame = request;
    return found.sort((a, b) => a - b)[found.length >> 1];
  });
}

/** A frame of Watch, paused and running, once the tree has about so many nodes. */
async function treeFrameMs(site: Site, nodes: number) {
  let step = nodes;
  for (;;) {
    // The slider reaches only as far as the search has run.
    await expect(async () => {
      await site.control("Step").fill(String(step));
      expect(await site.read("Step")).toBe(String(step));
    }).toPass();
    await expect(site.summary).toHaveText(new RegExp(`^Step ${step.toLocaleString("en")}\\.`));
    const grown = Number((await site.read("Nodes"))!.replaceAll(",", ""));
    if (grown >= nodes) break;
    step = Math.ceil((step * nodes) / grown);
  }
  const paused = await frameMs(site);
  await site.click("Run");
  const running = await frameMs(site);
  await site.click("Pause");
  return { paused, running };
}

test("frame cost", async ({ site, page }) => {
  await site.click("Solve");
  await expect(site.summary).toHaveText(/^OK/);
  await site.click("By hand");
  await frameMs(site); // Lets the browser optimise the code.
  const frames: Record<string, number> = { "8×8": await frameMs(site) };

  await site.click("Draw", "Gallery", "One too many");
  await site.go("Learn", "Watch");
  await site.press("]", "]"); // Ten steps a second.
  await treeFrameMs(site, 1000); // Lets the browser optimise the code.
  const trees = {
    "100": await treeFrameMs(site, 100),
    "100,000": await treeFrameMs(site, 100_000),
  };

  await site.go("Solve");
  const real = existsSync(REAL_FILE);
  const large = real ? "the real 1000×1000" : "a made-up 1000×1000";
  await site.open({
    "input.txt": real ? readFileSync(REAL_FILE) : inputFile("DFS", 19_000, wood(1000, 25)),
  });
  await expect(site.summary).toHaveText(/^OK .*19,?000/);
  await site.click("By hand");
  frames[large] = await frameMs(site);
  await site.press(..."+++++++");
  frames[`${large}, zoomed to its most shapes`] = await frameMs(site);

  const fetched = await page.evaluate(() =>
    performance.getEntriesByType("resource").map((entry) => entry.name),
  );
  const addresses = fetched.filter((address) => address.startsWith("http"));
  const files = new Set([
    "index.html",
    ...addresses.map((address) => new URL(address).pathname.split("/").pop()),
  ]);
  writeFileSync("build/page-figures.json", JSON.stringify({ frames, trees, files: [...files] }));
});
