// A release is index.html, which holds the page's script, and the files whose hashes it lists. A
// web server keeps only the latest file under each name, so the hashes are what stop two releases
// from mixing.

/** Each file's SHA-256, as an `integrity` attribute has it. build.mjs fills it in. */
declare const HASHES: Record<string, string>;

export const FILES = Object.keys(HASHES);

/**
 * A file's address, with part of its hash after the ?, so that a cache keeps the files of two
 * releases apart.
 */
export function addressOf(name: string): string {
  return `${name}?${encodeURIComponent(HASHES[name]!.slice(-12, -1))}`;
}

/** Fetches one of the site's files. It fails unless it gets this release's version, whole. */
export async function fetchFile(name: string): Promise<Response> {
  // The HTTP cache may hold what the server gave halfway through an upload, so the browser must
  // check with the server.
  const response = await fetch(addressOf(name), { integrity: HASHES[name], cache: "no-cache" });
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response;
}

/**
 * The index.html that the server has now, and the id of its release. There is no id if the page is
 * cut short, or is another site's.
 */
export async function fetchPage(): Promise<{ html: string; release?: string }> {
  const response = await fetch(`index.html?${Date.now()}`, { cache: "no-store" });
  if (response.status >= 500) throw new Error(`index.html: ${response.status}`);
  const html = await response.text();
  return { html, release: /<html [^>]*data-build="(\w+)"[^]*<\/body>/.exec(html)?.[1] };
}
