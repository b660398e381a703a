// From the last key to the verdict, with a warm worker.

import { setTimeout } from "node:timers/promises";
import { median, printTable } from "./report.js";
import { sampleBlock, setBlock } from "./typing.js";

const LANGUAGES = ["javascript", "fish", "befunge98", "golfscript", "brainfuck"];
const WARM_UP_KEYS = 4;
const KEYS = 16;

/** Runs in the page: `judged` becomes the time from each key to the end of the frame that shows its verdict. */
function watchVerdict() {
  const verdict = /** @type {Element} */ (document.querySelector("[data-verdict]"));
  addEventListener("keydown", ({ timeStamp }) => {
    const judged = new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (verdict.textContent === "Running…") return;
        observer.disconnect();
        requestAnimationFrame(() => window.setTimeout(() => resolve(performance.now() - timeStamp)));
      });
      observer.observe(verdict, { subtree: true, childList: true, characterData: true });
    });
    Object.assign(window, { judged });
  });
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} url
 */
export async function verdict(browser, url) {
  const rows = [];
  for (const language of LANGUAGES) {
    /** @type {Record<string, string>} */
    const row = { language };
    for (const view of ["directions", "tetrominoes"]) {
      const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, serviceWorkers: "block" });
      await page.goto(`${url}#${view}`);
      await page.getByLabel("Language").selectOption(language);
      await setBlock(page, sampleBlock(20, 20));
      await page.evaluate(watchVerdict);
      const samples = [];
      for (let key = 0; key < WARM_UP_KEYS + KEYS; key++) {
        await setTimeout(100);
        await page.keyboard.press(key % 2 ? "x" : "Backspace");
        samples.push(await page.evaluate("judged"));
      }
      row[view] = `${median(samples.slice(WARM_UP_KEYS)).toFixed(0)} ms`;
      await page.close();
    }
    rows.push(row);
  }
  printTable("From key to verdict, 400 cells", rows);
}
