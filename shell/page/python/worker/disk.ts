// The files that a program sees, all in memory: its folder, a quota, and the cleaning after a run.

import { MOST_FILE_BYTES, MOST_FILES, type ProgramFile } from "../protocol.ts";
import type { Emscripten, FileSystem } from "./pyodide.ts";

export const FOLDER = "/home/program";
const QUOTA_BYTES = 128 << 20;
/** The date of the files that a run is given. It is long past, so that any write shows. */
const LAID_AT = Date.UTC(2000, 0);

export class Disk {
  private readonly fs: FileSystem;
  /** What `describe` said of each path before any run. */
  private readonly original: Map<string, string>;
  /** At least as many bytes as the files hold. */
  private used = 0;

  constructor(module: Emscripten) {
    this.fs = module.FS;
    this.original = new Map(this.walk().map((path) => [path, this.describe(path)]));
    for (const name of ["expandFileStorage", "resizeFileStorage"] as const) {
      const resize = module.MEMFS[name];
      module.MEMFS[name] = (node, size): void => {
        const before = node.contents.length;
        if (!this.hasRoom(size - before)) throw new this.fs.ErrnoError(module.ERRNO_CODES.ENOSPC);
        resize(node, size);
        this.used += node.contents.length - before;
      };
    }
  }

  /** Opens the three standard streams afresh, since a program may have closed or moved them. */
  openStreams(): void {
    this.closeAll();
    this.fs.open("/dev/stdin", "r");
    this.fs.open("/dev/stdout", "w");
    this.fs.open("/dev/stderr", "w");
  }

  /** Makes the folder with these files, and goes there. */
  lay(files: ProgramFile[]): void {
    const { fs } = this;
    fs.mkdirTree(FOLDER);
    fs.chdir(FOLDER);
    for (const { name, bytes } of files) {
      const path = `${FOLDER}/${name}`;
      fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      fs.writeFile(path, bytes);
      fs.utime(path, LAID_AT, LAID_AT);
    }
    fs.ignorePermissions = false;
  }

  /** The files in the folder that are new or were written to, those nearest to its top first. */
  written(given: ProgramFile[]): ProgramFile[] {
    const { fs } = this;
    const laid = new Set(given.map(({ name }) => `${FOLDER}/${name}`));
    fs.ignorePermissions = true;
    return this.walk()
      .filter((path) => {
        const { mode, mtime } = fs.lstat(path);
        const untouched = laid.has(path) && mtime.getTime() === LAID_AT;
        return path.startsWith(`${FOLDER}/`) && fs.isFile(mode) && !untouched;
      })
      .slice(0, MOST_FILES)
      .map((path) => ({
        name: path.slice(FOLDER.length + 1),
        bytes: fs.readFile(path).slice(0, MOST_FILE_BYTES),
      }));
  }

  /** Removes all that a run added. Returns whether the rest is as it was. */
  clean(): boolean {
    const { fs } = this;
    try {
      this.closeAll();
      fs.chdir("/");
      for (const path of this.walk().reverse()) {
        if (this.original.has(path)) continue;
        if (fs.isDir(fs.lstat(path).mode)) fs.rmdir(path);
        else fs.unlink(path);
      }
      this.used = 0;
      return [...this.original].every(([path, before]) => this.describe(path) === before);
    } catch {
      return false;
    }
  }

  private closeAll(): void {
    for (const stream of this.fs.streams) if (stream) this.fs.close(stream);
  }

  private hasRoom(more: number): boolean {
    if (more <= 0 || this.used + more <= QUOTA_BYTES) return true;
    // Files may have been deleted since they were counted.
    this.used = this.walk().reduce((sum, path) => sum + this.fs.lstat(path).size, 0);
    return this.used + more <= QUOTA_BYTES;
  }

  private describe(path: string): string {
    const { mode, size, mtime } = this.fs.lstat(path);
    return this.fs.isFile(mode) ? `${mode} ${size} ${mtime.getTime()}` : `${mode}`;
  }

  /** Every path, level by level. /proc only mirrors the open files. */
  private walk(): string[] {
    const paths = [""];
    for (const path of paths) {
      if (path === "/proc" || !this.fs.isDir(this.fs.lstat(path || "/").mode)) continue;
      for (const name of this.fs.readdir(path || "/")) {
        if (name !== "." && name !== "..") paths.push(`${path}/${name}`);
      }
    }
    return paths.slice(1);
  }
}
