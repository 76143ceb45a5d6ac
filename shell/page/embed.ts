// The page in a frame of another site, where `?embed` leaves only the board. There it keeps
// nothing, so the visitor's own Library stays as it is, and blocked storage does not matter.

import { IS_SINGLE_FILE } from "./assets.ts";
import { download, toClipboard } from "./exports.ts";
import type { Host } from "./modules.ts";
import { notify } from "./notices.ts";

export const EMBEDDED = new URLSearchParams(location.search).has("embed");

const HOME = location.href.split(/[?#]/)[0]!;

export const NO_STORAGE: Partial<Host> = {
  recallPlace: () => "",
  rememberPlace: () => {},
  isNewTab: () => true,
  addToHistory: () => {},
  firstReleaseText: () => "",
};

export async function copyEmbed(fragment: string, title: string): Promise<void> {
  if (location.protocol === "file:") {
    return notify("warning", "Another site cannot show a page on your disk. Put it on a web host.");
  }
  const frame = Object.assign(document.createElement("iframe"), {
    src: `${HOME}?embed#${fragment}`,
    title: `${title} puzzle`,
    width: "480",
    height: "580",
  });
  frame.setAttribute("loading", "lazy");
  frame.setAttribute("style", "max-width: 100%; border: 1px solid #8884; box-sizing: border-box");
  if (await toClipboard(frame.outerHTML)) notify("good", "Embed code copied.");
  else download("embed.html", new Blob([frame.outerHTML]));
}

export function openInNewTab(fragment: string): void {
  open(`${HOME}#${fragment}`, "_blank", "noopener");
}

/**
 * Switches to sightline.html, which holds every file, if the page is in a sandboxed frame. Such a
 * frame has no origin, so the server may refuse it the site's other files.
 */
export function fallBackOnSingleFile(): void {
  if (origin !== "null" || IS_SINGLE_FILE) return;
  location.replace(`sightline.html${location.search}${location.hash}`);
}
