// The tests in Firefox and WebKit: ./dev portability browsers

import { defineConfig } from "@playwright/test";
import tests from "./playwright.config.ts";

export default defineConfig(tests, {
  testMatch: "engines/main_jobs.ts",
  projects: [{ name: "firefox" }, { name: "webkit" }],
  workers: 1,
  timeout: 180_000,
  use: { screenshot: "off" },
});
