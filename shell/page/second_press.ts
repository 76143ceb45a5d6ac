// The first press of a double click or a double tap may close a dialog, delete a row or replace a
// button. The second would then land on whatever has taken its place, so it is ignored. A second
// press on the same button, or on the same board, counts as usual.

import * as dom from "./dom.ts";

/** Two taps are a double tap if they are no further apart than this, in time and on the screen. */
const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PIXELS = 24;

/** The control, the row of a table or the board that a press is on. */
function aimOf({ target }: Event): Element | null {
  const element = target as Element;
  return element.closest("[role=grid], [aria-rowindex][tabindex], button, input");
}

export function ignoreStraySecondPresses(): void {
  let first: { aim: Element | null; time: number; x: number; y: number } | undefined;
  let byTouch = false;
  let stray = false;

  function begin(event: MouseEvent, isSecond: boolean): void {
    const aim = aimOf(event);
    stray = isSecond && (aim === null || aim !== first?.aim);
    // A third press is compared with the first too.
    const kept = stray ? (first?.aim ?? null) : aim;
    first = { aim: kept, time: event.timeStamp, x: event.clientX, y: event.clientY };
  }

  function ignoreIfStray(event: MouseEvent): void {
    // A click that the keyboard or a screen reader makes has no `detail`.
    if (!stray || event.detail === 0) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  // The system tells a double click, by the user's own setting. Not every browser tells a double tap.
  addEventListener(
    "pointerdown",
    (event) => {
      byTouch = event.pointerType === "touch";
      if (!byTouch) return;
      const soon = first !== undefined && event.timeStamp - first.time < DOUBLE_TAP_MS;
      const away = Math.hypot(event.clientX - (first?.x ?? 0), event.clientY - (first?.y ?? 0));
      begin(event, soon && away < DOUBLE_TAP_PIXELS);
    },
    true,
  );
  dom.mirror.addEventListener(
    "mousedown",
    (event) => {
      if (!byTouch) begin(event, event.detail > 1);
      ignoreIfStray(event);
    },
    true,
  );
  dom.mirror.addEventListener("click", ignoreIfStray, true);
}
