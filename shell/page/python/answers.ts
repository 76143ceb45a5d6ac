// Turns what the worker says after a run, which the program could have forged, into a sound result.

import { ENDINGS, KEPT_BYTES, KILLED, MOST_FILE_BYTES, MOST_FILES } from "./protocol.ts";
import type { Finished, ProgramFile, ProgramResult } from "./protocol.ts";

/** The start, the end, and room for the lines that the worker adds. */
const LONGEST_TEXT = 2 * KEPT_BYTES + 1000;
const LONGEST_NAME = 4096;

type Unchecked<T> = Partial<Record<keyof T, unknown>> | null | undefined;

const isText = (text: unknown): text is string =>
  typeof text === "string" && text.length <= LONGEST_TEXT;

function isFile(file: Unchecked<ProgramFile>): file is ProgramFile {
  return (
    typeof file?.name === "string" &&
    file.name.length <= LONGEST_NAME &&
    file.name.split("/").every((part) => !["", ".", ".."].includes(part)) &&
    file.bytes instanceof Uint8Array &&
    file.bytes.buffer.byteLength <= MOST_FILE_BYTES
  );
}

function killed(ending: ProgramResult["ending"], seconds: number, errors: string): Finished {
  const result = { ending, status: KILLED, seconds, printed: "", errors, written: [] };
  return { result, reusable: false };
}

export const unanswered = (seconds: number): Finished => killed("timed out", seconds, "");

/** `waited` is how many seconds the page waited for the answer. */
export function checked(data: unknown, waited: number): Finished {
  const answer = data as Unchecked<Finished>;
  const claimed = answer?.result as Unchecked<ProgramResult>;
  const { status, seconds, printed, errors, written } = claimed ?? {};
  const ending = ENDINGS.find((known) => known === claimed?.ending);
  if (
    !ending ||
    typeof status !== "number" ||
    !(typeof seconds === "number" && seconds >= 0) ||
    !isText(printed) ||
    !isText(errors) ||
    !(Array.isArray(written) && written.length <= MOST_FILES) ||
    // The copy has no holes, which `every` would skip.
    !Array.from(written as Unchecked<ProgramFile>[]).every(isFile)
  ) {
    return killed("failed", waited, "Python stopped without a result.\n");
  }
  const result: ProgramResult = {
    ending,
    status: status & 255,
    seconds: Math.min(seconds, waited),
    printed,
    errors,
    written: (written as ProgramFile[]).map(({ name, bytes }) => ({ name, bytes })),
  };
  return { result, reusable: answer?.reusable === true };
}
