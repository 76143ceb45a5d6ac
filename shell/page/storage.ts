// Work kept between visits: the Library's records in IndexedDB, and which documents each tab has
// open. web/model/storage/library.hpp explains why a record is only ever added or removed. Storage
// may be full or forbidden, and the page must work without it.

import type { Bytes, StoreChange } from "./modules.ts";
import { notify } from "./notices.ts";

const NAME = "sightline";
const RECORDS = "records";
const PLACE = "sightline.place";
const WARN_EVERY_MS = 60_000;

function openDatabase(): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(RECORDS);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error!);
  });
}

function finished(transaction: IDBTransaction): Promise<void> {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error!);
  });
}

interface Write {
  bytes?: Bytes;
  sent: boolean;
}

export class Store {
  /** Called when another tab has changed the records. It must call `read` to get the changes. */
  onNews: () => void = () => {};
  /** The keys of the records that the page has read or written. */
  private readonly known = new Set<string>();
  /**
   * Writes that IndexedDB has not yet confirmed. One that fails stays here, and is sent again with
   * the next write.
   */
  private readonly unwritten = new Map<string, Write>();
  private news: StoreChange = { added: [], removed: [] };
  private readonly otherTabs = new BroadcastChannel(NAME);
  private nextWarningAt = 0;
  private askedToPersist = false;

  private constructor(private readonly database: IDBDatabase | undefined) {
    const look = () => void this.look();
    this.otherTabs.onmessage = look;
    // The store is also checked when the tab comes back, since a sleeping tab hears no broadcast,
    // and one that closes as it saves sends none.
    addEventListener("focus", look);
    addEventListener("pageshow", look);
    document.addEventListener("visibilitychange", look);
  }

  static async open(): Promise<Store> {
    const store = new Store(await openDatabase().catch(() => undefined));
    await store.look();
    return store;
  }

  read(): StoreChange {
    const news = this.news;
    this.news = { added: [], removed: [] };
    return news;
  }

  /** Adds a record, or without `bytes` removes one. All that one event writes goes in together. */
  write(key: string, bytes?: Bytes): void {
    if (bytes) this.askToPersist();
    if (bytes) this.known.add(key);
    else this.known.delete(key);
    this.unwritten.set(key, { bytes, sent: false });
    queueMicrotask(() => void this.send());
  }

  /** Asks the browser not to clear the store when it runs short of room, or after weeks unvisited. */
  private askToPersist(): void {
    if (this.askedToPersist) return;
    this.askedToPersist = true;
    // A page that is not served over HTTPS has no `navigator.storage`.
    (navigator.storage as StorageManager | undefined)?.persist().catch(() => {});
  }

  private async send(): Promise<void> {
    const batch = [...this.unwritten].filter(([, write]) => !write.sent);
    if (batch.length === 0) return;
    for (const [, write] of batch) write.sent = true;
    try {
      const transaction = this.database!.transaction(RECORDS, "readwrite");
      const records = transaction.objectStore(RECORDS);
      // Removals come last, so that none is made if an addition throws.
      for (const [key, { bytes }] of batch) if (bytes) records.put(bytes, key);
      for (const [key, { bytes }] of batch) if (!bytes) records.delete(key);
      // An explicit commit goes through even if the page is closing. But WebKit then keeps the
      // removals and drops the additions, so there the transaction is better left to be aborted
      // whole.
      if (!navigator.vendor.startsWith("Apple")) transaction.commit();
      await finished(transaction);
    } catch (error) {
      for (const [, write] of batch) write.sent = false;
      return this.warn(error);
    }
    for (const [key, write] of batch) {
      if (this.unwritten.get(key) === write) this.unwritten.delete(key);
    }
    this.otherTabs.postMessage(null);
  }

  /** Finds what other tabs have done. A record never changes, so only new keys are fetched. */
  private async look(): Promise<void> {
    const stored = new Map<string, IDBRequest<Bytes> | undefined>();
    try {
      const transaction = this.database!.transaction(RECORDS);
      const records = transaction.objectStore(RECORDS);
      const listing = records.getAllKeys() as IDBRequest<string[]>;
      listing.onsuccess = () => {
        for (const key of listing.result) {
          stored.set(key, this.known.has(key) ? undefined : records.get(key));
        }
      };
      await finished(transaction);
    } catch {
      return; // Storage cannot be read. The next write will warn the user.
    }
    for (const key of this.known) {
      if (stored.has(key) || this.unwritten.has(key)) continue;
      this.known.delete(key);
      this.news.removed.push(key);
    }
    for (const [key, request] of stored) {
      if (!request || this.known.has(key) || this.unwritten.has(key)) continue;
      this.known.add(key);
      this.news.added.push([key, request.result]);
    }
    if (this.news.added.length + this.news.removed.length > 0) this.onNews();
  }

  private warn(error: unknown): void {
    if (Date.now() < this.nextWarningAt) return;
    this.nextWarningAt = Date.now() + WARN_EVERY_MS;
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    notify(
      "warning",
      `This browser's storage is ${full ? "full" : "blocked"}, so your work will not survive ` +
        "a reload. Export it from the Library to keep it.",
    );
  }
}

/** A random key of 96 bits, in base64. `crypto.randomUUID` would need HTTPS. */
export function freshKey(): string {
  return btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(12))));
}

/** The text stored under `key`. Empty if there is none, or if the browser forbids storage. */
function textIn(area: "sessionStorage" | "localStorage", key: string): string {
  try {
    return window[area].getItem(key) ?? "";
  } catch {
    return "";
  }
}

export const firstReleaseText = (key: string) => textIn("localStorage", `${NAME}.${key}`);

export const recallPlace = () => textIn("sessionStorage", PLACE) || textIn("localStorage", PLACE);

export const isNewTab = () => !textIn("sessionStorage", PLACE);

export function rememberPlace(place: string): void {
  try {
    sessionStorage.setItem(PLACE, place);
    localStorage.setItem(PLACE, place);
  } catch {
    // Storage is blocked or full. No work is lost: the next visit opens the latest document.
  }
}
