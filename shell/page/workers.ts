// Gives each job a Web Worker, and keeps a few idle workers for later jobs.

import { loadAsset } from "./assets.ts";
import type { News, Command } from "./messages.ts";
import type { Bytes } from "./modules.ts";

/** At most this many idle workers are kept for later jobs. */
const MOST_IDLE = 3;
/** A worker that grew larger than this is ended, which is the only way to give its memory back. */
const LARGEST_IDLE_BYTES = 96 << 20;
/**
 * A worker that has not stopped this long after a cancel is deep in one long step, and is ended.
 */
const CANCEL_GRACE_MS = 400;

export interface JobListener {
  reported(job: number, report: Bytes, last: boolean): void;
  failed(job: number, reason: string): void;
}

interface Program {
  script: string;
  code: WebAssembly.Module;
}

async function loadProgram(): Promise<Program> {
  const [script, wasm] = await Promise.all([loadAsset("worker.js"), loadAsset("solver.wasm")]);
  // The worker's script is given as a blob, because a page opened from disk may start no other kind
  // of worker.
  const blob = new Blob([script], { type: "text/javascript" });
  return { script: URL.createObjectURL(blob), code: await WebAssembly.compile(wasm) };
}

/** A Web Worker that can be sent commands before it has loaded, and gets them once it has. */
class PooledWorker {
  onNews: (news: News) => void = () => {};
  cancelTimer: number | undefined;
  private readonly worker: Promise<Worker | undefined>;

  constructor(program: Promise<Program>) {
    const fail = (reason: string) => void this.onNews({ type: "failed", reason });
    this.worker = program
      .then(({ script, code }) => {
        const worker = new Worker(script);
        worker.onmessage = (event: MessageEvent<News>) => this.onNews(event.data);
        worker.onerror = () => fail("the search crashed");
        worker.postMessage({ type: "load", code } satisfies Command);
        return worker;
      })
      .catch(() => fail("the solver could not be loaded"));
  }

  send(command: Command): void {
    void this.worker.then((worker) => worker?.postMessage(command));
  }

  end(): void {
    this.onNews = () => {};
    void this.worker.then((worker) => worker?.terminate());
  }
}

export class Workers {
  private program: Promise<Program> | undefined;
  private readonly idle: PooledWorker[] = [];
  private readonly busy = new Map<number, PooledWorker>();

  constructor(private readonly listener: JobListener) {}

  /** Fetches the solver ahead of need, so that the page goes on working without a network. */
  prepare(): Promise<Program> {
    if (!this.program) {
      this.program = loadProgram();
      this.program.catch(() => (this.program = undefined));
    }
    return this.program;
  }

  start(job: number, kind: string, request: Bytes): void {
    const pooled = this.idle.pop() ?? new PooledWorker(this.prepare());
    pooled.onNews = (news) => this.hear(job, pooled, news);
    this.busy.set(job, pooled);
    pooled.send({ type: "start", kind, request });
  }

  tell(job: number, message: Bytes): void {
    this.busy.get(job)?.send({ type: "tell", message });
  }

  cancel(job: number): void {
    const pooled = this.busy.get(job);
    if (!pooled) return;
    this.busy.delete(job);
    pooled.send({ type: "cancel" });
    pooled.cancelTimer = window.setTimeout(() => pooled.end(), CANCEL_GRACE_MS);
  }

  private hear(job: number, pooled: PooledWorker, news: News): void {
    if (news.type === "report") {
      if (this.busy.has(job)) this.listener.reported(job, news.report, news.last);
      return;
    }
    const wanted = this.busy.delete(job);
    clearTimeout(pooled.cancelTimer);
    const small = news.type === "free" && news.memoryBytes <= LARGEST_IDLE_BYTES;
    if (small && this.idle.length < MOST_IDLE) {
      this.idle.push(pooled);
    } else {
      pooled.end();
    }
    if (wanted && news.type === "failed") this.listener.failed(job, news.reason);
  }
}
