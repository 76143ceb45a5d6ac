// The dialog for long texts: the guides and the licences. They are fetched only when asked for.

import { loadAsset } from "./assets.ts";
import * as dom from "./dom.ts";
import { notify } from "./notices.ts";

function show(title: string, asset: string, fill: (text: string) => void): void {
  loadAsset(asset).then(
    (bytes) => {
      dom.reader.ariaLabel = title;
      fill(new TextDecoder().decode(bytes));
      if (!dom.reader.open) dom.reader.showModal();
      dom.reader.scrollTop = 0;
    },
    () => notify("bad", `The ${title.toLowerCase()} could not be loaded.`),
  );
}

export function showLicences(): void {
  show("Licences", "licences.txt", (text) => {
    dom.readerText.replaceChildren(
      Object.assign(document.createElement("pre"), { textContent: text }),
    );
  });
}

/** Shows a guide that build.mjs has made from docs/guides, by its file's name without the ending. */
export function showGuide(name: string): void {
  show("Guide", "guides.json", (text) => {
    dom.readerText.innerHTML = (JSON.parse(text) as Record<string, string>)[name] ?? "";
  });
}

dom.readerText.addEventListener("click", (event) => {
  const guide = (event.target as Element).closest<HTMLElement>("[data-guide]")?.dataset.guide;
  if (guide) showGuide(guide);
});
