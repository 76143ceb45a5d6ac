// The worker's script: starts Python, and then runs each program that the page sends.

import type { Finished, ProgramRequest, Start, Started } from "../protocol.ts";
import { Runner } from "./runner.ts";
import { startPyodide } from "./start.ts";
import { Supervisor } from "./supervisor.ts";

/** Gives nothing if the program has broken the worker. The page then replaces it. */
function attempt(runner: Runner, request: ProgramRequest): Finished | undefined {
  try {
    return runner.run(request);
  } catch {
    return undefined;
  }
}

async function start(page: MessagePort, message: Start): Promise<void> {
  try {
    const supervisor = new Supervisor();
    const { pyodide, snapshot } = await startPyodide(message, supervisor);
    const runner = new Runner(pyodide, supervisor);
    page.onmessage = ({ data }: MessageEvent<ProgramRequest>): void => {
      const answer = attempt(runner, data);
      page.postMessage(answer);
    };
    page.postMessage(
      { ready: true, snapshot } satisfies Started,
      snapshot ? [snapshot.buffer] : [],
    );
  } catch (error) {
    page.postMessage({ ready: false, reason: String(error) } satisfies Started);
  }
}

onmessage = ({ ports: [page] }: MessageEvent): void => {
  page!.onmessage = ({ data }: MessageEvent<Start>): void => void start(page!, data);
};
postMessage(null);
