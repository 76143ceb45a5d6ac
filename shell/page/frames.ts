// Draws when something has happened, and otherwise not at all.

import * as dom from "./dom.ts";
import type { AppModule, Page } from "./modules.ts";
import { coverWith, uncover } from "./notices.ts";

/** ImGui may take this many frames to settle a layout. */
const SETTLING_FRAMES = 3;
const SAVE_AFTER_MS = 250;
/** A window larger than this, in CSS pixels, shows the same page enlarged. */
const FULL_SIZE = { width: 1680, height: 940 };

export class Frames {
  painted = 0;
  /** The time spent in painted frames, for the benchmark. */
  paintingMs = 0;
  /** CSS pixels to one of ImGui's units. */
  zoom = 1;
  afterFrame: () => void = () => {};
  /** While files are being read, the last result is no longer the current one. */
  filesBeingRead = 0;
  private owed = 0;
  private requested = false;
  private contextLost = false;
  private saveTimer: number | undefined;

  constructor(
    private readonly app: AppModule,
    private readonly page: Page,
  ) {
    const dark = matchMedia("(prefers-color-scheme: dark)");
    const applyTheme = () => {
      app.applyTheme(dark.matches);
      this.request();
    };
    dark.addEventListener("change", applyTheme);
    applyTheme();
    addEventListener("resize", () => this.resize());
    this.resize();
    this.watchDensity();
    this.watchContext();
    addEventListener("pagehide", () => page.save());
    document.addEventListener("visibilitychange", () => page.save());
  }

  get idle(): boolean {
    return !this.requested;
  }

  request(): void {
    this.owed = SETTLING_FRAMES;
    this.schedule();
  }

  /** For news that must reach the summary even in a hidden tab, which gets no frames. */
  changed(): void {
    this.publish();
    this.request();
  }

  /**
   * Digests input inside its own DOM event. Only there will every browser open a file picker,
   * write to the clipboard or show a phone's keyboard.
   */
  digest(): void {
    if (this.contextLost) return;
    do this.page.frame(false);
    while (this.app.inputPending());
    this.page.frame(false);
    this.afterFrame();
    this.changed();
  }

  private schedule(): void {
    if (this.requested || this.contextLost) return;
    this.requested = true;
    requestAnimationFrame(() => {
      this.requested = false;
      if (!this.contextLost) this.paint();
    });
  }

  private paint(): void {
    const start = performance.now();
    for (; this.owed > 1; --this.owed) this.page.frame(false);
    const wantsMore = this.page.frame(true);
    this.paintingMs += performance.now() - start;
    ++this.painted;
    dom.canvas.style.cursor = this.app.cursor();
    this.afterFrame();
    this.publish();
    if (wantsMore) this.schedule();
    if (document.body.dataset.ready === undefined) {
      uncover();
      document.body.dataset.ready = "";
    }
  }

  private publish(): void {
    const summary = this.filesBeingRead > 0 ? "Opening" : this.page.summary();
    if (dom.summary.textContent !== summary) dom.summary.textContent = summary;
    this.saveTimer ??= window.setTimeout(() => {
      this.saveTimer = undefined;
      this.page.save();
    }, SAVE_AFTER_MS);
  }

  private resize(): void {
    const { clientWidth: width, clientHeight: height } = document.documentElement;
    const room = Math.min(width / FULL_SIZE.width, height / FULL_SIZE.height);
    this.zoom = Math.max(1, Math.floor(room * 4) / 4);
    document.documentElement.style.setProperty("--zoom", String(this.zoom));
    this.page.resize(width, height, this.zoom);
    this.request();
  }

  private watchDensity(): void {
    const onChange = () => {
      this.resize();
      this.watchDensity();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", onChange, {
      once: true,
    });
  }

  private watchContext(): void {
    dom.canvas.addEventListener("webglcontextlost", (event) => {
      event.preventDefault(); // Asks the browser to restore it.
      this.contextLost = true;
      this.page.save();
      this.app.forgetContext();
      coverWith(
        "The browser has paused this page's graphics. Your work is still here. " +
          "If the board does not come back, reload the page.",
      );
    });
    dom.canvas.addEventListener("webglcontextrestored", () => {
      this.contextLost = false;
      uncover();
      this.changed();
    });
  }
}
