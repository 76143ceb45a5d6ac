// Decides when the page is drawn: after something has happened, and otherwise not at all.

import * as dom from "./dom.ts";
import { printScreenUnlessSheet } from "./exports.ts";
import { keepingFocus } from "./focus.ts";
import { keyOf, updateMirror } from "./mirror.ts";
import type { AppModule, Page } from "./modules.ts";
import { coverWith, uncover } from "./notices.ts";
import { MIRROR_EVENTS, type MirrorEvent } from "./surface.ts";
import { TextSize } from "./text_size.ts";

/** ImGui may take this many frames to settle a layout. */
const SETTLING_FRAMES = 3;

const PROGRESS_MS = 300;

export class Frames {
  /**
   * How many batches of files are being read. Meanwhile a screen reader is told "Opening", and not
   * the old result.
   */
  filesBeingRead = 0;
  /** How many ImGui frames the next paint runs, so that the layout settles. */
  private owed = 0;
  private requested = false;
  mirroring = false;
  private contextLost = false;
  private saveTimer: number | undefined;
  private frameTimer: number | undefined;
  private progressTimer: number | undefined;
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
    printScreenUnlessSheet(() => {
      app.applyTheme(false);
      page.frame(true);
    }, applyTheme);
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

  /** Asks for a frame after this delay. Any frame that is drawn sooner cancels the request. */
  requestAfter(milliseconds: number): void {
    clearTimeout(this.frameTimer);
    this.frameTimer = window.setTimeout(() => this.schedule(), milliseconds);
  }

  /**
   * Asks for a frame, but updates the screen reader's summary at once, since a hidden tab gets no
   * frames.
   */
  changed(): void {
    this.publish();
    this.request();
  }

  /**
   * As `changed`, for news that may come in a rush, such as a program's cases. It paints a few times a
   * second, which leaves the processor to the work.
   */
  progressed(): void {
    this.publish();
    this.progressTimer ??= window.setTimeout(() => {
      this.progressTimer = undefined;
      this.request();
    }, PROGRESS_MS);
  }

  /** Tells a widget, by the next frame, what has happened to its element. */
  note(element: Element, event: MirrorEvent, value = ""): void {
    this.app.report(keyOf(element) ?? 0, MIRROR_EVENTS.indexOf(event), value);
    this.request();
  }

  /** Tells a widget what has happened to its element, and has it act on that at once. */
  report(element: Element, event: MirrorEvent, value = ""): void {
    this.note(element, event, value);
    this.digest();
  }

  /**
   * Runs ImGui on the pending input at once, inside the DOM event that brought it. Only there will
   * every browser open a file picker, write to the clipboard or show a phone's keyboard.
   */
  digest(): void {
    // Updating the HTML over the canvas can itself fire events, which must wait for the next frame.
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

  /**
   * Saves at once, so that other tabs hear of a change. But it waits if saving would otherwise take
   * over a tenth of the page's time.
   */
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
      event.preventDefault(); // Asks the browser to restore the WebGL context.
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
