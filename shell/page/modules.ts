// The two WebAssembly modules, as web/bindings defines them.

import type { ProgramFile, ProgramResult } from "./python/protocol.ts";
import type { Surface } from "./surface.ts";

export type Tone = "neutral" | "good" | "warning" | "bad";
export type Bytes = Uint8Array<ArrayBuffer>;

export interface StoreChange {
  added: [key: string, bytes: Bytes][];
  removed: string[];
}

/** What the C++ asks of the browser. */
export interface Host {
  notify(tone: Tone, message: string): void;
  dismiss(): void;
  download(name: string, content: Bytes): void;
  downloadPng(name: string, width: number, rgba: Bytes): void;
  copy(text: string, what: string): void;
  share(fragment: string, what: string): void;
  addressOf(fragment: string): string;
  chooseFiles(): void;
  hidden(): boolean;
  drawAfter(milliseconds: number): void;
  prefersStillness(): boolean;
  showLicences(): void;
  showGuide(name: string): void;
  print(html: string): void;
  copyEmbed(fragment: string, title: string): void;
  embedded: boolean;
  openInNewTab(fragment: string): void;
  dateText(milliseconds: number): string;
  readStore(): StoreChange;
  writeStore(key: string, bytes?: Bytes): void;
  recallPlace(): string;
  rememberPlace(place: string): void;
  isNewTab(): boolean;
  addToHistory(screen: string): void;
  firstReleaseText(key: string): string;
  freshKey(): string;
  startJob(job: number, kind: string, request: Bytes): void;
  tellJob(job: number, message: Bytes): void;
  cancelJob(job: number): void;
  preparePython(): void;
  runPython(files: ProgramFile[], main: string, typed: string, seconds: number): void;
  stopPython(): void;
}

export interface Page {
  start(regularFont: Bytes, boldFont: Bytes): boolean;
  frame(paint: boolean): boolean;
  resize(width: number, height: number): void;
  addFile(name: string, content: Bytes): void;
  /** Gives the error message for a file that could not be read, in place of `addFile`. */
  addUnread(message: string): void;
  openFiles(): void;
  /** Opens the link whose text after the # is `fragment`, and returns whether it could. */
  follow(fragment: string): boolean;
  /** Shows again what was on screen when `Host.addToHistory` was given `screen`. */
  returnTo(screen: string): void;
  save(): void;
  refresh(): void;
  summary(): string;
  jobReported(job: number, report: Bytes, last: boolean): void;
  jobFailed(job: number, reason: string): void;
  pythonProgressed(percent: number): void;
  pythonEnded(result: ProgramResult): void;
  pythonFailed(reason: string): void;
}

export interface AppModule extends Surface {
  Page: new (host: Host) => Page;
  largestFile: number;
  largestLibrary: number;
}

export interface RunningJob {
  work(seconds: number): "working" | "reporting" | "waiting" | "done" | "refused" | "out of memory";
  receive(message: Bytes): void;
  report(): Bytes;
  delete(): void;
}

export interface SolverModule {
  RunningJob: new (kind: string, request: Bytes) => RunningJob;
}

export interface ModuleOptions {
  canvas?: HTMLCanvasElement;
  instantiateWasm(
    imports: WebAssembly.Imports,
    done: (instance: WebAssembly.Instance) => void,
  ): void;
}

/** Starts a module from code that is already compiled, so that it fetches nothing itself. */
export function instantiate<Module>(
  create: (options: ModuleOptions) => Promise<Module>,
  code: WebAssembly.Module,
  canvas?: HTMLCanvasElement,
): Promise<{ module: Module; memory: WebAssembly.Memory }> {
  return new Promise((resolve, reject) => {
    let memory: WebAssembly.Memory;
    const instantiateWasm: ModuleOptions["instantiateWasm"] = (imports, done) => {
      WebAssembly.instantiate(code, imports).then((instance) => {
        const exported = Object.values(instance.exports);
        memory = exported.find((item) => item instanceof WebAssembly.Memory) as WebAssembly.Memory;
        done(instance);
      }, reject);
    };
    create({ canvas, instantiateWasm }).then((module) => resolve({ module, memory }), reject);
  });
}
