// What passes between the page and a worker. A worker has one job at a time.

import type { Bytes } from "./modules.ts";

export type Command =
  | { type: "load"; code: WebAssembly.Module }
  | { type: "start"; kind: string; request: Bytes }
  | { type: "tell"; message: Bytes }
  | { type: "cancel" };

export type News =
  | { type: "report"; report: Bytes; last: boolean }
  | { type: "failed"; reason: string }
  /** The job is over, one way or another. Memory never shrinks, so it says how much it has. */
  | { type: "free"; memoryBytes: number };
