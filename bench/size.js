// What the page downloads before it can be used.

import { globSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { DIST } from "../scripts/harness.js";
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

/** The gzipped size of all that a worker loads. */
export function workerBytes() {
  const paths = globSync(`${DIST}/lib-*/{thread.js,worker.js,worker_bg.wasm}`);
  return paths.reduce((sum, path) => sum + gzipSync(readFileSync(path)).length, 0);
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} url
 */
export async function size(browser, url) {
  const [page, worker] = [await pageBytes(browser, url), workerBytes()];
  const catalogue = gzipSync(readFileSync(globSync(`${DIST}/lib-*/catalogue.json`)[0])).length;
  const parts = Object.entries({ page, worker, "to the first verdict": page + worker, catalogue });
  printTable(
    "Download",
    parts.map(([part, bytes]) => ({ part, "KB gzipped": (bytes / 1000).toFixed(1) })),
  );
}
