// The parts of Pyodide that we use and its own types leave out. They may change with its version.

import type { PyodideAPI } from "pyodide";

export interface FileNode {
  mode: number;
  /** A file's bytes, with room to grow. */
  contents: Uint8Array;
}

export interface FileSystem {
  streams: (object | null)[];
  ignorePermissions: boolean;
  ErrnoError: new (code: number) => Error;
  chdir(path: string): void;
  close(stream: object): void;
  isDir(mode: number): boolean;
  isFile(mode: number): boolean;
  lstat(path: string): { mode: number; size: number; mtime: Date };
  makedev(major: number, minor: number): number;
  mkdev(path: string, device: number): void;
  mkdirTree(path: string): void;
  open(path: string, flags: string): object;
  readdir(path: string): string[];
  readFile(path: string): Uint8Array;
  registerDevice(
    device: number,
    operations: { write(stream: object, heap: Int8Array, start: number, size: number): number },
  ): void;
  rmdir(path: string): void;
  unlink(path: string): void;
  utime(path: string, read: number, written: number): void;
  writeFile(path: string, content: string | Uint8Array): void;
}

export interface Emscripten {
  HEAPU8: Uint8Array;
  FS: FileSystem;
  MEMFS: Record<"expandFileStorage" | "resizeFileStorage", (node: FileNode, size: number) => void>;
  ERRNO_CODES: { ENOSPC: number };
  ExitStatus: new () => { status: number };
  growMemory(size: number): void;
  stackSave(): number;
  stackRestore(pointer: number): void;
  stringToUTF8OnStack(text: string): number;
  _emscripten_stack_get_base(): number;
  _emscripten_stack_get_end(): number;
  _sbrk(more: number): number;
  _PyRun_SimpleString(code: number): number;
}

/** The functions that Pyodide's WebAssembly imports and we stand in for. */
export interface Imports {
  env: {
    emscripten_resize_heap: (size: number) => boolean;
    _Py_CheckEmscriptenSignals_Helper: () => number;
  };
  wasi_snapshot_preview1: {
    clock_time_get: (clock: number, precision: bigint, answer: number) => number;
  };
}

export type Pyodide = PyodideAPI & { _module: Emscripten };

/** Runs Python without Pyodide's bridge, which keeps state outside the interpreter's memory. */
export function execute(module: Emscripten, code: string): void {
  const stack = module.stackSave();
  try {
    if (module._PyRun_SimpleString(module.stringToUTF8OnStack(code)) !== 0) {
      throw new Error("Python could not finish the run");
    }
  } finally {
    module.stackRestore(stack);
  }
}
