// The browser keeps the keyboard's focus. This file only sees to it that the focus is not lost when
// the mirror, the unseen HTML over the canvas, changes.

import * as dom from "./dom.ts";

const TAB_STOP = ":is(button, input, [tabindex]):not([tabindex='-1'])";

/**
 * For each open dialog, and each control that has asked for the focus: the element that had the
 * focus before.
 */
const openers = new Map<Element, HTMLElement | undefined>();

/** Whether the user last pressed a key, and not the screen or a mouse button. */
let atKeyboard = false;
addEventListener("keydown", () => (atKeyboard = true), true);
addEventListener("pointerdown", () => (atKeyboard = false), true);

export function tabStops(within: Element): HTMLElement[] {
  return [...within.querySelectorAll<HTMLElement>(TAB_STOP)];
}

export function openDialog(): HTMLElement | null {
  return dom.mirror.querySelector(":scope > [role=dialog]:last-child");
}

/**
 * Runs `change`, which returns whether it changed the HTML over the canvas, and then puts the focus
 * back where it belongs.
 */
export function keepingFocus(change: () => boolean): void {
  const active = document.activeElement;
  const had = active instanceof HTMLElement && dom.mirror.contains(active) ? active : undefined;
  const grid = had?.closest("[role=grid]");
  const place = had?.getBoundingClientRect();
  const landmark = had?.closest("main, [role=main]");
  const hadBoard = dom.mirror.querySelector("[role=grid]") !== null;
  if (!change()) return;

  const dialog = openDialog();
  for (const layer of dom.mirror.children) shut(layer as HTMLElement, !!dialog && layer !== dialog);
  dom.mirror.querySelectorAll<HTMLElement>("[data-scroll]").forEach(letKeysScroll);

  let target = grid?.isConnected ? tabStops(grid)[0] : had;
  for (const [closed, opener] of [...openers].reverse()) {
    if (closed.isConnected) continue;
    openers.delete(closed);
    if (!target?.isConnected) target = opener;
  }
  if (dialog && !openers.has(dialog)) {
    openers.set(dialog, target);
    target = tabStops(dialog)[0];
  }
  if (place && !target?.isConnected) {
    // A board that has just appeared is what the user asked for.
    const newBoard = hadBoard ? null : dom.mirror.querySelector("[role=grid]");
    const within = dialog ?? newBoard ?? (landmark?.isConnected ? landmark : dom.mirror);
    target = nearest(place, tabStops(within));
  }

  const asked = dom.mirror.querySelector<HTMLElement>("[data-wants-focus]");
  if (asked) openers.set(asked, target);
  if (asked instanceof HTMLInputElement) asked.select();
  // Only someone at a keyboard needs to see the focus. For a finger, the board must stay in view.
  const next = asked ?? target;
  if (next !== document.activeElement) next?.focus({ preventScroll: !(asked && atKeyboard) });
}

/**
 * The control nearest to `place`, to take the focus from one that has gone, as Pause does from Run.
 */
function nearest(place: DOMRect, controls: HTMLElement[]): HTMLElement | undefined {
  const distance = (control: Element) => {
    const { x, y } = control.getBoundingClientRect();
    return Math.hypot(x - place.x, y - place.y);
  };
  return controls.sort((a, b) => distance(a) - distance(b))[0];
}

function shut(layer: HTMLElement, behindDialog: boolean): void {
  layer.inert = behindDialog;
  if (behindDialog) layer.setAttribute("aria-hidden", "true");
  else layer.removeAttribute("aria-hidden");
}

/** Lets a scrolling panel take the focus if it holds no control, so that the keys can scroll it. */
function letKeysScroll(panel: HTMLElement): void {
  if (!panel.querySelector(TAB_STOP)) panel.tabIndex = 0;
  else if (panel !== document.activeElement) panel.removeAttribute("tabindex");
}
