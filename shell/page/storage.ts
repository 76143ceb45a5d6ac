// Work kept between visits. Storage may be full or forbidden, and the page must work without it.

import { notify } from "./notices.ts";

const PREFIX = "sightline.";
let warned = false;

export function load(key: string): string | null {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

export function store(key: string, text: string): void {
  try {
    localStorage.setItem(PREFIX + key, text);
  } catch (error) {
    if (warned) return;
    warned = true;
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    notify(
      "warning",
      `This browser's storage is ${full ? "full" : "blocked"}, so your work will not survive ` +
        "a reload. Use Save or Share to keep it.",
    );
  }
}
