// Messages in HTML: they can be selected, read aloud, and shown when the canvas cannot be.

import * as dom from "./dom.ts";
import { openDialog, tabStops } from "./focus.ts";
import type { Tone } from "./modules.ts";

const PASSING_NOTICE_MS = 4000;
let timer: number | undefined;

export interface Action {
  label: string;
  act: () => void;
}

/**
 * Shows a message over the page. A good or neutral one goes away by itself, unless it has an
 * `action`.
 */
export function notify(tone: Tone, message: string, action?: Action): void {
  dom.noticeAction.hidden = !action;
  dom.noticeAction.textContent = action?.label ?? "";
  dom.noticeAction.onclick = action?.act ?? null;
  dom.notice.dataset.tone = tone;
  dom.noticeText.textContent = message;
  dom.notice.hidden = false;
  clearTimeout(timer);
  if (action) return;
  if (tone === "good" || tone === "neutral") timer = window.setTimeout(dismiss, PASSING_NOTICE_MS);
}

export function dismiss(): void {
  dom.notice.hidden = true;
}

/** Puts a message in place of the whole page. */
export function coverWith(message: string): void {
  dom.cover.dataset.stopped = "";
  dom.cover.hidden = false;
  dom.coverText.textContent = dom.summary.textContent = message;
}

export function uncover(): void {
  dom.cover.hidden = true;
}

dom.noticeClose.addEventListener("click", () => {
  dismiss();
  tabStops(openDialog() ?? dom.mirror)[0]?.focus();
});
