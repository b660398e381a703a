import { defineConfig } from "@playwright/test";
import { findChromium, findFirefox } from "./scripts/harness.js";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  projects: [
    {
      name: "chromium",
      use: { launchOptions: { executablePath: findChromium() }, permissions: ["clipboard-read", "clipboard-write"] },
    },
    {
      // A test with this tag in its title runs in both browsers.
      name: "firefox",
      grep: /@firefox/,
      use: {
        browserName: "firefox",
        // A stock Firefox, over WebDriver BiDi.
        channel: "moz-firefox",
        launchOptions: {
          executablePath: findFirefox(),
          // Firefox has no clipboard permissions to grant.
          firefoxUserPrefs: { "dom.events.testing.asyncClipboard": true },
        },
      },
    },
  ],
});
