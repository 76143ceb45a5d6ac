// The focus is the browser's. This only sees to it that a change in the mirror never loses it.

import * as dom from "./dom.ts";

const TAB_STOP = ":is(button, input, [tabindex]):not([tabindex='-1'])";

/** What had the focus before each open dialog, or field that has asked for it. */
const openers = new Map<Element, HTMLElement | undefined>();

export function tabStops(within: Element): HTMLElement[] {
  return [...within.querySelectorAll<HTMLElement>(TAB_STOP)];
}

export function openDialog(): HTMLElement | null {
  return dom.mirror.querySelector(":scope > [role=dialog]:last-child");
}

/** Runs `change`, which returns whether it changed the mirror, and then mends the focus. */
export function keepingFocus(change: () => boolean): void {
  const active = document.activeElement;
  const had = active instanceof HTMLElement && dom.mirror.contains(active) ? active : undefined;
  const grid = had?.closest("[role=grid]");
  const place = had?.getBoundingClientRect();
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
  if (place && !target?.isConnected) target = nearest(place, tabStops(dialog ?? dom.mirror));

  const asked = dom.mirror.querySelector<HTMLElement>("[data-wants-focus]");
  if (asked) openers.set(asked, target);
  if (asked instanceof HTMLInputElement) asked.select();
  (asked ?? target)?.focus({ preventScroll: !asked });
}

/** Such as Pause, where Run has been. */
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

/** A panel with nothing but text has to take the focus itself. */
function letKeysScroll(panel: HTMLElement): void {
  if (!panel.querySelector(TAB_STOP)) panel.tabIndex = 0;
  else if (panel !== document.activeElement) panel.removeAttribute("tabindex");
}
