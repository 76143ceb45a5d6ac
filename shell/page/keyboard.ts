// The keys that the browser does not see to: shortcuts, the board's keys, and arrows in a table.

import * as dom from "./dom.ts";
import { EMBEDDED } from "./embed.ts";
import { openDialog, tabStops } from "./focus.ts";
import type { Frames } from "./frames.ts";
import { resetField } from "./mirror.ts";
import { dismiss } from "./notices.ts";
import type { Surface } from "./surface.ts";

/** The page handles Ctrl with these letters, and leaves the other letters to the browser. */
const SHORTCUTS = "zyos";
const SHORTCUTS_IN_TEXT = "os";
const SHORTCUTS_KEY = "sightline.shortcuts";
const BOARD_KEYS = /^(Arrow.*|Page.*|Home|End|Enter| )$/;

/**
 * Takes Tab from a dialog's last control round to its first, and Shift+Tab the other way. Returns
 * whether it did.
 */
function wrapTab(event: KeyboardEvent): boolean {
  const dialog = openDialog();
  const stops = dialog ? tabStops(dialog) : [];
  if (event.shiftKey) stops.reverse();
  if (event.target !== stops.at(-1)) return false;
  stops[0]?.focus();
  return true;
}

/**
 * The nearest node of a drawn tree in the direction of the arrow `key`. Left and right stay in the
 * row.
 */
function nodeBeside(key: string, from: Element, tree: Element): HTMLElement | undefined {
  const here = from.getBoundingClientRect();
  const ways = [...tree.querySelectorAll("button")].map((node) => {
    const { x, y } = node.getBoundingClientRect();
    return { node, across: x - here.x, down: Math.round(y - here.y) };
  });
  const sign = key === "ArrowUp" || key === "ArrowLeft" ? -1 : 1;
  const upright = key === "ArrowUp" || key === "ArrowDown";
  return ways
    .filter(({ across, down }) => (upright ? down * sign > 0 : down === 0 && across * sign > 0))
    .sort((a, b) => sign * (a.down - b.down) || Math.abs(a.across) - Math.abs(b.across))[0]?.node;
}

/** Arrows move about a table or a tree. Outside those and dialogs, an arrow goes to the board. */
function followArrow(key: string, target: Element): boolean {
  const tree = target.closest("[data-tree]");
  if (tree) {
    nodeBeside(key, target, tree)?.focus();
    return true;
  }
  const row = target.closest("[role=rowgroup] > [role=row]");
  if (row) {
    const next = { ArrowUp: row.previousElementSibling, ArrowDown: row.nextElementSibling }[key];
    next?.querySelector("button")?.focus();
    return true;
  }
  if (openDialog() || target.matches("input, [data-scroll]")) return false;
  dom.mirror.querySelector<HTMLElement>("[role=gridcell][tabindex='0']")?.focus();
  return true;
}

/**
 * Keeps the "Single-key shortcuts" switch in Help from visit to visit, where the browser allows it.
 */
function rememberShortcuts(app: Surface): void {
  try {
    const storage = localStorage;
    let on = storage.getItem(SHORTCUTS_KEY) !== "off";
    app.setShortcuts(on);
    addEventListener("click", () => {
      if (on === app.shortcutsOn()) return;
      on = !on;
      storage.setItem(SHORTCUTS_KEY, on ? "on" : "off");
    });
  } catch {
    // Storage is blocked. `Store` warns the user of that, so nothing is said here.
  }
}

export function listenToKeyboard(app: Surface, frames: Frames): void {
  if (!EMBEDDED) rememberShortcuts(app);

  /**
   * Sends ImGui a key's press and release together, since the browser does the repeating. Only
   * Space stays down, for dragging. Returns whether ImGui knows the key.
   */
  function send(name: string): boolean {
    if (!app.key(name, true)) return false;
    if (name !== " ") app.key(name, false);
    frames.digest();
    return true;
  }

  let entered: Element | undefined;

  /** Whether Enter is being held, and the focus has moved on from what it first pressed. */
  function isStrayEnter(event: KeyboardEvent, target: Element): boolean {
    if (event.key !== "Enter") return false;
    if (!event.repeat) entered = target;
    return target !== entered;
  }

  /** Acts on a key. Returns whether the page used it, so that the browser should not. */
  function handle(event: KeyboardEvent, target: Element): boolean {
    const { key } = event;
    const field = target.matches("input:not([type=range])") ? (target as HTMLInputElement) : null;
    const character = [...key].length === 1 && key !== " ";
    // AltGr, which types characters, looks like Ctrl and Alt together.
    const control = (event.ctrlKey || event.metaKey) && !event.altKey;
    app.modifiers(control, event.shiftKey);
    if (event.isComposing || (event.altKey && !character)) return false;
    if (character && control) {
      const letter = key.toLowerCase();
      return (field ? SHORTCUTS_IN_TEXT : SHORTCUTS).includes(letter) && send(letter);
    }
    if (isStrayEnter(event, target)) return true;
    if (key === "Tab") return wrapTab(event);
    if (key === "Escape" && field && field.value !== field.defaultValue) {
      resetField(field);
      return true;
    }
    if (key === "Escape") {
      dismiss();
      return send(key);
    }
    if (key === "Enter" && field?.type === "text") {
      frames.report(field, "press");
      return true;
    }
    if (field) return false;
    if (target.getAttribute("role") === "gridcell" && BOARD_KEYS.test(key)) return send(key);
    if (key.startsWith("Arrow")) return followArrow(key, target);
    if (!character) return false;
    app.type(key.toLowerCase());
    frames.digest();
    return !event.altKey;
  }

  handlers = {
    keydown(event) {
      if (handle(event, event.target as Element)) event.preventDefault();
    },
    keyup(event) {
      app.modifiers(event.ctrlKey || event.metaKey, event.shiftKey);
      if (event.key === " ") app.key(" ", false);
      if (app.inputPending()) frames.digest();
    },
  };
  addEventListener("blur", () => {
    app.blur();
    frames.request();
  });
}

let handlers: Partial<Record<string, (event: KeyboardEvent) => void>> = {};

// These listeners come before GLFW's and stop them, or GLFW would swallow Tab and Backspace.
for (const type of ["keydown", "keyup", "keypress"] as const) {
  const onKey = (event: KeyboardEvent) => {
    event.stopImmediatePropagation();
    if (!dom.reader.open) handlers[type]?.(event);
  };
  addEventListener(type, onKey, true);
}
