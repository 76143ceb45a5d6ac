import { bare, expectPlacement, inputFile } from "../support/nurseries.ts";
import { BLIND, ENDLESS, MISTYPED, prying, RIGHT } from "../support/programs.ts";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { expect } from "@playwright/test";
import { KEYS, test } from "./webdriver.ts";

test("a nursery is opened, changed, kept over a reload, solved and saved", async ({ engine }) => {
  await engine.open({ "input.txt": inputFile("SA", 5, bare(6)) });
  await engine.summary().toMatch(/^OK .*SA placed 5/);
  await engine.type("Lizards wanted", `6${KEYS.enter}`);
  await engine.clickCell(2, 2);
  await engine.press(KEYS.down, KEYS.right, KEYS.space);
  await engine.cells("tree").toBe(2);
  await engine.stored();
  await engine.reload();
  await engine.cells("empty").toBe(34);
  await engine.click("Solve");
  await engine.summary().toMatch(/^OK .*SA placed 6/);
  expectPlacement(await engine.save("output.txt"), bare(6).with(1, "020000").with(2, "002000"), 6);
});

test("a contest is opened, judged, kept over a reload, and its winners saved", async ({
  engine,
}) => {
  await engine.open({
    "puzzle.txt": "ships 2\n2 0 0 0 0\n0 0 0 0 0\n",
    "solution.txt": "2\n李明\n2 0 11 0 11\n0 0 0 0 0\nBen\n2 0 11 11 0\n0 0 0 0 0\n",
  });
  await engine.summary().toContain("Correct solutions: 1\n李明");
  await engine.click("Ben");
  await engine.cells("ship").toBe(2);
  await engine.stored();
  await engine.reload();
  await engine.summary().toContain("Correct solutions: 1\n李明");
  await engine.type("Find a name", "ben");
  await engine.value("document.querySelector('[role=rowgroup]').textContent").toBe("2BenAdjacency");
  expect(await engine.save("winners.txt")).toBe("李明\n");
});

test("a save that a reload interrupts does not cost the document", async ({ engine }) => {
  await engine.open({ "input.txt": inputFile("SA", 5, bare(6)) });
  await engine.summary().toMatch(/^OK/);
  await engine.stored();
  for (let reloads = 0; reloads < 4; ++reloads) {
    await engine.run(`const cells = document.querySelectorAll("[role=gridcell]");
      cells[0].click();
      addEventListener("beforeunload", () => cells[1].click());
      done();`);
    await engine.reload();
    await engine.value("document.querySelector('[role=grid]').ariaRowCount").toBe("6");
  }
});

test("a student's programs run, and reach neither the Library nor the network", async ({
  engine,
}) => {
  test.setTimeout(400_000);
  let connections = 0;
  const server = createServer((socket) => (++connections, socket.destroy()));
  await once(server.listen(0, "127.0.0.1"), "listening");
  await engine.click("Solve");
  await engine.press("7");
  await engine.click("Intro");
  await engine.type("Seconds a case", `2${KEYS.enter}`);
  for (const [program, report] of [
    [RIGHT, /^(\d+) of \1 cases right. Score 100 of 100/],
    [BLIND, /always along a diagonal that runs down to the left/],
    [MISTYPED, /line 3[^]*SyntaxError/],
    [ENDLESS, /^0 of \d+ cases right[^]*a loop that never ends/],
  ] as const) {
    await engine.open({ "homework.py": program });
    await engine.summary(90_000).toMatch(report);
  }
  // Python starts afresh after each case that has used JavaScript, so one case will do.
  await engine.open({ "homework.py": prying((server.address() as AddressInfo).port) });
  await engine
    .value("document.getElementById('mirror').textContent", 90_000)
    .toContain("reached 0 of 2");
  server.close();
  expect(connections).toBe(0);
});
