// Mouse, pen and fingers. Controls are pressed by clicks on the unseen HTML over the canvas. ImGui
// hears of the pointer only for the board, its scroll bars, and whatever lights up under the mouse.

import * as dom from "./dom.ts";
import { openDialog } from "./focus.ts";
import type { Frames } from "./frames.ts";
import type { Surface } from "./surface.ts";

/**
 * ImGui's number for each mouse button. The DOM counts left, middle, right; ImGui counts left,
 * right, middle.
 */
const BUTTONS = [0, 2, 1];
/** A wheel event of this many pixels counts as one notch of a mouse wheel. */
const PIXELS_PER_NOTCH = 100;
/** A finger that has moved less than this many pixels may still be tapping. */
const SLOP = 10;

interface Point {
  x: number;
  y: number;
}

const placeOf = (event: MouseEvent): Point => ({ x: event.clientX, y: event.clientY });

function boardUnder({ target }: Event): HTMLElement | null {
  return target instanceof Element ? target.closest("[role=grid]") : null;
}

function spanOf(fingers: Map<number, Point>): Point & { length: number } {
  const [a, b] = [...fingers.values()] as [Point, Point];
  const length = Math.max(Math.hypot(a.x - b.x, a.y - b.y), 1);
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, length };
}

export function listenToPointer(app: Surface, frames: Frames): void {
  listenToMouse(app, frames);
  listenToFingers(app, frames);

  let lastDown: EventTarget | null = null;
  addEventListener("pointerdown", (event) => (lastDown = event.target));
  dom.mirror.addEventListener("click", (event) => {
    const target = event.target as Element;
    // A screen reader or a script may click without any pointer.
    if (target.getAttribute("role") === "gridcell" && (event.detail === 0 || !lastDown)) {
      frames.report(target, "press");
    } else if (target === dom.mirror && lastDown === target && openDialog()) {
      for (const down of [true, false]) app.key("Escape", down);
      frames.digest();
    }
    lastDown = null;
  });
  dom.mirror.addEventListener("contextmenu", (event) => {
    if (boardUnder(event)) event.preventDefault();
  });
}

function listenToMouse(app: Surface, frames: Frames): void {
  function point(event: MouseEvent): void {
    app.modifiers(event.ctrlKey || event.metaKey, event.shiftKey);
    app.point(event.clientX, event.clientY, false);
  }

  function press(event: MouseEvent): void {
    if (event.target === dom.mirror) return;
    // The middle button pans the board, so the browser must not scroll with it.
    if (event.button === 1 && boardUnder(event)) event.preventDefault();
    point(event);
    app.button(BUTTONS[event.button] ?? 0, true);
    frames.digest();
  }

  // A mouse's press is taken from "mousedown", since only that tells whether it is half of a double
  // click. A finger or a pen makes one too, but not before it has been lifted.
  let device = "mouse";
  addEventListener("pointerdown", (event) => (device = event.pointerType), true);
  dom.mirror.addEventListener("mousedown", (event) => {
    if (device !== "touch" && device !== "pen") press(event);
  });
  dom.mirror.addEventListener("pointerdown", (event) => {
    if (device === "pen") press(event);
  });
  addEventListener("pointermove", (event) => {
    if (event.pointerType === "touch") return;
    point(event);
    frames.request();
  });
  for (const type of ["pointerup", "pointercancel"] as const) {
    addEventListener(type, (event) => {
      if (event.pointerType === "touch") return;
      // Buttons that are held together get only one "pointerup" between them, so all are released.
      for (const button of BUTTONS) app.button(button, false);
      frames.digest();
    });
  }
  dom.mirror.addEventListener("pointerleave", (event) => {
    if (event.pointerType === "touch" || event.buttons !== 0) return;
    app.leave();
    frames.request();
  });

  // A touchpad's pinch comes as Ctrl and the wheel, in small steps, and zooms the board. Ctrl with
  // a real wheel is left to the browser's own zoom.
  const onWheel = (event: WheelEvent) => {
    const board = boardUnder(event);
    const inPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
    const notches = -event.deltaY / (inPixels ? PIXELS_PER_NOTCH : 3);
    const ours = event.ctrlKey ? Math.abs(notches) < 0.5 : board?.dataset.drag !== "sideways";
    if (!board || !ours) return;
    event.preventDefault();
    point(event);
    app.wheel(notches);
    frames.request();
  };
  dom.mirror.addEventListener("wheel", onWheel, { passive: false });
}

/** A finger on the board changes nothing until it is known to be neither a swipe nor a pinch. */
function listenToFingers(app: Surface, frames: Frames): void {
  const fingers = new Map<number, Point>();
  let gesture: "tap" | "stroke" | "pinch" | "none" = "none";
  let start: Point = { x: 0, y: 0 };
  let onlySideways = false;

  function press(down: boolean): void {
    if (down) app.point(start.x, start.y, true);
    app.button(0, down);
    frames.digest();
    if (!down) app.leave();
  }

  function abandon(next: typeof gesture): void {
    gesture = next;
    app.abandonPress();
    frames.digest();
  }

  dom.mirror.addEventListener("pointerdown", (event) => {
    const board = boardUnder(event);
    if (event.isPrimary) gesture = "none";
    if (event.pointerType !== "touch") return;
    app.point(event.clientX, event.clientY, true); // So that the page says "tap", not "click".
    app.leave();
    if (!board) return;
    fingers.set(event.pointerId, placeOf(event));
    if (fingers.size > 1) return abandon("pinch");
    gesture = "tap";
    start = placeOf(event);
    onlySideways = board.dataset.drag === "sideways";
  });

  addEventListener("pointermove", (event) => {
    if (!fingers.has(event.pointerId)) return;
    const from = fingers.size > 1 && spanOf(fingers);
    fingers.set(event.pointerId, placeOf(event));
    const [across, along] = [Math.abs(event.clientX - start.x), Math.abs(event.clientY - start.y)];
    if (gesture === "tap" && Math.hypot(across, along) > SLOP) {
      gesture = onlySideways && across < 2 * along ? "none" : "stroke";
      if (gesture === "stroke") press(true);
    }
    if (gesture === "stroke") app.point(event.clientX, event.clientY, true);
    if (from) {
      const to = spanOf(fingers);
      app.pinch(to.x, to.y, to.x - from.x, to.y - from.y, to.length / from.length);
    }
    frames.request();
  });

  addEventListener("pointerup", (event) => {
    if (fingers.delete(event.pointerId) && gesture === "stroke") press(false);
  });
  addEventListener("pointercancel", (event) => {
    if (fingers.delete(event.pointerId)) abandon("none");
  });
  // A tap is taken from the browser's "click", which leaves out such touches as the one that stops
  // a scroll.
  dom.mirror.addEventListener("click", (event) => {
    if (gesture === "tap" && event.detail > 0) [true, false].forEach(press);
    gesture = "none";
  });
  // During a pinch, Safari must be stopped from scrolling the page with two fingers that move up or
  // down.
  const keepPinch = (event: TouchEvent) => gesture === "pinch" && event.preventDefault();
  dom.mirror.addEventListener("touchmove", keepPinch, { passive: false });
}
