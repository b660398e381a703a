// From a key to the painted frame, beside a bare textarea and the challenges' own snippets.

import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { median, printTable } from "./report.js";

const SIZES = [
  [7, 7],
  [26, 20],
  [100, 100],
  [300, 300],
];
const WARM_UP_KEYS = 6;
const KEYS = 40;
/** A page that is slower than this on the whole gets fewer keys. */
const PATIENCE_MS = 10_000;
const BARE = `data:text/html,<textarea wrap=off spellcheck=false style="font:18px monospace;width:380px;height:310px">`;

/**
 * Lower-case code with a space in one cell of eight, the same in every run.
 * @param {number} width
 * @param {number} height
 */
export function sampleBlock(width, height) {
  const cells = "abcdefghijklmnopqrs0123456789+-*/()     ";
  /** @param {number} index */
  const cell = (index) => cells[Math.floor(Math.abs(Math.sin(index + 1)) * 1e6) % cells.length];
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => cell(y * width + x)).join(""),
  ).join("\n");
}

/** Runs in the page: `painted` becomes the time from each key to the end of the frame after its last event. */
function watchKeys() {
  /** @type {(ms: number) => void} */
  let report = () => {};
  let start = 0;
  const arm = () => Object.assign(window, { painted: new Promise((resolve) => (report = resolve)) });
  const lastEvent = document.querySelector("[onkeyup]") ? "keyup" : "input";
  addEventListener("keydown", (event) => arm() && (start = event.timeStamp), true);
  addEventListener(lastEvent, () => {
    // The tetromino snippet waits for its button.
    /** @type {HTMLElement | null} */ (document.querySelector("[onclick]"))?.click();
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => report(performance.now() - start);
      port2.postMessage(null);
    });
  });
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {{ url: string, prepare?: (page: import("@playwright/test").Page) => Promise<unknown> }} subject
 * @param {string} block
 * @returns {Promise<number>} The median, in milliseconds.
 */
async function timeKeys(browser, { url, prepare }, block) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, serviceWorkers: "block" });
  await page.goto(url);
  await prepare?.(page);
  await page.locator("textarea").first().evaluate((/** @type {HTMLTextAreaElement} */ field, text) => {
    field.value = text;
    field.focus();
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }, block);
  await page.evaluate(watchKeys);
  await page.waitForTimeout(700);

  const samples = [];
  const deadline = Date.now() + PATIENCE_MS;
  while (samples.length < WARM_UP_KEYS + KEYS && (samples.length < WARM_UP_KEYS + 4 || Date.now() < deadline)) {
    await page.keyboard.press(samples.length % 2 ? "x" : "Backspace");
    samples.push(await page.evaluate("painted"));
    await page.waitForTimeout(45);
  }
  await page.close();
  return median(samples.slice(WARM_UP_KEYS));
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} url
 */
export async function typing(browser, url) {
  /** @type {Record<string, Parameters<typeof timeKeys>[1]>} */
  const subjects = {};
  for (const view of ["directions", "tetrominoes"]) {
    subjects[view] = { url: `${url}#${view}` };
    if (process.env.ORIGINALS) {
      subjects[`original ${view}`] = { url: pathToFileURL(resolve(process.env.ORIGINALS, `${view}.html`)).href };
    }
  }

  const rows = [];
  for (const [width, height] of SIZES) {
    const block = sampleBlock(width, height);
    const bare = await timeKeys(browser, { url: BARE }, block);
    /** @type {Record<string, string>} */
    const row = { block: `${width}×${height}`, "bare textarea": `${bare.toFixed(1)} ms` };
    for (const [name, subject] of Object.entries(subjects)) {
      row[name] = `${((await timeKeys(browser, subject, block)) / bare).toFixed(2)}×`;
    }
    rows.push(row);
  }
  printTable("From key to painted frame", rows);
}
