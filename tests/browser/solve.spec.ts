import { bare, ENDLESS, expectPlacement, inputFile, wood } from "./support/nurseries.ts";
import { expect, test } from "./support/site.ts";

test("the first screen solves the task's example, and asks no other host", async ({
  site,
  page,
}) => {
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  await site.reload();
  await site.click("Solve");
  await expect(site.summary).toHaveText(/^OK .*DFS placed 8 lizards/);
  const trees = bare(8).with(3, "00002000").with(5, "00000200");
  const output = await site.download("Save", "output.txt");
  expect(output.name).toBe("output.txt");
  expectPlacement(output.text, trees, 8);
  expect((await site.download("Save", "input.txt")).text).toBe(inputFile("DFS", 8, trees));
  const elsewhere = (url: string) =>
    !url.startsWith(process.env.SIGHTLINE_URL!) && !/^(blob|data):/.test(url);
  expect(requests.filter(elsewhere)).toEqual([]);
});

test("a file that is opened, dropped or pasted is solved as it asks", async ({ site }) => {
  const trees = wood(12, 20);
  await site.open({ "input.txt": inputFile("BFS", 15, trees).replaceAll("\n", "\r") });
  await expect(site.summary).toHaveText(/^OK .*BFS placed 15/);
  expectPlacement((await site.download("Save", "output.txt")).text, trees, 15);
  await site.drop({ "anything.dat": inputFile("SA", 9, bare(9)) });
  await expect(site.summary).toHaveText(/^OK .*SA placed 9/);
  await site.paste(inputFile("DFS", 3, bare(3)));
  await expect(site.summary).toHaveText(/^FAIL .*Impossible/);
  expect((await site.download("Save", "output.txt")).text).toBe("FAIL\n");
  await site.open({ "wide.txt": Buffer.from("\ufeff" + inputFile("sa", 5, bare(5)), "utf16le") });
  await expect(site.summary).toHaveText(/^OK .*SA placed 5/);
});

test("a long search leaves the page answering, and can be cancelled", async ({ site }) => {
  await site.drop({ "input.txt": ENDLESS });
  await expect(site.summary).toHaveText("Searching");
  await site.click("Help");
  await site.text().toContain("How it works");
  await site.click("Close");
  await expect(site.summary).toHaveText("Searching");
  await site.click("Cancel");
  await expect(site.summary).toHaveText(/^Cancelled/);
  await site.click("Save");
  await expect(site.control("output.txt")).toBeDisabled();
  await site.press("Escape");
  await site.text().not.toMatch(/proof/i);
  await site.fill("Lizards wanted", 100);
  await site.click("Solve");
  await expect(site.summary).toHaveText(/^OK/);
});

test("an impossible nursery shows the cover that proves it", async ({ site }) => {
  await site.click("Gallery", "Covered", "Solve");
  await expect(site.summary).toHaveText(/^FAIL .*Impossible.*cover every free cell/);
  await site.value("verdict").toBe("Impossible");
  await site.text().toContain("Walk through the proof");
  const proof = await site.download("Download the proof");
  expect(proof.name).toBe("proof.txt");
  expect((await site.download("Save", "proof.txt")).text).toBe(proof.text);
});

test("a given lizard is named, kept and saved", async ({ site, page }) => {
  const input = inputFile("DFS", 4, bare(4).with(0, "0010"));
  await site.drop({ "input.txt": input });
  await site.value("lizards").toBe("(1,3)(2,1)(3,4)(4,2)");
  await site.click("By hand", "Clear lizards");
  await site.clickSquares([1, 3]);
  await expect(page.getByRole("gridcell", { name: "lizard" })).toHaveAccessibleDescription(/given/);
  expect((await site.download("Save", "input.txt")).text).toBe(input);
});

test("a bad file gets its name, line and cause, and the board stays", async ({ site }) => {
  await site.open({ "short.txt": "DFS\n3\n2\n000\n0x0\n000\n" });
  await expect(site.summary).toHaveText(/^short\.txt:5: /);
  await expect(site.notice).toHaveText(/^short\.txt:5: /);
  await site.drop({ "<b>huge.txt": "DFS\n2001\n2\n" });
  await expect(site.notice).toHaveText(/^<b>huge\.txt:2: .*2,?000/);
  await site.page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new ArrayBuffer(2 ** 26 + 1)], "film.mp4"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  await expect(site.summary).toHaveText(/^film\.mp4: .*64 MB/);
  await site.value("trees").toBe("(4,5)(6,6)");
});

test("the three searches race", async ({ site }) => {
  await site.click("Gallery", "A tight fit");
  await site.go("Learn", "Race", "Textbook", "Start the race");
  await expect(site.summary).toHaveText(/^OK .*Solved by (BFS|DFS|SA) first/);
  for (const name of ["BFS", "DFS", "SA"]) await expect(site.row(name)).toContainText("Solved");
  await site.text().toMatch(/Nodes\nMemory\nTime\nBFS\nSolved\n[\d,.]+.*\n[\d.]+ [KM]?B\n.* m?s\n/);
  await site.click("BFS");
  await expect(site.summary).toHaveText(/BFS placed/);
});

test("a case with several answers lists their verdicts and shows each", async ({ site }) => {
  await site.drop({
    "anna.txt": "OK\n0100\n0001\n1000\n0010\n",
    "case.txt": inputFile("DFS", 4, bare(4)),
    "ben.txt": "OK\n1000\n0001\n1000\n0010\n",
    "cleo.txt": "FAIL\n",
    "dan.txt": "OK\n0100\n00\n",
  });
  await expect(site.summary).toHaveText(
    /^OK .*anna.txt: right\s+ben.txt: wrong\s+cleo.txt: wrong\s+dan.txt: wrong/s,
  );
  await site.click("ben.txt");
  await site.value("lizards").toBe("(1,1)(2,4)(3,1)(4,3)");
  await site.value("faults").toBe("(1,1)(3,1)");
  await site.clickSquares([2, 2]); // A stray click leaves the list alone.
  await site.click("cleo.txt");
  await expect(site.summary).toContainText("there is a placement");
  await site.value("lizards").toBe("(1,2)(2,4)(3,1)(4,3)");
});
