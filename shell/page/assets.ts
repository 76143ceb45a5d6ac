import type { Bytes } from "./modules.ts";

/** One of the site's files: from beside the page, or from inside it when it is a single file. */
export async function loadAsset(name: string): Promise<Bytes> {
  const packed = document.querySelector(`script[data-asset="${name}"]`)?.textContent;
  if (packed) return Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
  const response = await fetch(`${name}?${document.documentElement.dataset.build}`);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}
