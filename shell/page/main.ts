// Loads the page's WebAssembly module, and wires it to the browser.

import createApp from "built/app.mjs";
import { loadAsset } from "./assets.ts";
import { listenToControls } from "./controls.ts";
import { runsOurWebAssembly, TOO_OLD } from "./browser.ts";
import * as dom from "./dom.ts";
import { copyEmbed, EMBEDDED, fallBackOnSingleFile, NO_STORAGE, openInNewTab } from "./embed.ts";
import { copy, download, downloadPng, print, share } from "./exports.ts";
import { Frames } from "./frames.ts";
import { addToHistory, arrivingLink, forgetLink } from "./history.ts";
import { listenForImports, reloadIntoUpdate } from "./imports.ts";
import { listenToKeyboard } from "./keyboard.ts";
import { instantiate, type Page } from "./modules.ts";
import { coverWith, dismiss, notify } from "./notices.ts";
import { keepForOffline, reloadIfStale } from "./offline.ts";
import { listenToPointer } from "./pointer.ts";
import { Python } from "./python/python.ts";
import { showGuide, showLicences } from "./reader.ts";
import { ignoreStraySecondPresses } from "./second_press.ts";
import {
  firstReleaseText,
  freshKey,
  isNewTab,
  recallPlace,
  rememberPlace,
  Store,
} from "./storage.ts";
import { Workers } from "./workers.ts";

const NO_WEBGL =
  "Sightline needs WebGL 2, which this browser does not have or has turned off. " +
  "Try a current Firefox, Chrome, Edge or Safari, with graphics acceleration on.";

const DATES = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

async function start(): Promise<void> {
  if (!runsOurWebAssembly()) return coverWith(TOO_OLD);
  // GLFW later gets the WebGL context that is made here, so these attributes count and GLFW's do
  // not.
  const attributes = { alpha: false, antialias: false, depth: false, stencil: false };
  if (!dom.canvas.getContext("webgl2", attributes)) return coverWith(NO_WEBGL);

  const [store, code, regularFont, boldFont] = await Promise.all([
    EMBEDDED ? undefined : Store.open(),
    loadAsset("app.wasm").then((wasm) => WebAssembly.compile(wasm)),
    loadAsset("regular.ttf"),
    loadAsset("bold.ttf"),
  ]);
  // The notices are HTML, and need the font too.
  document.fonts.add(new FontFace("Sightline Sans", regularFont));
  const { module: app } = await instantiate(createApp, code, dom.canvas);

  let runsProgram = false;
  const workers = new Workers({
    reported(job, report, last) {
      page.jobReported(job, report, last);
      if (runsProgram) frames.progressed();
      else frames.changed();
    },
    failed(job, reason) {
      page.jobFailed(job, reason);
      frames.changed();
    },
  });
  const python = new Python((percent) => {
    page.pythonProgressed(percent);
    frames.progressed();
  });
  // On a reload, `document.hidden` turns true too late for a game's clock to be saved, so
  // "pagehide" counts as hidden too.
  let leaving = false;
  addEventListener("pagehide", () => (leaving = true));
  addEventListener("pageshow", () => (leaving = false));
  const page: Page = new app.Page({
    notify,
    dismiss,
    download,
    downloadPng,
    showLicences,
    showGuide,
    print,
    copyEmbed: (fragment, title) => void copyEmbed(fragment, title),
    embedded: EMBEDDED,
    openInNewTab,
    dateText: (milliseconds) => DATES.format(Math.min(milliseconds, Date.now())),
    readStore: () => store?.read() ?? { added: [], removed: [] },
    writeStore: (key, bytes) => store?.write(key, bytes),
    recallPlace,
    rememberPlace(place) {
      rememberPlace(place);
      if (!arrivingLink()) forgetLink();
    },
    isNewTab,
    addToHistory,
    firstReleaseText,
    freshKey,
    copy: (text, what) => void copy(text, what),
    share(fragment, what) {
      // The link is shared after this frame and after a save, since a later save would clear it
      // from the address bar.
      queueMicrotask(() => {
        page.save();
        void share(fragment, what);
      });
    },
    addressOf: (fragment) => new URL(`#${fragment}`, location.href.split(/[?#]/)[0]).href,
    hidden: () => document.hidden || leaving,
    drawAfter: (milliseconds) => frames.requestAfter(milliseconds),
    prefersStillness: () => matchMedia("(prefers-reduced-motion: reduce)").matches,
    chooseFiles: () => dom.filePicker.click(),
    startJob: (job, kind, request) => workers.start(job, kind, request),
    tellJob: (job, message) => workers.tell(job, message),
    cancelJob: (job) => workers.cancel(job),
    preparePython() {
      runsProgram = true;
      python.prepare();
    },
    runPython(files, main, typed, seconds) {
      void python
        .run({ files, main, typed, seconds })
        .then(
          (result) => page.pythonEnded(result),
          (error: Error) => page.pythonFailed(error.message),
        )
        .then(() => frames.progressed());
    },
    stopPython() {
      runsProgram = false;
      python.stop();
    },
    ...(EMBEDDED && NO_STORAGE),
  });
  if (!page.start(regularFont, boldFont)) return coverWith(NO_WEBGL);
  if (EMBEDDED && !page.follow(location.hash.slice(1))) {
    return coverWith("This puzzle's address is damaged, or needs a newer version of Sightline.");
  }

  const frames = new Frames(app, page);
  ignoreStraySecondPresses();
  listenToControls(frames);
  listenToPointer(app, frames);
  listenToKeyboard(app, frames);
  document.documentElement.toggleAttribute("data-embedded", EMBEDDED);
  if (!store) return void addEventListener("hashchange", () => location.reload());
  store.onNews = () => {
    page.refresh();
    frames.changed();
  };
  listenForImports(app, page, frames);
  void workers.prepare();
  keepForOffline(reloadIntoUpdate);
}

addEventListener("error", (event) => {
  if (!String(event.error).match(/RuntimeError|WebAssembly/)) return;
  coverWith(
    "Sightline has stopped, perhaps for lack of memory. Reload to go on from your saved work.",
  );
});

start().catch((error: unknown) => {
  coverWith(`Sightline could not start. Check the connection and reload. (${String(error)})`);
  if (EMBEDDED) fallBackOnSingleFile();
  void reloadIfStale();
});
