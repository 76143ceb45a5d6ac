// A release is index.html, which holds the page's script, and the files whose hashes it lists. A
// host keeps only the latest under each name, so the hash is what stops two releases from mixing.

/** Each file's SHA-256, as an `integrity` attribute has it. build.mjs fills it in. */
declare const HASHES: Record<string, string>;

export const FILES = Object.keys(HASHES);

/** Changes with the content, so that a cache keeps the files of two releases apart. */
export function addressOf(name: string): string {
  return `${name}?${encodeURIComponent(HASHES[name]!.slice(-12, -1))}`;
}

/** Fails unless it gets this release's file, whole. */
export async function fetchFile(name: string): Promise<Response> {
  // The HTTP cache may hold what a host gave halfway through an upload, so it has to ask again.
  const response = await fetch(addressOf(name), { integrity: HASHES[name], cache: "no-cache" });
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response;
}

/** The page that the host has now, and its release: none if it is cut short, or another site's. */
export async function fetchPage(): Promise<{ html: string; release?: string }> {
  const response = await fetch(`index.html?${Date.now()}`, { cache: "no-store" });
  if (response.status >= 500) throw new Error(`index.html: ${response.status}`);
  const html = await response.text();
  return { html, release: /<html [^>]*data-build="(\w+)"[^]*<\/body>/.exec(html)?.[1] };
}
