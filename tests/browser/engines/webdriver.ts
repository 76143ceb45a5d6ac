// As much of the W3C WebDriver protocol as the main jobs need.

import { test as base, expect } from "@playwright/test";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";
export const KEYS = { enter: "\ue007", space: " ", right: "\ue014", down: "\ue015" };

interface Engine {
  driver: string;
  capabilities(downloads: string): object;
}

const ENGINES: Record<string, Engine> = {
  firefox: {
    driver: "geckodriver",
    capabilities: (downloads) => ({
      "moz:firefoxOptions": {
        binary: "/usr/bin/firefox-esr",
        prefs: {
          "webgl.force-enabled": true,
          "browser.download.folderList": 2,
          "browser.download.dir": downloads,
          "browser.download.alwaysOpenPanel": false,
        },
      },
    }),
  },
  webkit: {
    driver: "WebKitWebDriver",
    capabilities: () => ({}),
  },
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

async function request(method: string, address: string, body?: object) {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(address, { method, headers, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${address}: ${value.error}: ${value.message}`);
  return value;
}

export class Browser {
  constructor(
    private readonly session: string,
    private readonly folder: string,
  ) {}

  private post(path: string, body = {}) {
    return request("POST", `${this.session}/${path}`, body);
  }

  /** The address of the last element that matches, once there is one. */
  private async find(xpath: string) {
    const found = await this.post("element", { using: "xpath", value: `(${xpath})[last()]` });
    return `element/${found[ELEMENT]}`;
  }

  async visit() {
    await this.post("url", { url: process.env.SIGHTLINE_URL });
    await this.find("//body[@data-ready]");
  }

  run(script: string) {
    return this.post("execute/async", { script: `const [done] = arguments; ${script}`, args: [] });
  }

  /** Waits for the writes that the page has begun, which come before any later transaction. */
  stored() {
    return this.run(`indexedDB.open("sightline").onsuccess = ({ target: { result } }) =>
      (result.transaction("records").objectStore("records").count().onsuccess = () => done());`);
  }

  async reload() {
    await this.post("refresh");
    await this.find("//body[@data-ready]");
  }

  /** For `await browser.value("document.title").toBe("Sightline")`. */
  value(expression: string, timeout?: number) {
    const read = () => this.post("execute/sync", { script: `return ${expression}`, args: [] });
    return expect.poll(read, { timeout });
  }

  summary(timeout?: number) {
    return this.value("document.getElementById('summary').textContent", timeout);
  }

  /** How many cells of the board hold this. */
  cells(name: string) {
    return this.value(`document.querySelectorAll('[role=gridcell][aria-label=${name}]').length`);
  }

  async click(...buttons: string[]) {
    for (const name of buttons) {
      await this.post(`${await this.find(`//button[.="${name}"][not(@aria-disabled)]`)}/click`);
    }
  }

  async clickCell(row: number, column: number) {
    const xpath = `//*[@role="grid"]/*[@aria-rowindex=${row}]/*[@aria-colindex=${column}]`;
    await this.post(`${await this.find(xpath)}/click`);
  }

  /** Into whatever has the focus. */
  async press(...keys: string[]) {
    const actions = keys.flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
    await this.post("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  }

  async type(field: string, text: string) {
    await this.post(`${await this.find(`//input[@aria-label="${field}"]`)}/click`);
    await this.press(...text);
  }

  async open(files: Record<string, string>) {
    const paths = Object.entries(files).map(([name, content]) => {
      writeFileSync(join(this.folder, name), content);
      return join(this.folder, name);
    });
    await this.post(`${await this.find('//*[@id="open"]')}/value`, { text: paths.join("\n") });
  }

  /** Chooses a file in the Save menu, and reads it from the disk. */
  async save(name: string) {
    const path = join(this.folder, name);
    await this.click("Save", name);
    const read = () => (existsSync(path) ? readFileSync(path, "utf8") : "");
    await expect.poll(read, { message: `${name} is downloaded` }).not.toBe("");
    return read();
  }

  async screenshot() {
    return Buffer.from(await request("GET", `${this.session}/screenshot`), "base64");
  }
}

/** `engine` is a new browser of the project's name, with the page loaded. */
export const test = base.extend<{ engine: Browser }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
  engine: async ({}, use, info) => {
    const engine = ENGINES[info.project.name];
    const folder = info.outputPath();
    mkdirSync(folder, { recursive: true });
    const port = await freePort();
    const env = { ...process.env, HOME: folder }; // Where WebKit puts its downloads.
    const driver = spawn(engine.driver, [`--port=${port}`], { env, stdio: "ignore" });
    const server = `http://127.0.0.1:${port}`;
    let session;
    try {
      await expect(() => request("GET", `${server}/status`)).toPass();
      const alwaysMatch = { ...engine.capabilities(folder), timeouts: { implicit: 60_000 } };
      const { sessionId } = await request("POST", `${server}/session`, {
        capabilities: { alwaysMatch },
      });
      session = `${server}/session/${sessionId}`;
      await request("POST", `${session}/window/rect`, { width: 1100, height: 860 });
      const browser = new Browser(session, folder);
      await browser.visit();
      await use(browser);
      writeFileSync(join(folder, "end.png"), await browser.screenshot());
    } finally {
      if (session) await request("DELETE", session).finally(() => driver.kill());
      else driver.kill();
    }
  },
});
