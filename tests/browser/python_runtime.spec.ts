// The runtime for a student's Python program, by itself. A start takes seconds, so the tests share
// one page.

import { expect, type Page, test } from "@playwright/test";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { filesIn, Host } from "./support/host.ts";
import { driverScript, openRuntime, type Options, run } from "./support/python.ts";
import { escapeAttempts } from "./support/python_escapes.ts";
import { Site } from "./support/site.ts";

test.describe("one page", () => {
  test.describe.configure({ mode: "default" });
  let page: Page;

  test.beforeAll(async ({ browser }) => {
    page = await browser.newPage();
    await openRuntime(page);
  });
  test.afterAll(() => page.close());

  async function gives(source: string | number[], wanted: object, options?: Options) {
    const outcome = await run(page, source, options);
    expect.soft(outcome, String(source)).toMatchObject({ ...wanted });
    return outcome;
  }
  const prints = (source: string | number[], printed: string, options?: Options) =>
    gives(source, { ending: "succeeded", status: 0, printed, errors: "" }, options);
  const fails = (source: string, errors: RegExp) =>
    gives(source, { ending: "failed", status: 1, errors: expect.stringMatching(errors) });

  test("a program runs as python3 would run it", async () => {
    // The start takes longer than this limit, and does not count.
    await prints("print(__name__)", "__main__\n", { seconds: 0.5 });
    const told = await page.evaluate(() => progress);
    expect(told).toEqual(told.toSorted((a, b) => a - b));
    expect([told[0], told.at(-1), new Set(told).size > 3]).toEqual([0, 100, true]);

    await prints(
      "import os, sys\nprint(sys.argv, sys.path[0] == os.getcwd() == os.path.dirname(__file__))",
      "['homework.py'] True\n",
    );
    await prints("import sys\nprint(input('n? '), sys.stdin.read())", "n? 1 é\n", {
      typed: "1\né",
    });
    await fails("input()", /EOFError/);
    await prints("\ufeffprint('é')\r\n", "é\n");
    await prints([...Buffer.from("# coding: latin-1\nprint('é')", "latin1")], "é\n");
    await gives([...Buffer.from("print('é')", "latin1")], { ending: "failed" });
    await prints("import queue, kit.tool\nprint(queue.own, kit.tool.own)", "1 2\n", {
      files: { "queue.py": "own = 1", "kit/tool.py": "own = 2" },
    });

    for (const [ending, status] of [
      ["exit()", 0],
      ["quit(3)", 3],
      ["sys.exit(-1)", 255],
      ["sys.exit('why')", 1],
      ["1 / 0", 1],
    ] as const) {
      await gives(
        `import atexit, sys\natexit.register(print, 'bye', end='')\n` +
          `sys.f = open('a', 'w'); sys.f.write('A'); open('b', 'w').write('B'); ${ending}`,
        { status, printed: "bye", written: { a: "A", b: "B" } },
      );
    }
    await gives("import os\nos._exit(7)", { ending: "failed", status: 7 });
    await prints("class A:\n def __del__(self): print('gone')\na = A()", "gone\n");
    await gives("import sys\nsys.stdout = open('a', 'w')\nprint(1)", { written: { a: "1\n" } });

    const files = { same: "1", changed: "2", moved: "3" };
    const changes =
      "import os\nopen('same').read(); open('changed', 'r+').write('4')\n" +
      "os.renames('moved', 'deep/er')";
    expect((await run(page, changes, { files })).written).toEqual({ changed: "4", "deep/er": "3" });

    const traced = await run(page, "import helper\nhelper.pick()", {
      files: { "helper.py": "import random\ndef pick():\n    random.choice([])" },
    });
    expect(traced.errors.split("\n").filter((line) => !/^[ ~^]*$/.test(line))).toEqual([
      "Traceback (most recent call last):",
      '  File "homework.py", line 2, in <module>',
      "    helper.pick()",
      '  File "helper.py", line 3, in pick',
      "    random.choice([])",
      "IndexError: Cannot choose from an empty sequence",
    ]);
    await fails("x = 1\nif x\n", /^ {2}File "homework.py", line 2\n {4}if x\n.*\nSyntaxError/);
  });

  test("clocks, deep recursion, threads and alarms work, or say why not", async () => {
    await prints(
      "import time\na, b, c = time.time(), time.perf_counter(), time.process_time()\n" +
        "time.sleep(0.3)\n" +
        "print(time.time() - a > 0.29, time.perf_counter() - b > 0.29, c < 0.2, " +
        "time.process_time() - c < 0.2)",
      "True True True True\n",
    );
    const deep = "import functools, sys, threading\nsys.setrecursionlimit(30_000)\n";
    const count = "def f(n): return n and f(n - 1) + 1\n";
    await prints(
      `${deep}${count}threading.stack_size(1 << 28)\n` +
        "t = threading.Thread(target=lambda: print(f(20_000))); t.start(); t.join()",
      "20000\n",
    );
    await fails(`${deep}${count}f(-1)`, /\nRecursionError: maximum recursion depth exceeded\n$/);
    await fails(`${deep}@functools.cache\n${count}f(-1)`, /RecursionError.*\n$/);
    await prints("chain = ()\nfor _ in range(100_000): chain = (chain,)", "");

    await prints(
      "import signal, sys\nsignal.signal(signal.SIGALRM, lambda *_: sys.exit(print('rang')))\n" +
        "signal.setitimer(signal.ITIMER_REAL, 0.05)\nwhile True: pass",
      "rang\n",
    );
    await prints("import signal\nsignal.alarm(9)\nprint(signal.alarm(0))", "9\n");
    await prints(
      "from threading import Timer\nlate = []\nTimer(0.05, late.append, [1]).start()\n" +
        "t = Timer(60, print); t.start()\nwhile not late: pass\nt.cancel()\n" +
        "Timer(0.05, print, ['last']).start()",
      "last\n",
    );
    await fails(
      "import threading, time\nthreading.Thread(target=time.sleep, args=[9]).start()",
      /threads that run side by side.*\n$/,
    );
    await fails(
      "import concurrent.futures\nconcurrent.futures.ThreadPoolExecutor().submit(print)",
      /threads that run side by side/,
    );
  });

  test("nothing that one run does reaches the next", async () => {
    const look =
      "import builtins, math, os, sys\n" +
      "print(math.pi, hasattr(builtins, 'x'), sys.getrecursionlimit(), os.getcwd(), sys.path,\n" +
      "  os.listdir(), os.listdir('/tmp'), os.environ.get('X'), os.path.getsize(sys.path[1]),\n" +
      "  os.open('homework.py', 0), input())";
    const { printed } = await gives(look, { status: 0 }, { typed: "new" });
    for (const mess of [
      "math.pi = builtins.x = 3; sys.setrecursionlimit(50); os.environ['X'] = '1'; sys.path.pop()",
      "os.mkdir('d'); f = open('/tmp/f', 'w'); os.chdir('d'); os.chmod('.', 0); os.close(1)",
      "open(sys.path[1], 'w')",
    ]) {
      await gives(`import builtins, math, os, sys\n${mess}`, { status: 0 }, { typed: "old\n" });
      await prints(look, printed, { typed: "new" });
    }
    const draw = "import random\nprint(random.random()); random.seed(1)";
    expect((await run(page, draw)).printed).not.toBe((await run(page, draw)).printed);
  });

  test("a program is kept to its limits, and can be stopped", async () => {
    const timedOut = { ending: "timed out", seconds: 0.3 };
    const flood = await gives(
      "open('a', 'w').write('A'); print('first')\n" +
        "while True:\n try: print('x' * 999)\n except BaseException: pass",
      { ...timedOut, written: { a: "A" } },
      { seconds: 0.3 },
    );
    expect(flood.printed).toMatch(/^first\nx[^]*bytes left out/);
    expect(flood.printed.length).toBeLessThan(65_536);
    await gives("import time\ntime.sleep(99)", timedOut, { seconds: 0.3 });
    const long = await run(page, "for n in range(30_000): print(n)");
    expect(long.printed).toMatch(/^0\n1\n[^]*left out[^]*\n29998\n29999\n$/);

    const many = await run(
      page,
      "open('big', 'w').write('x' * 5_000_000)\nfor n in range(60): open(f'f{n}', 'w')",
    );
    expect([Object.keys(many.written).length, many.written.big?.length]).toEqual([50, 4 << 20]);
    await fails("open('a', 'w').truncate(1 << 30)", /No space left/);
    await gives("hog = []\nwhile True: hog.append(bytes(300 << 20))", { ending: "out of memory" });

    // One operation that never polls for signals, so that the page must end the worker.
    const stuck = "import itertools\nsum(itertools.repeat(0))";
    await gives(stuck, timedOut, { seconds: 0.3 });
    await prints("print(1)", "1\n");
    const settled = await page.evaluate(async (source) => {
      let settled = false;
      void runProgram(source).finally(() => (settled = true));
      await new Promise((resolve) => setTimeout(resolve, 100));
      python.stop();
      const frames = document.querySelectorAll("iframe").length;
      const { printed } = await runProgram("print(2)");
      return { settled, frames, printed };
    }, stuck);
    expect(settled).toEqual({ settled: false, frames: 0, printed: "2\n" });
    await expect.poll(() => page.workers().length).toBeLessThan(2);
  });

  test("a program reaches neither storage nor the network, and cannot forge much", async () => {
    let connections = 0;
    const server = createServer((socket) => {
      connections++;
      socket.destroy();
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    const { printed } = await run(page, escapeAttempts((server.address() as AddressInfo).port));
    server.close();
    expect({ printed, connections }).toEqual({ printed: "tried 10, reached: ", connections: 0 });

    const forged = `
      const send = MessagePort.prototype.postMessage;
      MessagePort.prototype.postMessage = function (answer) {
        answer.result.written = [{ name: "../library", bytes: new Uint8Array(1) }];
        send.call(this, answer);
      }`;
    const outcome = await run(page, `import js\njs.eval('''${forged}''')`);
    expect([outcome.ending, outcome.written]).toEqual(["failed", {}]);
    await prints("print(1)", "1\n");
  });
});

test.describe("on a host", { tag: "@slow" }, () => {
  test.use({ serviceWorkers: "allow" });

  test("Python is fetched only for a run, checked, and then kept", async ({ page, context }) => {
    const host = new Host(filesIn("build/site"));
    const address = await host.start();
    const asked: string[] = [];
    context.on("request", (request) => asked.push(request.url()));
    const refusal = () => run(page, "").catch((error: Error) => error.message);
    try {
      const site = await new Site(page).visit(address);
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      expect(asked.filter((url) => url.includes("python/"))).toEqual([]);
      expect(host.files["sightline.html"]!.includes('data-asset="pyodide')).toBe(false);

      await page.addScriptTag({ content: driverScript() });
      const { files } = host;
      host.files = { ...files, "python/pyodide.mjs": Buffer.from("// Another release's") };
      expect(await refusal()).toContain("Python could not be downloaded");
      host.files = files;
      await page.evaluate(() => python.prepare());
      await page.waitForFunction(() => document.querySelector("iframe[sandbox]"));

      // The reload also has the service worker delete the caches of other releases.
      host.down = true;
      await site.reload();
      await page.addScriptTag({ content: driverScript() });
      expect((await run(page, "print(1)")).printed).toBe("1\n");
      expect(asked.filter((url) => /^http/.test(url) && !url.startsWith(address))).toEqual([]);
    } finally {
      host.stop();
    }
  });

  test("an embed and the single file say that they cannot run a program", async ({ page }) => {
    await page.goto(`${process.env.SIGHTLINE_URL}licences.txt?embed`);
    await page.addScriptTag({ content: driverScript() });
    await expect(run(page, "")).rejects.toThrow("An embedded board cannot run programs");
    await page.goto(`${process.env.SIGHTLINE_URL}sightline.html`);
    await page.addScriptTag({ content: driverScript() });
    await expect(run(page, "")).rejects.toThrow("single-file copy of Sightline has no Python");
  });
});
