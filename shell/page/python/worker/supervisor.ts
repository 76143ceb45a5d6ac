// Keeps a running program to its limits of time and memory, and gives it its clocks and timers.

import type { Imports, Pyodide } from "./pyodide.ts";

const MOST_MEMORY_BYTES = 1 << 30;
/** SIGURG, which the harness takes to mean that a timer is due. */
const WAKE_SIGNAL = 23;
/** WASI's numbers for the clocks of processor time. */
const PROCESS_CLOCK = 2;
const THREAD_CLOCK = 3;
/** Python polls every few microseconds, which is too often to read the clock each time. */
const POLLS_PER_LOOK = 8;

/** Thrown through the interpreter, where no Python code can catch it. */
export class TimeIsUp extends Error {}

export class Supervisor {
  /** Whether the program has been refused memory. */
  starved = false;
  /** Whether the program may have changed something in JavaScript, which cannot be undone. */
  usedJavaScript = false;
  /** The exit status, once the program has ended and only its objects are left to free. */
  finalStatus: number | undefined;
  private pyodide: Pyodide | undefined;
  private began = 0;
  private slept = 0;
  private deadline = Infinity;
  private wakeAt = Infinity;
  private polls = 0;

  /** Puts our functions among those that Pyodide's WebAssembly is about to import. */
  intercept({ env, wasi_snapshot_preview1: wasi }: Imports): void {
    const { emscripten_resize_heap: resize } = env;
    const { clock_time_get: readClock } = wasi;
    env._Py_CheckEmscriptenSignals_Helper = (): number => this.poll();
    env.emscripten_resize_heap = (size): boolean => {
      const granted = size >>> 0 <= MOST_MEMORY_BYTES && resize(size);
      this.starved ||= !granted;
      return granted;
    };
    wasi.clock_time_get = (clock, precision, answer): number => {
      if (!this.pyodide || (clock !== PROCESS_CLOCK && clock !== THREAD_CLOCK)) {
        return readClock(clock, precision, answer);
      }
      const nanoseconds = Math.round((performance.now() - this.began - this.slept) * 1e6);
      const memory = new DataView(this.pyodide._module.HEAPU8.buffer);
      memory.setBigInt64(answer, BigInt(nanoseconds), true);
      return 0;
    };
  }

  /** Has Python poll for signals, and makes the device to which the harness writes its requests. */
  attach(pyodide: Pyodide): void {
    this.pyodide = pyodide;
    pyodide.setInterruptBuffer(new Int32Array(1));
    const { FS } = pyodide._module;
    const device = FS.makedev(200, 0);
    FS.registerDevice(device, {
      write: (_, heap, start, size): number => {
        const [word, number] = new TextDecoder().decode(heap.slice(start, start + size)).split(" ");
        this.obey(word, Number(number));
        return size;
      },
    });
    FS.mkdev("/dev/supervisor", device);
  }

  begin(seconds: number): void {
    this.starved = false;
    this.finalStatus = undefined;
    this.slept = 0;
    this.wakeAt = Infinity;
    this.began = performance.now();
    this.deadline = this.began + seconds * 1000;
  }

  /** Returns how many seconds the run took. */
  end(): number {
    this.deadline = this.wakeAt = Infinity;
    return (performance.now() - this.began) / 1000;
  }

  private obey(word: string | undefined, number: number): void {
    if (word === "wake") this.wakeAt = performance.now() + number * 1000;
    else if (word === "sleep") this.sleep(number * 1000);
    else if (word === "status") this.finalStatus = number;
    else if (word === "starved") this.starved = true;
    else if (word === "javascript") this.usedJavaScript = true;
  }

  /** It spins, because a worker can block only on shared memory, which needs special headers. */
  private sleep(milliseconds: number): void {
    const from = performance.now();
    let now = from;
    while (now < from + milliseconds) {
      if (now >= this.deadline) throw new TimeIsUp();
      now = performance.now();
    }
    this.slept += now - from;
  }

  /** Returns the signal to raise in Python, or 0. */
  private poll(): number {
    if (++this.polls < POLLS_PER_LOOK) return 0;
    this.polls = 0;
    const now = performance.now();
    if (now >= this.deadline) throw new TimeIsUp();
    if (now < this.wakeAt) return 0;
    this.wakeAt = Infinity;
    return WAKE_SIGNAL;
  }
}
