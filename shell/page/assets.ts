import type { Bytes } from "./modules.ts";
import { fetchFile } from "./release.ts";

export const IS_SINGLE_FILE = document.querySelector("script[data-asset]") !== null;

/** One of the site's files: from beside the page, or from inside it when it is a single file. */
export async function loadAsset(name: string): Promise<Bytes> {
  const packed = document.querySelector(`script[data-asset="${name}"]`)?.textContent;
  if (packed) return Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
  return new Uint8Array(await (await fetchFile(name)).arrayBuffer());
}
