// What the page downloads before it can be used.

import { gzipSync } from "node:zlib";
import { printTable } from "./report.js";

/**
 * The gzipped size of all that a first visit loads until the hangman view, which starts no worker, is up.
 * @param {import("@playwright/test").Browser} browser
 * @param {string} url
 * @returns {Promise<number>}
 */
export async function pageBytes(browser, url) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  /** @type {Promise<Buffer>[]} */
  const bodies = [];
  page.on("response", (response) => bodies.push(response.body()));
  await page.goto(`${url}#hangman`);
  await page.locator("[data-board]").waitFor();
  const sizes = (await Promise.all(bodies)).map((body) => gzipSync(body).length);
  await page.close();
  return sizes.reduce((sum, size) => sum + size);
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} url
 */
export async function size(browser, url) {
  printTable("Download", [{ part: "page", "KB gzipped": ((await pageBytes(browser, url)) / 1000).toFixed(1) }]);
}
