// Draws when something has happened, and otherwise not at all.

import * as dom from "./dom.ts";
import { keepingFocus } from "./focus.ts";
import { keyOf, updateMirror } from "./mirror.ts";
import type { AppModule, Page } from "./modules.ts";
import { coverWith, uncover } from "./notices.ts";
import { MIRROR_EVENTS, type MirrorEvent } from "./surface.ts";
import { TextSize } from "./text_size.ts";

/** ImGui may take this many frames to settle a layout. */
const SETTLING_FRAMES = 3;

export class Frames {
  /** While files are being read, the last result is no longer the current one. */
  filesBeingRead = 0;
  private owed = 0;
  private requested = false;
  mirroring = false;
  private contextLost = false;
  private saveTimer: number | undefined;
  private frameTimer: number | undefined;
  private nextSaveAt = 0;
  private readonly textSize: TextSize;

  constructor(
    private readonly app: AppModule,
    private readonly page: Page,
  ) {
    this.textSize = new TextSize(app);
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
    document.addEventListener("visibilitychange", () => {
      page.save();
      this.request(); // A game's clock has stopped, or goes on.
    });
  }

  request(): void {
    this.owed = SETTLING_FRAMES;
    this.schedule();
  }

  /** Any frame before then cancels it. */
  requestAfter(milliseconds: number): void {
    clearTimeout(this.frameTimer);
    this.frameTimer = window.setTimeout(() => this.schedule(), milliseconds);
  }

  /** For news that must reach the summary even in a hidden tab, which gets no frames. */
  changed(): void {
    this.publish();
    this.request();
  }

  /** Tells a widget, by the next frame, what has happened to its element. */
  note(element: Element, event: MirrorEvent, value = ""): void {
    this.app.report(keyOf(element) ?? 0, MIRROR_EVENTS.indexOf(event), value);
    this.request();
  }

  /** The same, at once. */
  report(element: Element, event: MirrorEvent, value = ""): void {
    this.note(element, event, value);
    this.digest();
  }

  /**
   * Digests input inside its own DOM event. Only there will every browser open a file picker,
   * write to the clipboard or show a phone's keyboard.
   */
  digest(): void {
    // A change in the mirror can itself fire events, which must wait.
    if (this.contextLost || this.mirroring) return this.request();
    do this.page.frame(false);
    while (this.app.inputPending());
    for (let frame = 0; frame < SETTLING_FRAMES; ++frame) this.page.frame(false);
    this.mirror();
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
    for (; this.owed > 1; --this.owed) this.page.frame(false);
    clearTimeout(this.frameTimer);
    const wantsMore = this.page.frame(true);
    this.mirror();
    this.publish();
    if (wantsMore) this.schedule();
    if (document.body.dataset.ready === undefined) {
      uncover();
      document.body.dataset.ready = "";
    }
  }

  private mirror(): void {
    this.textSize.follow();
    this.mirroring = true;
    keepingFocus(() => updateMirror(this.app.mirror()));
    this.mirroring = false;
  }

  private publish(): void {
    const summary = this.filesBeingRead > 0 ? "Opening" : this.page.summary();
    if (dom.summary.textContent !== summary) dom.summary.textContent = summary;
    this.saveSoon();
  }

  /** At once, so that other tabs hear of it, unless saving would take over a tenth of the time. */
  private saveSoon(): void {
    clearTimeout(this.saveTimer);
    const start = performance.now();
    if (start < this.nextSaveAt) {
      this.saveTimer = window.setTimeout(() => this.saveSoon(), this.nextSaveAt - start);
      return;
    }
    this.page.save();
    this.nextSaveAt = start + 10 * (performance.now() - start);
  }

  private resize(): void {
    const { clientWidth: width, clientHeight: height } = document.documentElement;
    this.page.resize(width, height);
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
