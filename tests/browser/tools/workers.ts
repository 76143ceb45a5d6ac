// Measures what tests/bench/workers.py reports, and writes it to build/worker-figures.json.

import type { Browser } from "@playwright/test";
import { readFileSync, writeFileSync } from "node:fs";
import { Site, test } from "../support/site.ts";

const TURNS = Number(process.env.SIGHTLINE_TURNS ?? 3);

/** Gets a job ready, and names the button that starts it and the summary that ends it. */
type Job = (site: Site) => Promise<[button: string, end: string]>;

const maximise =
  (name: string): Job =>
  async (site) => {
    await site.open({ "input.txt": readFileSync(`tests/frontier/${name}.txt`) });
    await site.press("Escape");
    return ["How many fit?", "Exactly"];
  };

const JOBS: Record<string, Job> = {
  "How many fit? n030-t10": maximise("n030-t10"),
  "How many fit? n025-t10": maximise("n025-t10"),
  "How many fit? n030-t20": maximise("n030-t20"),
  "Race, a textbook sweep to n = 18": async (site) => {
    await site.go("Learn", "Race", "Sweep n");
    await site.fill("Largest n", 18);
    return ["Start the sweep", "Swept"];
  },
};

async function seconds(browser: Browser, job: Job, cores: number): Promise<number> {
  const page = await browser.newPage();
  await page.addInitScript((value) => {
    Object.defineProperty(navigator, "hardwareConcurrency", { value });
  }, cores);
  const site = await new Site(page).visit();
  const [button, end] = await job(site);
  // Timed in the page, with no polling to take a core's time.
  const taken = await site.control(button).evaluate(
    (control: HTMLElement, last) =>
      new Promise<number>((resolve, reject) => {
        const summary = document.querySelector("#summary")!;
        const start = performance.now();
        control.click();
        new MutationObserver(() => {
          const text = summary.textContent;
          if (text.includes(last)) resolve((performance.now() - start) / 1000);
          else if (text !== "Searching") reject(new Error(text));
        }).observe(summary, { childList: true });
      }),
    end,
  );
  await page.close();
  return taken;
}

test("workers", async ({ browser }) => {
  const figures: Record<string, number[][]> = {};
  for (const [name, job] of Object.entries(JOBS)) {
    const turns: number[][] = (figures[name] = []);
    // The two sides take turns, so that a busy spell of the machine does not fall on one alone.
    while (turns.length < TURNS) {
      turns.push([await seconds(browser, job, 1), await seconds(browser, job, 2)]);
    }
  }
  writeFileSync("build/worker-figures.json", JSON.stringify(figures));
});
