// Keeps one whole release of the site for use offline. The next release takes over only once it has
// all of its own files, and an open tab goes on getting those of the release that it started with.

import { addressOf, fetchFile, fetchPage, FILES } from "../release.ts";

declare const self: ServiceWorkerGlobalScope;
declare const RELEASE: string;

const HOME = self.registration.scope;
/**
 * The start of our caches' names. Other sites on the same origin share the caches, and so do copies
 * of this site under other paths.
 */
const OURS = `sightline ${HOME} `;
const CACHE = OURS + RELEASE;

async function keepRelease(): Promise<void> {
  if (await caches.match(HOME, { cacheName: CACHE })) return;
  const [page, ...files] = await Promise.all([fetchPage(), ...FILES.map(fetchFile)]);
  if (page.release !== RELEASE) throw new Error("the host has the page of another release");
  const cache = await caches.open(CACHE);
  await Promise.all(FILES.map((name, index) => cache.put(addressOf(name), files[index]!)));
  // The page is cached last, so that if it is there, all its files are too.
  const headers = { "Content-Type": "text/html; charset=utf-8" };
  await cache.put(HOME, new Response(page.html, { headers }));
}

const tabs = () => self.clients.matchAll({ includeUncontrolled: true });

async function takeOver(): Promise<void> {
  await self.clients.claim();
  for (const tab of await tabs()) if (tab.url.startsWith(HOME)) tab.postMessage(RELEASE);
}

/**
 * Runs when a tab of this release has started. If that is the only tab, it deletes the caches of
 * older releases.
 */
async function tidy(): Promise<void> {
  await keepRelease(); // Another site on the same origin may have emptied the caches.
  const names = await caches.keys();
  const open = (await tabs()).filter((tab) => tab.url.startsWith(HOME));
  if (open.length > 1 || self.registration.installing || self.registration.waiting) return;
  for (const name of names) if (name.startsWith(OURS) && name !== CACHE) await caches.delete(name);
}

async function answer(request: Request, kept: Promise<Response | undefined>): Promise<Response> {
  return (await kept.catch(() => undefined)) ?? fetch(request);
}

self.addEventListener("install", (event) => {
  event.waitUntil(keepRelease().then(() => self.skipWaiting()));
});

self.addEventListener("activate", (event) => event.waitUntil(takeOver()));

self.addEventListener("message", (event) => {
  if (event.data === RELEASE) event.waitUntil(tidy());
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || !request.url.startsWith(HOME)) return;
  if (request.mode !== "navigate") {
    event.respondWith(answer(request, caches.match(request.url, { ignoreVary: true })));
  } else if ([HOME, `${HOME}index.html`].includes(origin + pathname)) {
    event.respondWith(answer(request, caches.match(HOME, { cacheName: CACHE })));
  }
});
