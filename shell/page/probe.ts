// With ?test in its address, the page says where its widgets are, for browser tests to click.

import type { Frames } from "./frames.ts";
import type { AppModule, Box, Widget } from "./modules.ts";

export interface Probe {
  widgets(): Widget[];
  text(): string;
  frames(): { painted: number; paintingMs: number; idle: boolean };
}

declare global {
  interface Window {
    sightline: Probe;
  }
}

export function offerProbe(app: AppModule, frames: Frames): void {
  if (!new URLSearchParams(location.search).has("test")) return;
  const inPixels = (box: Box) => box.map((edge) => edge * frames.zoom) as Box;
  app.enableProbe();
  window.sightline = {
    widgets: () =>
      app.probedWidgets().map((w) => ({ ...w, box: inPixels(w.box), clip: inPixels(w.clip) })),
    text: () => app.probedText(),
    frames: () => ({ painted: frames.painted, paintingMs: frames.paintingMs, idle: frames.idle }),
  };
}
