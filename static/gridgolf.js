// The public module. types.d.ts describes it.

import { count, optionalText, text, texts } from "./lib/checks.js";
import { GridGolf } from "./lib/element.js";
import * as engine from "./lib/engine.js";
import { wasm } from "./lib/inlined.js";
import { finds } from "./lib/search.js";

// No top-level await: Safari lets a second importer run before it is over (WebKit bug 242740).
engine.start(new Uint8Array(wasm.length).map((_, index) => wasm.charCodeAt(index)));

if (globalThis.customElements && !customElements.get("grid-golf")) customElements.define("grid-golf", GridGolf);

/** @type {typeof import("./types.js").directions} */
export const directions = (block) => JSON.parse(engine.directions(text("block", block)));

/** @type {typeof import("./types.js").tetrominoes} */
export const tetrominoes = (block, options) =>
  JSON.parse(engine.tetrominoes(text("block", block), Boolean(options?.finalNewline)));

/** @type {typeof import("./types.js").hangman} */
export const hangman = (word, guesses) => engine.hangman(text("word", word), text("list of guesses", guesses));

/** @type {typeof import("./types.js").examples} */
export const examples = () => JSON.parse(engine.examples());

/** @type {typeof import("./types.js").challenges} */
export const challenges = async () => {
  needBrowser("The catalogue");
  return JSON.parse(await engine.challenges());
};

/** @type {typeof import("./types.js").programs} */
export const programs = async (job) => {
  if (job?.challenge !== "directions" && job?.challenge !== "tetrominoes") needBrowser("This challenge");
  return JSON.parse(await checked(job, text("block", job?.block)).programs());
};

/** @type {typeof import("./types.js").run} */
export const run = async (job) => {
  needBrowser("Running a program");
  const steps = count("number of steps", job?.steps);
  const [language, program] = [text("language", job?.language), text("program", job.program)];
  return JSON.parse(await engine.run(language, program, optionalText("input", job.input), Boolean(job.repl), steps));
};

/** @type {typeof import("./types.js").judge} */
export const judge = async (job) => {
  needBrowser("Judging");
  const [language, block] = [text("language", job?.language), text("block", job.block)];
  return JSON.parse(await checked(job, block).judge(language));
};

/** @type {typeof import("./types.js").search} */
export const search = (job) => {
  needBrowser("A search");
  const [language, alphabet] = [text("language", job?.language), text("alphabet", job.alphabet)];
  const seed = (count("seed", job.seed) ?? 0) >>> 0;
  const strategy = text("strategy", job.strategy ?? "exhaustive");
  return finds(checked(job, text("template", job.template)).search(language, alphabet, seed, strategy), job.signal);
};

/** @param {string} what */
function needBrowser(what) {
  if (!globalThis.Worker) throw new Error(`${what} needs a browser. Elsewhere, use the gridgolf command.`);
}

/**
 * @param {import("./types.js").Setting} job
 * @param {string} source
 */
function checked({ challenge, finalNewline, inputs, header, footer }, source) {
  const isOwn = typeof challenge === "object" && challenge !== null;
  return new engine.Job(
    isOwn ? "own" : text("challenge", challenge),
    isOwn ? JSON.stringify(challenge) : undefined,
    source,
    Boolean(finalNewline),
    texts("input", inputs),
    optionalText("header", header),
    optionalText("footer", footer),
  );
}
