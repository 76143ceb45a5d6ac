// Tells the C++ widgets what happens to their elements in the mirror, the unseen HTML that lies
// over the canvas.

import * as dom from "./dom.ts";
import { tabStops } from "./focus.ts";
import type { Frames } from "./frames.ts";
import { keyOf, noteScroll, resetField } from "./mirror.ts";

/**
 * The button that a click on `target` presses. A click anywhere on a table's row presses that row's
 * button.
 */
function buttonAt(target: Element): HTMLElement | null | undefined {
  return (
    target.closest("button") ?? target.closest("[aria-rowindex][tabindex]")?.querySelector("button")
  );
}

/**
 * The field's number in plain digits, rounded and kept within its range. Nothing if it holds no
 * number.
 */
function numberIn(field: HTMLInputElement): string | undefined {
  if (Number.isNaN(field.valueAsNumber)) return undefined;
  return String(Math.round(Math.min(Math.max(field.valueAsNumber, +field.min), +field.max)));
}

export function listenToControls(frames: Frames): void {
  function listen<Type extends keyof HTMLElementEventMap>(
    type: Type,
    handle: (target: HTMLElement, event: HTMLElementEventMap[Type]) => void,
  ): void {
    dom.mirror.addEventListener(type, (event) => handle(event.target as HTMLElement, event), true);
  }

  listen("click", (target) => {
    const button = buttonAt(target);
    if (!button || button.getAttribute("aria-disabled")) return;
    button.focus({ preventScroll: true }); // Safari does not focus a button that is clicked.
    frames.report(button, "press");
  });

  listen("input", (field) => {
    if (field instanceof HTMLInputElement && field.type !== "number") {
      frames.report(field, "edit", field.value);
    }
  });
  listen("change", (field) => {
    if (!(field instanceof HTMLInputElement) || field.type !== "number") return;
    const digits = numberIn(field);
    if (digits) frames.report(field, "edit", digits);
    resetField(field);
  });

  // A cell's focus is not reported while the page itself is moving it after the board's cursor,
  // since the board knows already.
  listen("focusin", (target) => {
    if (target.getAttribute("role") === "gridcell" && !frames.mirroring) {
      frames.report(target, "focus", target.matches(":focus-visible") ? "visibly" : "");
    } else if (target.getAttribute("role") === "grid") {
      tabStops(target)[0]?.focus({ preventScroll: true });
    } else if (target.getAttribute("role") === "row") {
      buttonAt(target)?.focus({ preventScroll: true });
    } else if (target instanceof HTMLInputElement && target.type === "number") {
      target.select();
    }
  });
  listen("mousedown", (field, event) => {
    if (!field.matches("[type=number]:not(:focus)")) return;
    event.preventDefault(); // Or Safari would put a caret in place of the selection.
    field.focus();
  });
  listen("focusout", (target, { relatedTarget }) => {
    const grid = target.closest("[role=grid]");
    if (!grid || frames.mirroring || grid.contains(relatedTarget as Node | null)) return;
    frames.report(grid, "leave");
  });

  listen("scroll", (panel) => {
    if (keyOf(panel) === undefined || panel instanceof HTMLInputElement) return;
    noteScroll(panel);
    frames.note(panel, "scroll", String(panel.scrollTop));
  });
  listen("pointerdown", (target) => {
    // A scroll event comes a frame late. So any scrolling is reported now, or the press would land
    // on what was here before the scroll.
    for (const panel of dom.mirror.querySelectorAll("[data-scroll]")) {
      if (noteScroll(panel)) frames.report(panel, "scroll", String(panel.scrollTop));
    }
    const control = buttonAt(target) ?? target.closest("input, [role=grid]");
    if (control) frames.note(control, "touch");
  });
}
