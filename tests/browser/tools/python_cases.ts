// Times the cases that tests/bench/python.py has put in build/python-cases, on the page and in
// python3, and writes the times to build/python-figures.json.

import { test } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { openRuntime, run } from "../support/python.ts";

const CASES = "build/python-cases";
const TURNS = Number(process.env.SIGHTLINE_TURNS ?? 5);

test("python cases", async ({ page }) => {
  await openRuntime(page);
  const start = (await run(page, "")).waited;
  const cases: Record<string, number[][]> = {};
  for (const name of readdirSync(CASES)) {
    const read = (file: string) => readFileSync(join(CASES, name, file), "utf8");
    const turns: number[][] = (cases[name] = []);
    // The two sides take turns, so that a busy spell of the machine does not fall on one alone.
    while (turns.length < TURNS) {
      const began = performance.now();
      execFileSync(process.env.SIGHTLINE_NATIVE_PYTHON ?? "python3", ["homework.py"], {
        cwd: join(CASES, name),
      });
      const native = (performance.now() - began) / 1000;
      const files = { "input.txt": read("input.txt") };
      const { waited, written } = await run(page, read("homework.py"), { files });
      test.expect(written["output.txt"]).toBe(read("output.txt"));
      turns.push([native, waited]);
    }
  }
  writeFileSync("build/python-figures.json", JSON.stringify({ start, cases }));
});
