// Runs a student's Python program, one case at a time, and replaces the sandbox when it must.

import { IS_SINGLE_FILE } from "../assets.ts";
import { EMBEDDED } from "../embed.ts";
import { checked, unanswered } from "./answers.ts";
import { loadRuntime } from "./download.ts";
import type { ProgramRequest, ProgramResult, RuntimeFiles, Start, Started } from "./protocol.ts";
import { Sandbox } from "./sandbox.ts";

export type { ProgramFile, ProgramRequest, ProgramResult } from "./protocol.ts";

/**
 * The worker ends a program at its limit, except in the middle of one long operation. This long
 * after the limit, the page ends the worker.
 */
const GRACE_MS = 500;
const LONGEST_START_MS = 120_000;
/** The longest wait that `setTimeout` takes. */
const LONGEST_WAIT_MS = 2 ** 31 - 1;
/** The share of the progress that the download has. The rest is the start. */
const DOWNLOAD_PERCENT = 80;

const NOT_IN_FILE =
  "This single-file copy of Sightline has no Python. Use the web site, or lizards test.";
const NOT_IN_EMBED = "An embedded board cannot run programs. Open Sightline in a tab of its own.";
const NOT_FETCHED =
  "Python could not be downloaded. Check the connection, reload the page and try again.";
const NOT_STARTED =
  "Python could not start. This browser may be too old for it, or short of memory.";

export class Python {
  private files: RuntimeFiles | undefined;
  private snapshot: Uint8Array | undefined;
  private sandbox: Promise<Sandbox> | undefined;
  /** The sandbox in which a program is running now. */
  private busy: Sandbox | undefined;
  /** Changes when a run is stopped, so that the run can tell. */
  private turn = 0;

  /** `onProgress` gets 0 to 99 while Python is fetched and started or restarted, and then 100. */
  constructor(private readonly onProgress: (percent: number) => void) {}

  /** Starts fetching and starting Python, ahead of the first run. */
  prepare(): void {
    this.ready().catch(() => {}); // A run tries again, and says what went wrong.
  }

  /**
   * Runs one case, and stops any that is still running. If Python cannot be had, it rejects with a
   * message for the user, and the next call tries again.
   */
  run(request: ProgramRequest): Promise<ProgramResult> {
    this.stop();
    const turn = this.turn;
    // The bytes may be views of the app's memory, which changes and is too large to send.
    const files = request.files.map(({ name, bytes }) => ({ name, bytes: bytes.slice() }));
    return new Promise((resolve, reject: (error: Error) => void) => {
      this.ready()
        .then(async (sandbox) => {
          if (turn !== this.turn) return;
          const result = await this.runIn(sandbox, { ...request, files });
          if (turn === this.turn) resolve(result);
        })
        .catch((error: Error) => turn === this.turn && reject(error));
    });
  }

  /** Ends the run at once. Its promise never settles. */
  stop(): void {
    this.turn++;
    if (this.busy) this.replace(this.busy);
  }

  private async runIn(sandbox: Sandbox, request: ProgramRequest): Promise<ProgramResult> {
    this.busy = sandbox;
    const began = performance.now();
    const wait = Math.min(request.seconds * 1000 + GRACE_MS, LONGEST_WAIT_MS);
    const answer = await sandbox.ask(request, wait);
    const seconds = (performance.now() - began) / 1000;
    const { result, reusable } = answer
      ? checked(answer.data, seconds)
      : unanswered(request.seconds);
    if (this.busy === sandbox) {
      this.busy = undefined;
      if (!reusable) this.replace(sandbox);
    }
    return result;
  }

  private replace(sandbox: Sandbox): void {
    sandbox.end();
    this.busy = this.sandbox = undefined;
    this.prepare();
  }

  private async ready(): Promise<Sandbox> {
    const starting = (this.sandbox ??= this.start());
    try {
      return await starting;
    } catch (error) {
      if (this.sandbox === starting) this.sandbox = undefined;
      throw error;
    }
  }

  private async start(): Promise<Sandbox> {
    // The caller may be WebAssembly that must not be called back before this call has returned.
    await Promise.resolve();
    if (IS_SINGLE_FILE) throw new Error(NOT_IN_FILE);
    if (EMBEDDED) throw new Error(NOT_IN_EMBED);
    this.onProgress(0);
    const report = (share: number): void => this.onProgress(Math.floor(share * DOWNLOAD_PERCENT));
    this.files ??= await loadRuntime(report).catch((cause: unknown) => {
      throw new Error(NOT_FETCHED, { cause });
    });
    this.onProgress(DOWNLOAD_PERCENT);

    const { files, snapshot } = this;
    const sandbox = new Sandbox(files["frame.js"]!, files["worker.js"]!);
    const answer = await sandbox.ask({ files, snapshot } satisfies Start, LONGEST_START_MS);
    const started = answer?.data as Started | undefined;
    if (!started?.ready) {
      sandbox.end();
      this.snapshot = undefined;
      throw new Error(NOT_STARTED, { cause: started?.reason });
    }
    this.snapshot ??= started.snapshot;
    this.onProgress(100);
    return sandbox;
  }
}
