// The drawing side of the page's module, as web/bindings/surface.cpp defines it. Places are in CSS
// pixels from the window's top left.

/** What can happen to an element of the mirror, in the order of web/ui/toolkit/mirror.hpp. */
export const MIRROR_EVENTS = ["press", "edit", "focus", "leave", "scroll", "touch"] as const;
export type MirrorEvent = (typeof MIRROR_EVENTS)[number];

export interface Surface {
  applyTheme(dark: boolean): void;
  forgetContext(): void;
  point(x: number, y: number, touch: boolean): void;
  leave(): void;
  button(index: number, down: boolean): void;
  /** Ends a press without pressing anything. */
  abandonPress(): void;
  wheel(notches: number): void;
  pinch(x: number, y: number, movedX: number, movedY: number, spread: number): void;
  modifiers(control: boolean, shift: boolean): void;
  /** `name` is the DOM's, such as "ArrowUp" or "z". Returns whether ImGui knows the key. */
  key(name: string, down: boolean): boolean;
  type(text: string): void;
  shortcutsOn(): boolean;
  setShortcuts(on: boolean): void;
  textPercent(): number;
  /** Ignores a size that the page does not offer. */
  setTextPercent(percent: number): void;
  /** CSS pixels to one of the mirror's. */
  zoom(): number;
  /** Releases every key and button, as the window will not hear of it. */
  blur(): void;
  inputPending(): boolean;
  /** The elements of the last frame. */
  mirror(): string;
  report(key: number, event: number, value: string): void;
}
