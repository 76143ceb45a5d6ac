// The C++ draws larger text by itself. This file keeps the HTML to the same scale, and remembers
// the chosen size from visit to visit.

import type { Surface } from "./surface.ts";

const KEY = "sightline.text-size";

export class TextSize {
  private percent: number;
  private zoom = 1;

  constructor(private readonly app: Surface) {
    try {
      app.setTextPercent(Number(localStorage.getItem(KEY)));
    } catch {
      // Storage is blocked. `Store` warns the user of that, so nothing is said here.
    }
    this.percent = app.textPercent();
  }

  /**
   * Scales the HTML and stores the text size. Call it after each frame, which may have changed the
   * size.
   */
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
      // Storage is blocked or full, so the size lasts only for this visit.
    }
  }
}
