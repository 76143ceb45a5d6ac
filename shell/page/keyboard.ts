// Keys, and text by way of a hidden field: only a real field gets accents, other scripts, pasted
// text and a phone's keyboard.

import * as dom from "./dom.ts";
import type { Frames } from "./frames.ts";
import type { AppModule } from "./modules.ts";
import { dismiss } from "./notices.ts";

/** With Ctrl, these letters are the page's; the rest stay the browser's. */
const SHORTCUTS = "zyos";
const SHORTCUTS_IN_TEXT = "zyacx";
/** Kept in the field so that a phone's Backspace, which sends no key, has something to delete. */
const PADDING = " ".repeat(64);

export function listenToKeyboard(app: AppModule, frames: Frames): void {
  let known = PADDING;

  function tap(name: string): void {
    app.key(name, true);
    app.key(name, false);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const typing = event.target === dom.typing;
    const character = [...event.key].length === 1;
    // AltGr, which types characters, looks like Ctrl and Alt together.
    const control = (event.ctrlKey || event.metaKey) && !event.altKey;
    const name = character ? event.key.toLowerCase() : event.key;
    app.modifiers(control, event.shiftKey);
    if (event.isComposing || (event.altKey && !character)) return;
    if (character && control && !(typing ? SHORTCUTS_IN_TEXT : SHORTCUTS).includes(name)) return;
    if (character && !control && typing) return;

    if (name === "Escape") dismiss();
    if (character && !control && name !== " ") {
      app.type(name);
      if (event.altKey) return frames.digest();
    } else if (name === " ") {
      app.key(name, true); // The one key that is held, to drag.
    } else if (app.key(name, true)) {
      app.key(name, false); // The browser repeats keys, so ImGui needs no frames to do it.
    } else {
      return;
    }
    event.preventDefault();
    frames.digest();
  }

  function onKeyUp(event: KeyboardEvent): void {
    app.modifiers(event.ctrlKey || event.metaKey, event.shiftKey);
    if (event.key === " ") app.key(" ", false);
    if (app.inputPending()) frames.digest();
  }

  /** Phones rewrite whole words as they go, so this sends whatever changed. */
  function onInput(): void {
    const [before, after] = [[...known], [...dom.typing.value]];
    let same = 0;
    while (same < before.length && before[same] === after[same]) ++same;
    app.modifiers(false, false);
    before.slice(same).forEach(() => tap("Backspace"));
    app.type(after.slice(same).join(""));
    known = dom.typing.value;
    frames.digest();
  }

  frames.afterFrame = () => {
    const mode = app.textWanted();
    const typing = document.activeElement === dom.typing;
    if (mode && !typing) {
      dom.typing.inputMode = mode;
      dom.typing.value = known = PADDING;
      dom.typing.focus({ preventScroll: true });
    } else if (!mode && typing) {
      dom.canvas.focus();
    }
  };
  dom.typing.addEventListener("input", onInput);
  addEventListener("blur", () => {
    app.blur();
    frames.request();
  });
  handlers = { keydown: onKeyDown, keyup: onKeyUp };
}

let handlers: Partial<Record<string, (event: KeyboardEvent) => void>> = {};

// These come before GLFW's listeners and stop them, or it would swallow Tab and Backspace in the
// page's HTML too.
for (const type of ["keydown", "keyup", "keypress"] as const) {
  const onKey = (event: KeyboardEvent) => {
    event.stopImmediatePropagation();
    const ours = [dom.canvas, dom.typing, document.body].includes(event.target as HTMLElement);
    if (ours) handlers[type]?.(event);
  };
  addEventListener(type, onKey, true);
}
