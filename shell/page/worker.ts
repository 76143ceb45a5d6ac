// The script of a Web Worker. It runs one job in short slices, so that it hears commands between
// them.

import createSolver from "built/solver.mjs";
import type { News, Command } from "./messages.ts";
import { instantiate, type RunningJob, type SolverModule } from "./modules.ts";

/**
 * How long a job works before it checks for commands. It is short, since another worker may be idle
 * until this one hears that it should share its work.
 */
const SLICE_SECONDS = 0.005;
const REPORT_EVERY_MS = 80;

let solver: { module: SolverModule; memory: WebAssembly.Memory };
let job: RunningJob | undefined;
let sliceQueued = false;
let nextReportAt = 0;

// The worker starts each slice by sending itself a message, which arrives at once. A timer would
// wait 4 ms each time, and far longer in a hidden tab.
const slices = new MessageChannel();

function send(news: News): void {
  self.postMessage(news, { transfer: news.type === "report" ? [news.report.buffer] : [] });
}

function fail(error: unknown): void {
  job = undefined;
  const memory = /memory|alloc/i.test(String(error));
  send({ type: "failed", reason: memory ? "the browser ran out of memory" : "the search crashed" });
}

function queueSlice(): void {
  if (!sliceQueued) slices.port2.postMessage(null);
  sliceQueued = true;
}

function endJob(): void {
  if (!job) return;
  job.delete();
  job = undefined;
  send({ type: "free", memoryBytes: solver.memory.buffer.byteLength });
}

function work(current: RunningJob): void {
  const state = current.work(SLICE_SECONDS);
  if (state === "refused" || state === "out of memory") throw new Error(state);
  const now = performance.now();
  if (state !== "working" || now >= nextReportAt) {
    const [report, last] = [current.report(), state === "done"];
    if (last || report.length > 0) send({ type: "report", report, last });
    // A large board's report is costly, so it comes less often.
    nextReportAt = now + Math.max(REPORT_EVERY_MS, 10 * (performance.now() - now));
  }
  if (state === "working" || state === "reporting") queueSlice();
  if (state === "done") endJob();
}

async function obey(command: Command): Promise<void> {
  switch (command.type) {
    case "load":
      solver = await instantiate(createSolver, command.code);
      return;
    case "start":
      job = new solver.module.RunningJob(command.kind, command.request);
      nextReportAt = 0;
      return queueSlice();
    case "tell":
      job?.receive(command.message);
      return queueSlice();
    case "cancel":
      return endJob();
  }
}

slices.port1.onmessage = () => {
  sliceQueued = false;
  try {
    if (job) work(job);
  } catch (error) {
    fail(error);
  }
};

let earlierCommands = Promise.resolve();
self.onmessage = (event: MessageEvent<Command>) => {
  earlierCommands = earlierCommands.then(() => obey(event.data)).catch(fail);
};
