// A student's own program on the page. python_runtime.spec.ts tests the Python that runs it.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { expectNoViolation } from "./support/axe.ts";
import { BLIND, ENDLESS, MISTYPED, prying, RIGHT } from "./support/programs.ts";
import { expect, Site, test } from "./support/site.ts";

const A_WHILE = { timeout: 120_000 };
test.describe.configure({ timeout: 300_000 });

/** Goes to Program by keyboard, and chooses the level that is soonest run. */
async function atIntro(site: Site) {
  await site.press("7");
  await site.control("Intro").press("Enter");
  await site.value("Intro").toBe("on");
}

test.describe("offline after one use", { tag: "@slow" }, () => {
  test.use({ serviceWorkers: "allow" });

  test("mistyped, right, blind, endless and prying programs get their reports", async ({
    site,
    page,
  }) => {
    const fetched: string[] = [];
    page.context().on("request", (request) => fetched.push(request.url()));
    await site.reload();
    await atIntro(site);
    expect(fetched.filter((address) => address.includes("/python/"))).toEqual([]);
    await site.drop({ "homework.py": MISTYPED });
    await expect(site.summary).toHaveText(/^0 of \d+ cases right/, A_WHILE);
    await expect(site.summary).toContainText(/line 3\s+for row in range\(3\)[^]*SyntaxError/);

    await site.goOffline();
    await site.reload();
    await expect(site.summary).toContainText("SyntaxError");
    await site.drop({ "homework.py": RIGHT });
    await expect(site.summary).toHaveText(/^(\d+) of \1 cases right. Score 100 of 100/, A_WHILE);
    await expect(site.summary).toContainText(/Since the last run: \d+ cases mended, and 0 broken/);

    await site.drop({ "homework.py": BLIND });
    await expect(site.summary).toContainText("always along a diagonal", A_WHILE);

    await site.drop({ "homework.py": ENDLESS });
    await site.value("verdict").toMatch(/^Case 1 of/);
    await site.press("Escape");
    await expect(site.summary).toHaveText(/^Stopped/);
    await site.fill("Seconds a case", 1);
    await site.press("s");
    await expect(site.summary).toHaveText(/^0 of \d+ cases right[^]*never ends/, A_WHILE);

    // The port must be within reach, or not reaching it would show nothing.
    await page.context().setOffline(false);
    let connections = 0;
    const server = createServer((socket) => (++connections, socket.destroy()));
    await once(server.listen(0, "127.0.0.1"), "listening");
    await site.drop({ "homework.py": prying((server.address() as AddressInfo).port) });
    // Python starts afresh after each case that has used JavaScript, so one case will do.
    await expect(page.locator("#mirror")).toContainText("reached 0 of 2", A_WHILE);
    server.close();
    expect(connections).toBe(0);
  });
});

test("a program blind to a diagonal gets what lizards test gives it", async ({ site }, info) => {
  await atIntro(site);
  await site.paste(BLIND);
  await expect(site.summary).toHaveText(/^\d+ of \d+ cases right/, A_WHILE);
  await site.value("faults").toBe("(1,2)(2,1)");
  await expectNoViolation(site, "Program");

  const file = info.outputPath("homework.py");
  writeFileSync(file, BLIND);
  const command = `build/test/bin/lizards test "$0" --level intro --json; true`;
  const native = JSON.parse(execFileSync("sh", ["-c", command, file], { encoding: "utf8" })) as {
    results: { verdict: string }[];
    findings: string[];
    score: number;
  };
  await expect(site.summary).toContainText(`Score ${native.score} of 100`);
  await expect(site.summary).toContainText(native.findings[0]!);
  const rows = site.page
    .getByRole("table", { name: "Cases" })
    .getByRole("rowgroup")
    .getByRole("row");
  const shown = await rows.allTextContents();
  expect(shown.length).toBeGreaterThan(15);
  expect(shown.map((row) => /[a-z]+$/.exec(row.replace(/.* m?s/, ""))?.[0])).toEqual(
    native.results.slice(0, shown.length).map(({ verdict }) => verdict),
  );

  await site.control("Watch the textbook search").press("Enter");
  await site.value("Watch").toBe("on");
  await expect(site.page.getByRole("gridcell")).toHaveCount(4);
});

test("a pupil's program runs on a practice exam, beside the key", async ({ site }) => {
  await site.go("Contest", "Make a practice exam");
  await site.drop({
    "puzzle.py": "row, column, n = input().split()\nprint(row, open('solution.txt').readline())",
  });
  await expect(site.summary).toHaveText(/^Your program has run[^]*Your output:\s+1 20/, A_WHILE);
  await site.text().toMatch(/The right output[^]*Exercise 6[^]*The key/);
  await expectNoViolation(site, "a practice exam");
  expect((await site.download("Save", "key.txt")).text).toContain("Exercise 6");
});
