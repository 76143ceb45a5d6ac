// The ways that work leaves the page: downloads, paper, the clipboard and links.

import * as dom from "./dom.ts";
import { showLink } from "./history.ts";
import type { Bytes } from "./modules.ts";
import { notify } from "./notices.ts";

/** Many chat and mail programs cut a link at about this many characters. */
const LONG_LINK = 8000;

export function download(name: string, content: Bytes | Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function downloadPng(name: string, width: number, rgba: Bytes): void {
  const image = new ImageData(new Uint8ClampedArray(rgba.buffer), width);
  const canvas = document.createElement("canvas");
  canvas.width = image.width;
  canvas.height = image.height;
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  canvas.toBlob((png) => (png ? download(name, png) : notify("bad", "The picture is too large.")));
}

/**
 * Opens the print dialog for `html`, which the browser prints in place of the page until the user
 * next presses on the page.
 */
export function print(html: string): void {
  dom.sheet.innerHTML = html;
  document.documentElement.dataset.sheet = "";
  // The sheet is put away at the next press, and not on "afterprint", which a phone sends before it
  // has laid out the pages.
  const putAway = () => delete document.documentElement.dataset.sheet;
  addEventListener("pointerdown", putAway, { once: true });
  // `window.print` blocks, so the page is drawn first.
  requestAnimationFrame(() => setTimeout(() => window.print()));
}

/**
 * Makes the browser's own Print give the screen as it is, since a WebGL canvas prints black. `paint`
 * must draw the canvas in light colours, and `restore` in the user's own.
 */
export function printScreenUnlessSheet(paint: () => void, restore: () => void): void {
  addEventListener("beforeprint", () => {
    if (document.documentElement.dataset.sheet !== undefined) return;
    paint();
    const picture = document.createElement("canvas");
    picture.width = dom.canvas.width;
    picture.height = dom.canvas.height;
    picture.getContext("2d")?.drawImage(dom.canvas, 0, 0);
    dom.sheet.replaceChildren(picture);
    restore();
  });
}

export async function toClipboard(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

export async function copy(text: string, what: string): Promise<void> {
  if (await toClipboard(text)) notify("good", `${what} copied.`);
  else notify("warning", "The browser does not allow copying here. Use Save instead.");
}

export async function share(fragment: string, what: string): Promise<void> {
  showLink(fragment);
  const link = location.href;
  if (!(await toClipboard(link))) {
    notify("neutral", `${what} is in the address bar, ready to copy.`);
  } else if (link.length > LONG_LINK) {
    notify("warning", `${what} copied. It is long enough to be cut in a message: a file is safer.`);
  } else {
    notify("good", `${what} copied.`);
  }
}
