// What the page and the worker that runs Python say to each other, and the limits that both keep.

export interface ProgramFile {
  /** It may hold "/", for a package's folder. */
  name: string;
  bytes: Uint8Array;
}

export interface ProgramRequest {
  /** The program's modules, and what it reads. */
  files: ProgramFile[];
  main: string;
  /** Standard input, which the end of the file follows. */
  typed: string;
  seconds: number;
}

export const ENDINGS = ["succeeded", "failed", "timed out", "out of memory"] as const;

export interface ProgramResult {
  ending: (typeof ENDINGS)[number];
  /** The exit status, from 0 to 255. */
  status: number;
  seconds: number;
  printed: string;
  errors: string;
  /** The files in the program's folder that it made or changed. */
  written: ProgramFile[];
}

/** The status that a shell gives a process which was killed. */
export const KILLED = 137;
export const MOST_FILES = 50;
export const MOST_FILE_BYTES = 4 << 20;
/** Of what a program prints, this much of the start is kept, and as much of the end. */
export const KEPT_BYTES = 32_000;

/** The content of each file in the site's python folder, by name. */
export type RuntimeFiles = Record<string, ArrayBuffer>;

/** The page's first message. Each later one is a `ProgramRequest`. */
export interface Start {
  files: RuntimeFiles;
  /** The memory of an interpreter that has started, which spares this one most of the work. */
  snapshot?: Uint8Array;
}

/** The worker's answer to `Start`. It is trusted, since no program has run there yet. */
export type Started = { ready: true; snapshot?: Uint8Array } | { ready: false; reason: string };

/** The worker's answer to a `ProgramRequest`. The program could have forged it. */
export interface Finished {
  result: ProgramResult;
  /** Whether the worker is as it was before the run. */
  reusable: boolean;
}
