// Drives the page as a person does, with the real mouse, keys and fingers, and finds its controls as
// a screen reader does, by role and name.

import { test as base, expect, type FileChooser, type Page } from "@playwright/test";
import { readFile } from "node:fs/promises";

export interface Point {
  x: number;
  y: number;
}

/** Row and column, from 1. */
export type Square = [number, number];

export type Place = "Play" | "Solve" | "Learn" | "Contest";

/** Runs in the page. See `Site.read`. */
function readValue(name: string): string | undefined {
  const all = (selector: string) => [
    ...document.querySelectorAll<HTMLElement>(`#mirror ${selector}`),
  ];
  const cells = (wanted: (cell: Element) => unknown) =>
    all("[role=gridcell]")
      .filter(wanted)
      .map((cell) => `(${cell.parentElement!.ariaRowIndex},${cell.ariaColIndex})`)
      .join("");
  if (/^(tree|lizard|ship)s$/.test(name)) return cells((cell) => `${cell.ariaLabel}s` === name);
  const mark = {
    faults: "fault",
    crosses: "cross",
    "safe cells": "safe",
    "tongue tips": "tongue tip",
  }[name];
  if (mark) return cells((cell) => cell.getAttribute("aria-description")?.includes(mark));
  if (name === "shown step") return all("[aria-label=Step]")[0]?.ariaValueText?.split(" ")[0];
  if (name === "place") return all("[aria-current=page]")[0]?.textContent;
  if (name === "verdict") return all("[aria-label=Verdict] h2")[0]?.textContent;

  const control = all(":is(button:not([role=link]), input)").findLast(
    (c) => (c.ariaLabel ?? c.textContent) === name,
  );
  if (control instanceof HTMLInputElement) return control.value;
  const state = control?.ariaPressed ?? control?.ariaChecked;
  if (state) return state === "true" ? "on" : "off";
  if (control) return control.getAttribute("aria-description") ?? "";
  const table = all("[role=table]").find((found) => found.ariaLabel === name);
  if (table) return String(Number(table.ariaRowCount) - 1);
  const figure = all("p").find((line) => line.textContent.startsWith(`${name}: `));
  const group = all("[role=group]").find((found) => found.ariaLabel === name);
  return figure?.textContent.slice(name.length + 2) ?? group?.textContent;
}

/** A stored place: the example nursery in Draw, and the sample contest in Judge. */
const AT_THE_EXAMPLES = "v1.place.AAIAD2V4YW1wbGUgbnVyc2VyeQAAD2V4YW1wbGUgY29udGVzdAOC0T6o";

export class Site {
  readonly summary;
  readonly notice;

  constructor(readonly page: Page) {
    this.summary = page.locator("#summary");
    this.notice = page.locator("#notice-text");
  }

  /** As one who has opened the two examples before, which is where most tests start. */
  async visit(link = "") {
    await this.page.addInitScript(
      ({ place, host }) => {
        try {
          if (location.host !== host) return;
          if (localStorage.length === 0) localStorage.setItem("sightline.place", place);
        } catch {
          // Some tests block the storage.
        }
      },
      { place: AT_THE_EXAMPLES, host: new URL(link, process.env.SIGHTLINE_URL).host },
    );
    return this.arrive(link);
  }

  /** `link` is a whole address, or only what follows the site's. */
  async arrive(link = "") {
    const address = new URL(link, process.env.SIGHTLINE_URL);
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

  /** Cuts the network once the site is kept. Needs `test.use({ serviceWorkers: "allow" })`. */
  async goOffline() {
    await this.page.waitForFunction(() => navigator.serviceWorker.controller);
    await this.page.context().setOffline(true);
  }

  /** Waits until the page has drawn what it knows now. */
  async drawn() {
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
  }

  /** The last of that name, of those that no dialog covers. */
  control(name: string) {
    return (["button", "switch", "spinbutton", "textbox", "slider"] as const)
      .map((role) => this.page.locator("#mirror").getByRole(role, { name, exact: true }))
      .reduce((either, or) => either.or(or))
      .last();
  }

  /** The row of a table that holds this text. */
  row(text: string | RegExp) {
    return this.page.getByRole("table").getByRole("row").filter({ hasText: text });
  }

  /**
   * A field's text, "on" or "off", a figure's value, a group's text, a table's number of rows,
   * the "place", the "verdict" or the "shown step".
   * "trees", "lizards", "ships", "faults", "crosses", "safe cells" and "tongue tips" list cells: "(1,2)(3,4)".
   */
  async read(name: string) {
    await this.drawn();
    return this.page.evaluate(readValue, name);
  }

  /** For `await site.value("Size").toBe("8")`. */
  value(name: string) {
    return expect.poll(() => this.read(name), { message: name, intervals: [50] });
  }

  /** All the text on the canvas, a line to each piece, for `await site.text().toContain("...")`. */
  text() {
    const lines = () =>
      [...document.querySelectorAll("#mirror :not([role=gridcell])")]
        .flatMap((part) => [part.firstChild?.nodeValue, part.getAttribute("aria-description")])
        .filter(Boolean)
        .join("\n");
    return expect.poll(() => this.page.evaluate(lines), { intervals: [50] });
  }

  /** The middle of a control, once it has been scrolled into view. */
  async reach(name: string): Promise<Point> {
    await this.control(name).scrollIntoViewIfNeeded();
    return this.middleOf(name);
  }

  async middleOf(name: string): Promise<Point> {
    const { x, y, width, height } = (await this.control(name).boundingBox())!;
    return { x: x + width / 2, y: y + height / 2 };
  }

  async click(...names: string[]) {
    for (const name of names) await this.control(name).click();
  }

  /** Goes to a place, and then clicks these controls. */
  async go(place: Place, ...names: string[]) {
    await this.page.getByRole("link", { name: place, exact: true }).click();
    await this.click(...names);
  }

  async tap(name: string) {
    await this.control(name).tap();
  }

  /** Replaces what a text or number field holds. */
  async fill(name: string, text: string | number) {
    await this.control(name).fill(String(text));
    await this.page.keyboard.press("Enter");
    await this.control(name).blur();
  }

  async press(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** The middle of a cell, which need not be in the mirror or in view. */
  async square([row, column]: Square): Promise<Point> {
    await this.drawn();
    return this.page.locator("[role=grid] > [role=row]:first-child").evaluate(
      (first, wanted) => {
        const { x, y, width } = first.getBoundingClientRect();
        const side = width / first.childElementCount;
        return {
          x: x + (wanted.column - Number(first.firstElementChild!.ariaColIndex) + 0.5) * side,
          y: y + (wanted.row - Number(first.ariaRowIndex) + 0.5) * side,
        };
      },
      { row, column },
    );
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
    await this.choose(await picker, files);
  }

  async choose(picker: FileChooser, files: Record<string, string | Buffer>) {
    const chosen = Object.entries(files).map(([name, content]) => ({
      name,
      mimeType: "text/plain",
      buffer: Buffer.from(content),
    }));
    await picker.setFiles(chosen);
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

  /** Clicks the controls in turn, and returns the download that the last one starts. */
  download(...names: string[]) {
    return this.downloadedBy(() => this.click(...names));
  }

  async downloadedBy(act: () => Promise<void>) {
    const started = this.page.waitForEvent("download");
    await act();
    const download = await started;
    const bytes = await readFile(await download.path());
    return { name: download.suggestedFilename(), bytes, text: bytes.toString() };
  }

  /** Clicks Share, or another control that shares, and returns the link. */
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
