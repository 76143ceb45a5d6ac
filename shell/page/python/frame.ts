// The script of the sandboxed frame. It starts the worker, and connects it to the page.

import type { Started } from "./protocol.ts";

/** Held here so that the browser does not collect it. */
let worker: Worker | undefined;

onmessage = ({ source, data, ports: [page] }: MessageEvent<string>): void => {
  if (source !== parent || !page || worker) return;
  const fail = (reason: string): void =>
    page.postMessage({ ready: false, reason } satisfies Started);
  try {
    // Pyodide needs a module worker, which a frame with no origin can start from a data: address.
    worker = new Worker(`data:text/javascript,${encodeURIComponent(data)}`, { type: "module" });
    worker.onerror = (event): void => fail(event.message);
    // The worker speaks once its script has loaded. Until then the port stays here, for `fail`.
    worker.onmessage = (): void => {
      worker!.onmessage = worker!.onerror = null;
      worker!.postMessage(null, [page]);
    };
  } catch (error) {
    fail(String(error));
  }
};
