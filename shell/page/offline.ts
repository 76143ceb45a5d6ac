// The page's side of the service worker: starts it, and brings in each later release.

import { IS_SINGLE_FILE } from "./assets.ts";
import { notify } from "./notices.ts";
import { fetchPage } from "./release.ts";

const RELEASE = document.documentElement.dataset.build;

async function lookForUpdate(registration: ServiceWorkerRegistration): Promise<void> {
  try {
    await registration.update();
  } catch {
    // The update fails when offline, and also when another site has taken over the address. In that
    // case the service worker must go, or it would hide that site.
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
  // An installed app may stay open for weeks, so it looks for an update whenever it comes into
  // view.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return;
    offerUpdate();
    lookForUpdate(registration).catch(() => {});
  });
  await lookForUpdate(registration);
}

/**
 * Starts the service worker that keeps the page for use offline. Without HTTPS, or with storage
 * blocked, the page goes without.
 */
export function keepForOffline(reload: () => void): void {
  if (!IS_SINGLE_FILE) register(reload).catch(() => {});
}

/**
 * Reloads after a failed start if the page is a stale copy, whose files the server no longer has.
 */
export async function reloadIfStale(): Promise<void> {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (IS_SINGLE_FILE || arrival?.type === "reload") return;
  const page = await fetchPage().catch(() => undefined);
  if (page?.release && page.release !== RELEASE) location.reload();
}
