// The ways that work reaches the page: the file picker, drop, paste, links, and Back and Forward.

import * as dom from "./dom.ts";
import { openDialog } from "./focus.ts";
import type { Frames } from "./frames.ts";
import { arrivingLink, forgetLink, onBackOrForward } from "./history.ts";
import type { AppModule, Page } from "./modules.ts";
import { dismiss } from "./notices.ts";

/** A link alone, or one of ours among other text, as Share result gives it. */
const PASTED_LINK = /^\s*(?:https?|file):\S*#(\S+)\s*$|(?:https?|file):\S*#(v\d+\.\w+\.\S+)/;

let refusedLink = "";

/**
 * Reloads into the new release. A link that this release refused goes back in the address bar,
 * since the new one may be able to open it.
 */
export function reloadIntoUpdate(): void {
  if (refusedLink) history.replaceState(null, "", `#${refusedLink}`);
  location.reload();
}

export function listenForImports(app: AppModule, page: Page, frames: Frames): void {
  async function read(file: File) {
    const largest = file.name.endsWith(".sightline") ? app.largestLibrary : app.largestFile;
    if (file.size > largest) {
      const most = largest / 2 ** 20;
      throw new Error(`${file.name}: the file is too large; expected at most ${most} MB`);
    }
    const content = await file.arrayBuffer().catch(() => {
      throw new Error(`${file.name}: cannot be read; expected a text file, not a folder`);
    });
    return { name: file.name, content: new Uint8Array(content) };
  }

  async function open(files: File[]): Promise<void> {
    if (files.length === 0) return;
    ++frames.filesBeingRead;
    frames.changed();
    const results = await Promise.allSettled(files.map(read));
    --frames.filesBeingRead;
    for (const result of results) {
      if (result.status === "fulfilled") page.addFile(result.value.name, result.value.content);
      else page.addUnread((result.reason as Error).message);
    }
    dismiss();
    page.openFiles();
    page.save();
    frames.changed();
  }

  function follow(fragment: string): void {
    if (!fragment) return;
    dismiss();
    refusedLink = page.follow(fragment) ? "" : fragment;
    page.save();
    forgetLink();
    frames.changed();
  }

  function receive(data: DataTransfer | null): void {
    if (!data) return;
    const text = data.getData("text/plain");
    const [, alone, amongText] = PASTED_LINK.exec(text) ?? [];
    const link = alone ?? amongText;
    if (data.files.length > 0) void open([...data.files]);
    else if (link) follow(link);
    else if (text.trim()) void open([new File([text], "pasted text")]);
  }

  dom.filePicker.addEventListener("change", () => {
    const files = [...(dom.filePicker.files ?? [])];
    dom.filePicker.value = ""; // Or choosing the same file again would do nothing.
    void open(files);
  });
  addEventListener("paste", (event) => {
    if (!(event.target instanceof HTMLInputElement)) receive(event.clipboardData);
  });
  for (const type of ["dragover", "dragleave", "drop"] as const) {
    const onDrag = (event: DragEvent) => {
      event.preventDefault();
      // Or GLFW would get the drop, and look for a file system that the page does not have.
      event.stopPropagation();
      document.body.classList.toggle("dropping", type === "dragover");
      if (type === "drop") receive(event.dataTransfer);
    };
    addEventListener(type, onDrag, true);
  }
  addEventListener("hashchange", () => follow(arrivingLink()));
  onBackOrForward((screen) => {
    dismiss();
    dom.reader.close();
    if (openDialog()) for (const down of [true, false]) app.key("Escape", down);
    frames.digest();
    page.returnTo(screen);
    frames.changed();
  });

  follow(arrivingLink());
  // Opens any files that were chosen while the page was loading.
  void open([...(dom.filePicker.files ?? [])]);
}
