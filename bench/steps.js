// From a step or a scrub in the inspector to the frame that shows it.

import { median, printTable } from "./report.js";
import { setBlock } from "./typing.js";

const LAST_STEP = 100_000;
const SAMPLES = 15;
/** Each counts for ever. */
const PROGRAMS = { fish: "l0=?01+", befunge98: "1+", golfscript: "0{)1}do", brainfuck: "+[>+<]" };

/**
 * Runs in the page: the time until the inspector shows the step.
 * @param {number | "next"} target
 * @returns {Promise<number>}
 */
function seek(target) {
  const controls = /** @type {Element} */ (document.querySelector(".controls"));
  const scrubber = /** @type {HTMLInputElement} */ (controls.querySelector("input"));
  const wanted = `step ${(target === "next" ? Number(scrubber.value) + 1 : target).toLocaleString("en")} of`;
  const start = performance.now();
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!controls.textContent.includes(wanted)) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
    });
    observer.observe(controls, { subtree: true, childList: true, characterData: true });
    if (target === "next") return /** @type {HTMLElement} */ (controls.querySelector(".primary")).click();
    scrubber.value = `${target}`;
    scrubber.dispatchEvent(new Event("input", { bubbles: true }));
  });
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} url
 */
export async function steps(browser, url) {
  const rows = [];
  for (const [language, program] of Object.entries(PROGRAMS)) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, serviceWorkers: "block" });
    await page.goto(`${url}#directions`);
    await page.getByLabel("Language").selectOption(language);
    await setBlock(page, program);
    await page.locator('[data-result="LTR-TTB"]').click();
    await page.locator("[data-step]", { hasText: "or more" }).waitFor();
    await page.locator("[data-verdict]:not([aria-busy])").waitFor({ timeout: 60_000 });
    const [scrubs, singles] = /** @type {number[][]} */ ([[], []]);
    for (let sample = 0; sample < SAMPLES; sample++) {
      scrubs.push(await page.evaluate(seek, LAST_STEP - 1000 * sample));
      singles.push(await page.evaluate(seek, /** @type {const} */ ("next")));
    }
    await page.close();
    rows.push({ language, step: `${median(singles).toFixed(0)} ms`, scrub: `${median(scrubs).toFixed(0)} ms` });
  }
  printTable("A step or a scrub near step 100,000", rows);
}
