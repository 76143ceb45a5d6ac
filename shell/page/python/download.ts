// Fetches the files in the site's python folder, and keeps them for use offline.

import type { RuntimeFiles } from "./protocol.ts";

interface Listed {
  name: string;
  /** The SHA-256, as an `integrity` attribute has it. */
  hash: string;
  size: number;
}

/** build.mjs fills it in. */
declare const PYTHON_FILES: Listed[];

/** Part of the hash follows the ?, so that a cache keeps two versions of a file apart. */
function addressOf({ name, hash }: Listed): string {
  return new URL(`python/${name}?${encodeURIComponent(hash.slice(-12, -1))}`, location.href).href;
}

/**
 * The cache belongs to no release, so it outlasts them. Without HTTPS, or with storage blocked,
 * there is none.
 */
async function openCache(): Promise<Cache | undefined> {
  try {
    return await caches.open(`sightline-python ${new URL(".", location.href).href}`);
  } catch {
    return undefined;
  }
}

/** The hash is checked afterwards, because a fetch that checks one reports no progress. */
async function download(file: Listed, count: (bytes: number) => void): Promise<ArrayBuffer> {
  const response = await fetch(addressOf(file), { cache: "no-cache" });
  if (!response.ok) throw new Error(`${file.name}: ${response.status}`);
  const reader = response.body!.getReader();
  const parts: BlobPart[] = [];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    parts.push(part.value);
    count(part.value.length);
  }
  // Unlike crypto.subtle, this way to check a hash also works without HTTPS.
  const copy = URL.createObjectURL(new Blob(parts));
  try {
    return await (await fetch(copy, { integrity: file.hash })).arrayBuffer();
  } finally {
    URL.revokeObjectURL(copy);
  }
}

async function dropOtherVersions(cache: Cache): Promise<void> {
  const wanted = PYTHON_FILES.map(addressOf);
  for (const kept of await cache.keys()) if (!wanted.includes(kept.url)) await cache.delete(kept);
}

/** `report` gets the share that has come, from 0 to 1. */
export async function loadRuntime(report: (share: number) => void): Promise<RuntimeFiles> {
  const cache = await openCache();
  const total = PYTHON_FILES.reduce((sum, { size }) => sum + size, 0);
  let come = 0;
  const count = (bytes: number): void => report(Math.min((come += bytes) / total, 1));
  const files: RuntimeFiles = {};

  async function load(file: Listed): Promise<void> {
    const address = addressOf(file);
    let content = await cache
      ?.match(address)
      .then((kept) => kept?.arrayBuffer())
      .catch(() => undefined);
    if (content) {
      count(file.size);
    } else {
      content = await download(file, count);
      // If the storage is full, Python still works for this visit.
      await cache?.put(address, new Response(content)).catch(() => {});
    }
    files[file.name] = content;
  }

  // Every download ends before a failure is told, so that no progress is reported after it.
  const loads = PYTHON_FILES.map(load);
  await Promise.allSettled(loads);
  await Promise.all(loads);
  if (cache) await dropOtherVersions(cache).catch(() => {});
  return files;
}
