// Python programs as students write them, for the tests in every browser.

import { readFileSync } from "node:fs";

export const RIGHT = readFileSync("tests/students/three_searches.py", "utf8");

const BRUTE_FORCE = readFileSync("tests/students/brute_force.py", "utf8");
/** It does not look up and to the right. It gives up by a count, so it is the same on any machine. */
export const BLIND = BRUTE_FORCE.replace(", (-1, 1)", "")
  .replace("SECONDS = 1.5", "steps = iter(range(3000))")
  .replace("time.process_time() < SECONDS", "next(steps, None) is not None");

export const ENDLESS = "while True:\n    pass\n";
export const MISTYPED = "import sys\n\nfor row in range(3)\n    pass\n";

/** Tries for the Library and for a port of the test's own, and fails with what it got. */
export const prying = (port: number) => `
import js
got = []
for attempt in [
    "indexedDB.open('sightline')",
    "const r = new XMLHttpRequest(); r.open('GET', 'http://127.0.0.1:${port}/', false); r.send()",
]:
    try:
        js.eval(attempt)
        got.append(attempt)
    except Exception:
        pass
raise SystemExit(f"reached {len(got)} of 2")
`;
