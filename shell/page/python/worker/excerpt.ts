import { KEPT_BYTES } from "../protocol.ts";

/** The start and the end of what a program prints, in a fixed amount of memory. */
export class Excerpt {
  private readonly start = new Uint8Array(KEPT_BYTES);
  /** A ring, in which each byte after the start overwrites the oldest. */
  private readonly end = new Uint8Array(KEPT_BYTES);
  private size = 0;

  write(bytes: Uint8Array): number {
    for (let done = 0; done < bytes.length;) {
      const at = this.size % KEPT_BYTES;
      const part = bytes.subarray(done, done + KEPT_BYTES - at);
      (this.size < KEPT_BYTES ? this.start : this.end).set(part, at);
      this.size += part.length;
      done += part.length;
    }
    return bytes.length;
  }

  text(): string {
    const { start, end, size } = this;
    const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
    const begin = (bytes: Uint8Array): string => decoder.decode(bytes, { stream: true });
    if (size <= KEPT_BYTES) return decoder.decode(start.subarray(0, size));
    const leftOut = size - 2 * KEPT_BYTES;
    if (leftOut <= 0) return begin(start) + decoder.decode(end.subarray(0, size - KEPT_BYTES));
    const oldest = size % KEPT_BYTES;
    return (
      `${decoder.decode(start)}\n[${leftOut.toLocaleString("en")} bytes left out]\n` +
      begin(end.subarray(oldest)) +
      decoder.decode(end.subarray(0, oldest))
    );
  }
}
