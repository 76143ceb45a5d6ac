// Runs one program after another in the same interpreter, each as if it were the first.
//
// All of Python's state is in the WebAssembly memory. A copy of that is taken once and put back
// after each run, which takes milliseconds where a new start takes seconds. So a run may also be cut
// off at any point, by an exception thrown through the interpreter.

import { type Finished, KILLED, type ProgramRequest, type ProgramResult } from "../protocol.ts";
import { Disk, FOLDER } from "./disk.ts";
import { Excerpt } from "./excerpt.ts";
import { type Emscripten, execute, type Pyodide } from "./pyodide.ts";
import { type Supervisor, TimeIsUp } from "./supervisor.ts";

/** A worker whose memory grew beyond this is replaced, which is the only way to give it back. */
const LARGEST_KEPT_BYTES = 256 << 20;
const TOO_DEEP =
  "RecursionError: calls, or objects within objects, go deeper than a browser allows";

interface Exit {
  status: number;
  timedOut?: boolean;
  /** Why the interpreter broke off, when it could not say so itself. */
  crash?: string;
}

export class Runner {
  private readonly module: Emscripten;
  private readonly disk: Disk;
  private readonly saved: { address: number; bytes: Uint8Array }[];

  constructor(
    private readonly pyodide: Pyodide,
    private readonly supervisor: Supervisor,
  ) {
    const module = (this.module = pyodide._module);
    supervisor.attach(pyodide);
    // To make a snapshot, Pyodide puts a stand-in here on which getters fail.
    pyodide.registerJsModule("js", globalThis);
    execute(module, "sightline_run.prepare()");
    this.disk = new Disk(module);
    // The stack, which lies between the static data and the heap, holds nothing between runs.
    const ranges = [
      [0, module._emscripten_stack_get_end()],
      [module._emscripten_stack_get_base(), module._sbrk(0)],
    ] as const;
    this.saved = ranges.map(([address, end]) => ({
      address,
      bytes: module.HEAPU8.slice(address, end),
    }));
  }

  run(request: ProgramRequest): Finished {
    const { module, disk, supervisor } = this;
    const { printed, errors } = this.connect(request.typed);
    disk.lay(request.files);
    supervisor.begin(request.seconds);
    const { status, timedOut, crash } = this.launch(request.main);
    const seconds = supervisor.end();

    let ending: ProgramResult["ending"] = status === 0 ? "succeeded" : "failed";
    if (timedOut || seconds > request.seconds) ending = "timed out";
    if (status !== 0 && supervisor.starved) ending = "out of memory";
    // Without memory, Python may not even manage a traceback.
    const unsaid = ending === "out of memory" && !errors.text().includes("MemoryError");
    const lastLine = unsaid ? "MemoryError" : crash;
    if (lastLine) errors.write(new TextEncoder().encode(`${lastLine}\n`));
    const result: ProgramResult = {
      ending,
      status: ending === "timed out" ? KILLED : status,
      seconds: Math.min(seconds, request.seconds),
      printed: printed.text(),
      errors: errors.text().replaceAll(`${FOLDER}/`, ""),
      written: disk.written(request.files),
    };

    const reusable =
      !supervisor.usedJavaScript && module.HEAPU8.length <= LARGEST_KEPT_BYTES && disk.clean();
    if (reusable) for (const { address, bytes } of this.saved) module.HEAPU8.set(bytes, address);
    return { result, reusable };
  }

  private connect(typed: string): { printed: Excerpt; errors: Excerpt } {
    const [printed, errors] = [new Excerpt(), new Excerpt()];
    let unread = new TextEncoder().encode(typed);
    const read = (buffer: Uint8Array): number => {
      const part = unread.subarray(0, buffer.length);
      buffer.set(part);
      unread = unread.subarray(part.length);
      return part.length;
    };
    this.disk.openStreams();
    this.pyodide.setStdin({ read });
    this.pyodide.setStdout({ write: (bytes: Uint8Array): number => printed.write(bytes) });
    this.pyodide.setStderr({ write: (bytes: Uint8Array): number => errors.write(bytes) });
    return { printed, errors };
  }

  /** The harness ends every run with `os._exit`, which arrives here as an exception. */
  private launch(main: string): Exit {
    try {
      execute(this.module, `sightline_run.run(${JSON.stringify(`${FOLDER}/${main}`)})`);
      return { status: 1 };
    } catch (error) {
      if (error instanceof this.module.ExitStatus) return { status: error.status & 255 };
      if (error instanceof TimeIsUp) return { status: KILLED, timedOut: true };
      // Freeing a long chain of objects overflows the browser's stack, though not Python's own.
      const { finalStatus } = this.supervisor;
      if (finalStatus !== undefined) return { status: finalStatus };
      const tooDeep = /call stack|too much recursion/i.test(String(error));
      return { status: 1, crash: tooDeep ? TOO_DEEP : `Python crashed: ${String(error)}` };
    }
  }
}
