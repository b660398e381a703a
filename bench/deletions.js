// A challenge with hundreds of programs: every deletion from 500 characters of ><>.

import { median, printTable } from "./report.js";
import { compare } from "./typing.js";
import { timeKeys } from "./verdict.js";

/** Swims to its end and back, about 1,000 steps. Its ends are doubled, so that no deletion makes it endless. */
const SOURCE = `l?;l?;${"l".repeat(490)}||||`;
const VIEW = "11383";
const BURSTS = 4;
const ROUNDS = 5;

/**
 * Runs in the page: the milliseconds to judge every deletion, so many times over.
 * @param {{ block: string, times: number }} job
 */
async function timeJudge({ block, times }) {
  const { judge } = await import(new URL("gridgolf.js", location.href).href);
  const challenge = { layout: { delete: "each ".repeat(times) }, goal: { each: "x" } };
  const start = performance.now();
  await judge({ challenge, language: "fish", block });
  return performance.now() - start;
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} url
 */
export async function deletions(browser, url) {
  const { judged } = await timeKeys(browser, `${url}#${VIEW}`, "fish", SOURCE, "Running…|still running");

  /** @param {string} view */
  const subject = (view) => ({
    url: `${url}#${view}`,
    prepare: (/** @type {import("@playwright/test").Page} */ page) => page.getByLabel("Language").selectOption("fish"),
  });
  const typing = await compare(
    browser,
    { typing: subject(VIEW), "in Tetrominoes": subject("tetrominoes") },
    SOURCE,
    BURSTS,
  );

  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.goto(`${url}#hangman`);
  const [once, tenTimes] = /** @type {number[][]} */ ([[], []]);
  for (let round = 0; round < ROUNDS; round++) {
    once.push(await page.evaluate(timeJudge, { block: SOURCE, times: 1 }));
    tenTimes.push(await page.evaluate(timeJudge, { block: SOURCE, times: 10 }));
  }
  await page.close();
  printTable("Every deletion from 500 characters", [
    {
      "key to verdict": `${judged.toFixed(0)} ms`,
      ...typing,
      "5,000 programs beside 500": `${(median(tenTimes) / median(once)).toFixed(1)}×`,
    },
  ]);
}
