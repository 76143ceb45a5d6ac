import { pathToFileURL } from "node:url";
import { inputFile, wood } from "./support/nurseries.ts";
import { expect, Site, test } from "./support/site.ts";

test("the single file solves from disk with no network, and has its licences", async ({
  page,
  context,
}) => {
  await context.setOffline(true);
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  const site = await new Site(page).visit(pathToFileURL("build/site/sightline.html").href);
  await site.click("Solve");
  await expect(site.summary).toHaveText(/^OK/);
  await site.press("7");
  await site.click("Intro");
  await site.drop({ "homework.py": "print(1)" });
  await expect(site.summary).toContainText("single-file copy of Sightline has no Python");
  await site.click("Help", "Licences");
  await expect(page.locator("#reader")).toContainText(/Dear ImGui[^]*IBM Plex Sans/);
  expect(requests.filter((url) => !/^(blob|data):|sightline\.html/.test(url))).toEqual([]);
});

test("the page says that it is loading, and when it cannot", async ({ page }) => {
  const stalled = new Promise<() => Promise<void>>((resolve) => {
    void page.route("**/app.wasm*", (route) => resolve(() => route.abort()));
  });
  await page.goto(process.env.SIGHTLINE_URL!);
  await expect(page.getByText("Loading Sightline")).toBeVisible();
  await (
    await stalled
  )();
  await expect(page.locator("#cover")).toContainText("could not start");
});

test("without WebGL 2 there is a plain message", async ({ page }) => {
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto(process.env.SIGHTLINE_URL!);
  await expect(page.locator("#cover")).toContainText("needs WebGL 2");
  await expect(page.locator("#summary")).toContainText("needs WebGL 2");
});

test("a lost WebGL context comes back with the work in it", async ({ site, page }) => {
  await site.clickSquares([1, 1]);
  await site.drawn();
  const before = await page.screenshot();
  const loss = await page.evaluateHandle(() =>
    document.querySelector("canvas")!.getContext("webgl2")!.getExtension("WEBGL_lose_context")!,
  );
  await loss.evaluate((extension) => extension.loseContext());
  await expect(page.locator("#cover")).toContainText("Your work is still here");
  await loss.evaluate((extension) => extension.restoreContext());
  await expect(page.locator("#cover")).toBeHidden();
  await expect.poll(async () => (await page.screenshot()).equals(before)).toBe(true);
});

test("a worker that runs out of memory gives up, and the next one works", async ({
  site,
  page,
}) => {
  // A device with no memory to spare: the worker's may not grow.
  await page.addInitScript(() => {
    const fault = "WebAssembly.Memory.prototype.grow = () => { throw new RangeError(); };";
    window.Blob = class extends Blob {
      constructor(parts: BlobPart[] = [], options?: BlobPropertyBag) {
        super(options?.type === "text/javascript" ? [fault, ...parts] : parts, options);
      }
    };
  });
  await site.reload();
  await site.drop({ "input.txt": inputFile("DFS", 100_000, wood(1500, 25)) });
  await expect(site.summary).toHaveText(/^FAIL .*Gave up.*ran out of memory/);
  await site.value("Size").toBe("1500");
  await site.click("Gallery", "Two trees", "Solve");
  await expect(site.summary).toHaveText(/^OK/);
});

test("full storage gets a warning, and the work is kept once there is room", async ({
  site,
  page,
}) => {
  const makeRoom = await page.evaluateHandle(() => {
    const put = Object.getOwnPropertyDescriptor(IDBObjectStore.prototype, "put")!;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("The quota is used up", "QuotaExceededError");
    };
    return () => void Object.defineProperty(IDBObjectStore.prototype, "put", put);
  });
  await site.clickSquares([1, 1]);
  await expect(site.notice).toContainText("storage is full");
  await makeRoom.evaluate((restore) => restore());
  await site.go("Contest", "Try it");
  await site.clickSquares([1, 1]);
  await site.reload();
  await site.go("Solve");
  await site.value("trees").toContain("(1,1)");
});

test("blocked storage gets a warning, and the page works", async ({ site, page }) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Access is denied", "SecurityError");
        },
      });
    }
  });
  await site.reload();
  await site.go("Solve", "Draw", "Solve");
  await expect(site.notice).toContainText("storage is blocked");
  await expect(site.summary).toHaveText(/^OK/);
});
