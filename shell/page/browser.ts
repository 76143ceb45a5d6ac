// What the page's WebAssembly needs of a browser.

export const TOO_OLD =
  "This browser is too old for Sightline, or has WebAssembly turned off. " +
  "It needs Safari 16.4, Chrome or Edge 95, Firefox 100, or later.";

/**
 * A tiny WebAssembly module that is valid only if the browser has SIMD and exceptions. Its one
 * function is `try (drop (i8x16.splat (i32.const 0))) catch_all end`.
 */
const VECTORS_AND_EXCEPTIONS = new Uint8Array([
  0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 13, 1, 11, 0, 6, 64, 65, 0, 253,
  15, 26, 25, 11, 11,
]);

export function runsOurWebAssembly(): boolean {
  return "WebAssembly" in globalThis && WebAssembly.validate(VECTORS_AND_EXCEPTIONS);
}
