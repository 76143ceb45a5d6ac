// A web host whose files a test can replace, and whose answers a browser may cache for ten minutes,
// as those of GitHub Pages.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { appendFileSync, cpSync, readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";

export type Files = Record<string, Buffer>;

const SUB_PATH = "/a/deep/path/";

export function filesIn(folder: string): Files {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) =>
    statSync(join(folder, name)).isFile(),
  );
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name))]));
}

export function releaseOf(files: Files): string {
  return /data-build="(\w+)"/.exec(files["index.html"]!.toString())![1]!;
}

/** Builds the site again in `folder`, with other modules and licences. */
export function buildNextRelease(folder: string): Files {
  for (const name of ["app.mjs", "app.wasm", "solver.mjs", "solver.wasm"]) {
    cpSync(join("build/web/bin", name), join(folder, name));
    // An empty custom section named "x".
    if (name.endsWith(".wasm")) appendFileSync(join(folder, name), Buffer.from([0, 2, 1, 120]));
  }
  appendFileSync(join(folder, "notices"), "The next release's licences");
  const options = {
    modules: folder,
    site: join(folder, "site"),
    regular: "build/site/regular.ttf",
    bold: "build/site/bold.ttf",
    notices: join(folder, "notices"),
  };
  const words = Object.entries(options).map(([name, value]) => `--${name}=${value}`);
  execFileSync(process.execPath, ["shell/page/build.mjs", ...words]);
  return filesIn(options.site);
}

export class Host {
  /** While it is down, every connection is cut. */
  down = false;
  private readonly server = createServer((request, response) => {
    if (this.down) return void response.destroy();
    const name = request.url!.split("?")[0]!.slice(SUB_PATH.length) || "index.html";
    const content = request.url!.startsWith(SUB_PATH) && this.files[name];
    if (!content) return void response.writeHead(404).end();
    const tag = `"${createHash("md5").update(content).digest("hex")}"`;
    response.setHeader("Cache-Control", "max-age=600").setHeader("ETag", tag);
    if (name.endsWith(".html")) response.setHeader("Content-Type", "text/html");
    if (name.endsWith(".js")) response.setHeader("Content-Type", "text/javascript");
    if (request.headers["if-none-match"] === tag) response.writeHead(304).end();
    else response.end(content);
  });

  constructor(public files: Files) {}

  /** Returns the site's address. */
  async start(): Promise<string> {
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}${SUB_PATH}`;
  }

  stop(): void {
    this.server.close().closeAllConnections();
  }
}
