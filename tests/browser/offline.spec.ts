import type { Page } from "@playwright/test";
import { buildNextRelease, filesIn, Host, releaseOf, type Files } from "./support/host.ts";
import { inputFile } from "./support/nurseries.ts";
import { expect, Site, test } from "./support/site.ts";

let first: Files;
let next: Files;
let host: Host;
let address: string;

test.describe.configure({ mode: "default" }); // In one worker, which builds the next release once.

test.beforeAll(() => {
  first = filesIn("build/site");
  next = buildNextRelease(test.info().outputPath("next"));
  expect(releaseOf(next)).not.toBe(releaseOf(first));
});

test.beforeEach(async () => {
  host = new Host(first);
  address = await host.start();
});

test.afterEach(() => host.stop());

async function expectWorking(site: Site, files: Files) {
  await expect(site.page.locator("html")).toHaveAttribute("data-build", releaseOf(files));
  await site.drop({ "input.txt": inputFile("DFS", 1, ["00", "00"]) });
  await expect(site.summary).toHaveText(/^OK/);
}

/** Asks for an update, and returns how the new service worker ends up. */
function update(page: Page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing!;
    while (!["activated", "redundant"].includes(worker.state)) {
      await new Promise((changed) => (worker.onstatechange = changed));
    }
    return worker.state;
  });
}

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("the app installs, works offline, and takes an update whole", async ({ page, context }) => {
    const old = await new Site(page).visit(address);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const tools = await context.newCDPSession(page);
    const { installabilityErrors } = await tools.send("Page.getInstallabilityErrors");
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
    expect((await tools.send("Page.getAppManifest")).url).toBe(`${address}manifest.json`);

    // Uploads caught halfway: a file is still the old one, or is cut short.
    for (const [name, content] of [
      ["solver.wasm", first["solver.wasm"]!],
      ["app.wasm", next["app.wasm"]!.subarray(0, 5000)],
      ["index.html", first["index.html"]!],
      ["index.html", next["index.html"]!.subarray(0, 5000)],
    ] as const) {
      host.files = { ...next, [name]: content };
      expect(await update(page), name).toBe("redundant");
    }
    host.down = true;
    await tools.send("Network.clearBrowserCache");
    await old.reload();

    host.down = false;
    host.files = next;
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await expect(old.notice).toHaveText("A new version of Sightline is ready.");
    host.down = true;
    await tools.send("Network.clearBrowserCache");
    const fresh = await new Site(await context.newPage()).visit(`${address}index.html?from=mail`);
    await expectWorking(fresh, next);
    await fresh.page.close();

    // The old tab starts its first worker, and asks for a file that it has not needed before.
    await expectWorking(old, first);
    await old.click("Help", "Licences");
    await expect(page.locator("#reader")).toContainText("Dear ImGui");
    await old.press("Escape");
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await page.getByRole("button", { name: "Reload" }).click();
    await expect(page.locator("html")).toHaveAttribute("data-build", releaseOf(next));
    await expect
      .poll(() => page.evaluate(() => caches.keys()))
      .toEqual([`sightline ${address} ${releaseOf(next)}`]);
  });
});

test("a page from a stale HTTP cache takes no file of the next release", async ({ page }) => {
  const site = await new Site(page).visit(address);
  await page.goto("about:blank");
  host.files = next;
  await expectWorking(await site.visit(address), next);
});
