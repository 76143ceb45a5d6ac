import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: ".",
  outputDir: "../../build/browser-results",
  globalSetup: "./support/server.ts",
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    // Without a graphics card every pixel is drawn in software, so the window is modest.
    viewport: { width: 1100, height: 720 },
    // Each test would copy the site into a cache. Those that go offline allow it.
    serviceWorkers: "block",
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: process.env.SIGHTLINE_CHROMIUM || undefined,
      args: ["--enable-unsafe-swiftshader"],
    },
  },
});
