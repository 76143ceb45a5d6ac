// The module draws larger text by itself. This keeps the HTML to the same scale, and the choice
// from visit to visit.

import type { Surface } from "./surface.ts";

const KEY = "sightline.text-size";

export class TextSize {
  private percent: number;
  private zoom = 1;

  constructor(private readonly app: Surface) {
    try {
      app.setTextPercent(Number(localStorage.getItem(KEY)));
    } catch {
      // The Library has said that storage is blocked.
    }
    this.percent = app.textPercent();
  }

  /** After a frame, which may have changed it. */
  follow(): void {
    if (this.zoom !== this.app.zoom()) {
      this.zoom = this.app.zoom();
      document.documentElement.style.setProperty("--zoom", String(this.zoom));
    }
    if (this.percent === this.app.textPercent()) return;
    this.percent = this.app.textPercent();
    try {
      localStorage.setItem(KEY, String(this.percent));
    } catch {
      // It lasts for this visit.
    }
  }
}
