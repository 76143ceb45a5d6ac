// The page's side of the service worker: starts it, and brings in each later release.

import { IS_SINGLE_FILE } from "./assets.ts";
import { notify } from "./notices.ts";
import { fetchPage } from "./release.ts";

const RELEASE = document.documentElement.dataset.build;

async function lookForUpdate(registration: ServiceWorkerRegistration): Promise<void> {
  try {
    await registration.update();
  } catch {
    // Offline, this fails too. If another site has the address now, it must be let through.
    if (!(await fetchPage()).release) await registration.unregister();
  }
}

async function register(reload: () => void): Promise<void> {
  const workers = navigator.serviceWorker;
  let latest: unknown = RELEASE;
  const offerUpdate = () => {
    if (latest === RELEASE) return;
    notify("neutral", "A new version of Sightline is ready.", { label: "Reload", act: reload });
  };
  workers.onmessage = (event) => {
    latest = event.data;
    offerUpdate();
  };
  workers.controller?.postMessage(RELEASE);
  const registration = await workers.register("service_worker.js");
  // An installed app may stay open for weeks.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return;
    offerUpdate();
    lookForUpdate(registration).catch(() => {});
  });
  await lookForUpdate(registration);
}

/** Without HTTPS, or with storage blocked, there is no service worker, and the page goes without. */
export function keepForOffline(reload: () => void): void {
  if (!IS_SINGLE_FILE) register(reload).catch(() => {});
}

/** After a failed start: the page may be a stale copy, whose files the host no longer has. */
export async function reloadIfStale(): Promise<void> {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (IS_SINGLE_FILE || arrival?.type === "reload") return;
  const page = await fetchPage().catch(() => undefined);
  if (page?.release && page.release !== RELEASE) location.reload();
}
