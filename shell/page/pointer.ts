// Mouse, pen and fingers.

import { canvas } from "./dom.ts";
import type { Frames } from "./frames.ts";
import type { AppModule } from "./modules.ts";

/** The DOM counts left, middle, right; ImGui counts left, right, middle. */
const BUTTONS = [0, 2, 1];
const PIXELS_PER_NOTCH = 100;

interface Point {
  x: number;
  y: number;
}

function spanOf(fingers: Map<number, Point>): Point & { length: number } {
  const [a, b] = [...fingers.values()] as [Point, Point];
  const length = Math.max(Math.hypot(a.x - b.x, a.y - b.y), 1);
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, length };
}

export function listenToPointer(app: AppModule, frames: Frames): void {
  const fingers = new Map<number, Point>();
  /** From when a second finger lands until the last one lifts. */
  let pinching = false;

  const placeOf = (event: MouseEvent): Point => ({
    x: event.clientX / frames.zoom,
    y: event.clientY / frames.zoom,
  });

  function point(event: MouseEvent, touch: boolean): void {
    const { x, y } = placeOf(event);
    app.modifiers(event.ctrlKey || event.metaKey, event.shiftKey);
    app.point(x, y, touch);
  }

  function press(event: PointerEvent, down: boolean): void {
    const touch = event.pointerType === "touch";
    point(event, touch); // A finger does not hover first, so its place must come before its press.
    app.button(BUTTONS[event.button] ?? 0, down);
    frames.digest();
    if (touch && !down) app.leave();
  }

  function abandon(): void {
    app.abandonPress();
    frames.digest();
  }

  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    if (event.pointerType === "touch") fingers.set(event.pointerId, placeOf(event));
    pinching ||= fingers.size > 1;
    if (pinching) abandon();
    else press(event, true);
  });

  canvas.addEventListener("pointermove", (event) => {
    if (!pinching) {
      point(event, event.pointerType === "touch");
      if (fingers.has(event.pointerId)) fingers.set(event.pointerId, placeOf(event));
    } else if (fingers.size > 1 && fingers.has(event.pointerId)) {
      const from = spanOf(fingers);
      const to = spanOf(fingers.set(event.pointerId, placeOf(event)));
      app.pinch(to.x, to.y, to.x - from.x, to.y - from.y, to.length / from.length);
    }
    frames.request();
  });

  for (const type of ["pointerup", "pointercancel"] as const) {
    canvas.addEventListener(type, (event) => {
      fingers.delete(event.pointerId);
      if (type === "pointercancel") abandon();
      else if (!pinching) press(event, false);
      // Buttons that were pressed together get one event between them.
      for (const button of BUTTONS) app.button(button, false);
      pinching &&= fingers.size > 0;
    });
  }

  canvas.addEventListener("pointerleave", () => {
    app.leave();
    frames.request();
  });

  const onWheel = (event: WheelEvent) => {
    event.preventDefault();
    const notch = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? PIXELS_PER_NOTCH : 3;
    point(event, false);
    app.wheel(-event.deltaX / notch, -event.deltaY / notch);
    frames.request();
  };
  canvas.addEventListener("wheel", onWheel, { passive: false });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  // The focus is the keyboard's business, and a press would take it from the hidden field.
  canvas.addEventListener("mousedown", (event) => event.preventDefault());
  canvas.addEventListener("pointerdown", () => {
    if (!app.textWanted()) canvas.focus();
  });
}
