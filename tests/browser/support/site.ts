// Drives the page as a person does: with the real mouse, keys and fingers, aimed by the rectangles
// that the page lists in test mode.

import { test as base, expect, type Page } from "@playwright/test";
import { readFile } from "node:fs/promises";
import type { Widget } from "../../../shell/page/modules.ts";
import type {} from "../../../shell/page/probe.ts";

export interface Point {
  x: number;
  y: number;
}

/** Row and column, from 1. */
export type Square = [number, number];

const centreOf = ([left, top, right, bottom]: number[]): Point => ({
  x: (left + right) / 2,
  y: (top + bottom) / 2,
});

export class Site {
  readonly summary;
  readonly notice;

  constructor(readonly page: Page) {
    this.summary = page.locator("#summary");
    this.notice = page.locator("#notice-text");
  }

  /** `link` is a whole address, or only what follows the site's. */
  async visit(link = "") {
    const address = new URL(link, process.env.SIGHTLINE_URL);
    address.search = "test";
    await this.page.goto(address.href);
    await this.ready();
    return this;
  }

  async ready() {
    await this.page.locator("body[data-ready]").waitFor({ state: "attached" });
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  /** Waits until the page has drawn what it knows now. */
  async drawn() {
    await this.page.evaluate(async () => {
      if (!window.sightline.frames().idle) await new Promise(requestAnimationFrame);
    });
  }

  async widgets() {
    await this.drawn();
    return this.page.evaluate(() => window.sightline.widgets());
  }

  /** The last of that name, which is the one in a dialog if one is open. */
  async widget(name: string): Promise<Widget> {
    let found: Widget | undefined;
    const look = async () => (found = (await this.widgets()).findLast((w) => w.name === name));
    await expect.poll(look, { message: `a widget named "${name}"`, intervals: [30] }).toBeDefined();
    return found!;
  }

  /** For `await site.value("Size").toBe("8")`. */
  value(name: string) {
    return expect.poll(async () => (await this.widget(name)).value, { intervals: [50] });
  }

  /** All the text on the canvas, for `await site.text().toContain("...")`. */
  text() {
    return expect.poll(() => this.page.evaluate(() => window.sightline.text()), {
      intervals: [50],
    });
  }

  /** The middle of a widget, once it is enabled and has been scrolled into view. */
  async reach(name: string): Promise<Point> {
    await expect
      .poll(async () => (await this.widget(name)).enabled, { intervals: [30] })
      .toBe(true);
    for (let tries = 0; tries < 40; ++tries) {
      const { box, clip } = await this.widget(name);
      const centre = centreOf(box);
      if (centre.y > clip[1] && centre.y < clip[3]) return centre;
      const bottom = this.page.viewportSize()!.height - 8;
      await this.page.mouse.move(
        centre.x,
        clip[3] > clip[1] ? Math.min(clip[3] - 4, bottom) : bottom,
      );
      await this.page.mouse.wheel(0, centre.y > clip[1] ? 200 : -200);
      await this.page.evaluate(() => new Promise(requestAnimationFrame));
    }
    throw new Error(`"${name}" cannot be scrolled into view`);
  }

  async click(...names: string[]) {
    for (const name of names) {
      const { x, y } = await this.reach(name);
      await this.page.mouse.click(x, y);
    }
  }

  async tap(name: string) {
    const { x, y } = await this.reach(name);
    await this.page.touchscreen.tap(x, y);
  }

  /** Replaces what a text or number field holds. */
  async fill(name: string, text: string | number) {
    await this.click(name);
    await this.page.keyboard.press("Control+a");
    await this.page.keyboard.insertText(String(text));
    await this.page.keyboard.press("Enter");
  }

  async press(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async square([row, column]: Square): Promise<Point> {
    const [left, top, right] = (await this.widget("first square")).box;
    const cell = right - left;
    return { x: left + (column - 0.5) * cell, y: top + (row - 0.5) * cell };
  }

  async clickSquares(...squares: Square[]) {
    for (const square of squares) {
      const { x, y } = await this.square(square);
      await this.page.mouse.click(x, y);
    }
  }

  async drag(from: Point, to: Point, button: "left" | "middle" | "right" = "left") {
    await this.page.mouse.move(from.x, from.y);
    await this.page.mouse.down({ button });
    await this.page.mouse.move(to.x, to.y, { steps: 2 });
    await this.drawn();
    await this.page.mouse.up({ button });
  }

  /** Through the Open button and the browser's file picker. Takes each file's name and content. */
  async open(files: Record<string, string | Buffer>) {
    const picker = this.page.waitForEvent("filechooser");
    await this.click("Open");
    const chosen = Object.entries(files).map(([name, content]) => ({
      name,
      mimeType: "text/plain",
      buffer: Buffer.from(content),
    }));
    await (await picker).setFiles(chosen);
  }

  async drop(files: Record<string, string>) {
    const dataTransfer = await this.page.evaluateHandle((entries) => {
      const data = new DataTransfer();
      for (const [name, text] of entries) data.items.add(new File([text], name));
      return data;
    }, Object.entries(files));
    await this.page.dispatchEvent("#canvas", "drop", { dataTransfer });
  }

  async paste(text: string) {
    await this.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await this.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await this.page.keyboard.press("Control+v");
  }

  /** Clicks the widgets in turn, and returns the download that the last one starts. */
  async download(...names: string[]) {
    const started = this.page.waitForEvent("download");
    await this.click(...names);
    const download = await started;
    const bytes = await readFile(await download.path());
    return { name: download.suggestedFilename(), bytes, text: bytes.toString() };
  }

  /** Clicks Share, or another widget that shares, and returns the link. */
  async share(name = "Share") {
    await this.click(name);
    await this.page.waitForURL(/#./);
    return this.page.url();
  }
}

/** `site` is the page, already loaded. An uncaught error on it fails the test. */
export const test = base.extend<{ site: Site }>({
  site: async ({ page }, use) => {
    const errors: Error[] = [];
    page.on("pageerror", (error) => errors.push(error));
    await use(await new Site(page).visit());
    expect(errors).toEqual([]);
  },
});

export { expect };
