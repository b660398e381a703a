import { defineConfig } from "@playwright/test";
import { findChromium } from "./scripts/harness.js";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: { launchOptions: { executablePath: findChromium() }, permissions: ["clipboard-read", "clipboard-write"] },
});
