// The public module. types.d.ts describes it.

import { count, text } from "./lib/checks.js";
import { GridGolf } from "./lib/element.js";
import * as engine from "./lib/engine.js";
import { wasm } from "./lib/inlined.js";
import { searchReplies } from "./lib/search.js";

// No top-level await: Safari lets a second importer run before it is over (WebKit bug 242740).
engine.start(new Uint8Array(wasm.length).map((_, index) => wasm.charCodeAt(index)));

if (!customElements.get("grid-golf")) customElements.define("grid-golf", GridGolf);

/** @type {typeof import("./types.js").directions} */
export const directions = (block) => JSON.parse(engine.directions(text("block", block)));

/** @type {typeof import("./types.js").tetrominoes} */
export const tetrominoes = (block, options) =>
  JSON.parse(engine.tetrominoes(text("block", block), Boolean(options?.finalNewline)));

/** @type {typeof import("./types.js").hangman} */
export const hangman = (word, guesses) => engine.hangman(text("word", word), text("list of guesses", guesses));

/** @type {typeof import("./types.js").examples} */
export const examples = () => JSON.parse(engine.examples());

/** @type {typeof import("./types.js").run} */
export const run = async (job) => {
  const steps = count("number of steps", job?.steps);
  return JSON.parse(
    await engine.run(text("language", job?.language), text("program", job.program), Boolean(job.repl), steps),
  );
};

/** @type {typeof import("./types.js").judge} */
export const judge = async (job) => {
  const judgement = JSON.parse(
    await engine.judge(...subject(job), text("block", job.block), Boolean(job.finalNewline)),
  );
  /** @param {{ outcome: object }} run */
  const flatten = ({ outcome, ...run }) => ({ ...run, ...outcome });
  return { ...judgement, runs: judgement.runs.map(flatten) };
};

/** @type {typeof import("./types.js").search} */
export const search = (job) => {
  const query = engine.query(
    ...subject(job),
    text("template", job.template),
    text("alphabet", job.alphabet),
    Boolean(job.finalNewline),
  );
  return finds(query, (count("seed", job.seed) ?? 0) >>> 0, job.signal);
};

/**
 * @param {{ challenge: string, language: string }} job
 * @returns {[string, string]}
 */
const subject = (job) => [text("challenge", job?.challenge), text("language", job.language)];

/**
 * @param {string} query
 * @param {number} seed
 * @param {AbortSignal} [signal]
 */
async function* finds(query, seed, signal) {
  for await (const reply of searchReplies(query, seed, signal)) {
    for (const block of engine.finds(reply)) {
      if (signal?.aborted) return;
      yield block;
    }
  }
}
