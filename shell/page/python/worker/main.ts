// The worker's script: starts Python, and then runs each program that the page sends.

import type { ProgramRequest, Start, Started } from "../protocol.ts";
import { Runner } from "./runner.ts";
import { startPyodide } from "./start.ts";
import { Supervisor } from "./supervisor.ts";

async function start(page: MessagePort, message: Start): Promise<void> {
  try {
    const supervisor = new Supervisor();
    const { pyodide, snapshot } = await startPyodide(message, supervisor);
    const runner = new Runner(pyodide, supervisor);
    page.onmessage = ({ data }: MessageEvent<ProgramRequest>): void => {
      try {
        page.postMessage(runner.run(data));
      } catch {
        page.postMessage(null);
      }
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
