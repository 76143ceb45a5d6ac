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
  /**
   * The job has ended or was cancelled. The worker says how much memory it holds, since WebAssembly
   * memory never shrinks.
   */
  | { type: "free"; memoryBytes: number };
