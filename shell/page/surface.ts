// The drawing side of the page's module, as web/bindings/surface.cpp defines it. Places are in CSS
// pixels from the window's top left.

/**
 * What can happen to an HTML element over the canvas, in the order of `Event` in
 * web/ui/toolkit/mirror.hpp.
 */
export const MIRROR_EVENTS = ["press", "edit", "focus", "leave", "scroll", "touch"] as const;
export type MirrorEvent = (typeof MIRROR_EVENTS)[number];

export interface Surface {
  applyTheme(dark: boolean): void;
  forgetContext(): void;
  point(x: number, y: number, touch: boolean): void;
  leave(): void;
  button(index: number, down: boolean): void;
  /** Ends a finger's press so that it has no effect, as when it turns into a pinch. */
  abandonPress(): void;
  wheel(notches: number): void;
  pinch(x: number, y: number, movedX: number, movedY: number, spread: number): void;
  modifiers(control: boolean, shift: boolean): void;
  /**
   * Presses or releases a key. `name` is the DOM's, such as "ArrowUp" or "z". Returns whether ImGui
   * knows the key.
   */
  key(name: string, down: boolean): boolean;
  type(text: string): void;
  shortcutsOn(): boolean;
  setShortcuts(on: boolean): void;
  textPercent(): number;
  /** Sets the size of text. It ignores a size that the page does not offer. */
  setTextPercent(percent: number): void;
  /** How many CSS pixels one of ImGui's units takes. It is over 1 when the text is enlarged. */
  zoom(): number;
  /**
   * Releases every key and button, for when the window loses the focus and will not hear them go
   * up.
   */
  blur(): void;
  inputPending(): boolean;
  /**
   * The HTML elements for the last frame, as `updateMirror` reads them. Empty if nothing has
   * changed.
   */
  mirror(): string;
  report(key: number, event: number, value: string): void;
}
