// The search: a blank 4 × 2 beside plain enumeration, and each language's rate.

import { median, printTable } from "./report.js";

const ARITHMETIC = "0123456789+-*%&^|~";
const SEEDS = [1, 2, 3];
const SAMPLED_CANDIDATES = 10_000_000;
const SECONDS_FOR_A_RATE = 4;

/** @type {[string, string, string][]} The default alphabets, and one that only QuickJS can run. */
const RATES = [
  ["JavaScript, arithmetic", "javascript", ARITHMETIC],
  ["JavaScript, with letters", "javascript", "0123456789+-=ab"],
  ["><>", "fish", "0123456789+-*%l:~$@r{}!?<no;"],
  ["Befunge-98", "befunge98", "0123456789+-*/%:$\\!#<.,@"],
  ["GolfScript", "golfscript", "0123456789+-*/%&|^~;.,()\\@"],
  ["Brainfuck", "brainfuck", "+-<>., "],
];

/**
 * @param {string} language
 * @param {string} alphabet
 * @param {string} block
 */
const query = (language, alphabet, block = "□□□□\n□□□□") => ({
  case: { challenge: "directions", language, block, finalNewline: false },
  alphabet,
});

/**
 * Runs in the page: searches on all cores, to the end or for so many seconds.
 * @param {{ module: string, query: object, seed: number, seconds: number }} job
 */
async function timeSearch({ module, query, seed, seconds }) {
  const { searchReplies } = await import(module);
  const start = performance.now();
  const result = { covered: 0, first: Number.NaN, seconds: 0 };
  for await (const reply of searchReplies(JSON.stringify(query), seed, AbortSignal.timeout(seconds * 1000))) {
    const { covered, found } = JSON.parse(reply).Ok;
    result.seconds = (performance.now() - start) / 1000;
    result.covered += covered;
    if (found.length > 0) result.first ||= result.seconds;
  }
  return result;
}

/**
 * Runs in the page: plain enumeration's candidates a second, on all cores too.
 * @param {{ module: string, query: object, candidates: number }} job
 */
async function samplePlainly({ module, query, candidates }) {
  const { Lane } = await import(new URL("workers.js", module).href);
  const lanes = Array.from({ length: navigator.hardwareConcurrency }, () => new Lane());
  /** @param {(seed: number) => object} request */
  const askAll = (request) =>
    Promise.all(lanes.map((lane, seed) => lane.ask(JSON.stringify(request(seed)), 60_000, AbortSignal.any([]))));
  await askAll((seed) => ({
    search: { query, share: { worker: 0, workers: 1, seed }, from: { part: 0, visits: 0 }, fatal: [] },
  }));
  // The first round gets the code optimised.
  await askAll(() => ({ sample: candidates }));
  const start = performance.now();
  await askAll(() => ({ sample: candidates }));
  const seconds = (performance.now() - start) / 1000;
  for (const lane of lanes) lane.close();
  return (candidates * lanes.length) / seconds;
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} url
 */
export async function search(browser, url) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.goto(`${url}#hangman`);
  const module = await page.locator('link[href$="search.js"]').evaluate((/** @type {HTMLLinkElement} */ it) => it.href);

  const job = { module, query: query("javascript", ARITHMETIC) };
  const runs = [];
  for (const seed of SEEDS) runs.push(await page.evaluate(timeSearch, { ...job, seed, seconds: 600 }));
  const whole = median(runs.map(({ seconds }) => seconds));
  const plain = runs[0].covered / (await page.evaluate(samplePlainly, { ...job, candidates: SAMPLED_CANDIDATES }));
  printTable("A blank 4 × 2 in JavaScript", [
    {
      "first block, for three seeds": runs.map(({ first }) => `${first.toFixed(1)} s`).join(", "),
      "whole space": `${whole.toFixed(1)} s`,
      "plain enumeration": `${plain.toFixed(0)} s`,
      ratio: `${(plain / whole).toFixed(0)}×`,
    },
  ]);

  const rows = [];
  for (const [name, language, alphabet] of RATES) {
    const job = { module, query: query(language, alphabet, "□□□\n□□□\n□□□"), seed: 1, seconds: SECONDS_FOR_A_RATE };
    const { covered, seconds } = await page.evaluate(timeSearch, job);
    rows.push({
      language: name,
      "candidates a second": Number((covered / seconds).toPrecision(2)).toLocaleString("en"),
    });
  }
  printTable("A blank 3 × 3", rows);
  await page.close();
}
