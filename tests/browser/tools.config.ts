// Jobs that drive the page but are not tests: the README's screenshot, and the benchmark.

import { defineConfig } from "@playwright/test";
import tests from "./playwright.config.ts";

export default defineConfig(tests, { testMatch: "tools/*.ts", workers: 1, timeout: 300_000 });
