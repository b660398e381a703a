// The public module. types.d.ts describes it.

import { text } from "./lib/checks.js";
import { GridGolf } from "./lib/element.js";
import * as engine from "./lib/engine.js";

if (!customElements.get("grid-golf")) customElements.define("grid-golf", GridGolf);

/** @type {typeof import("./types.js").directions} */
export const directions = (block) => JSON.parse(engine.directions(text("block", block)));

/** @type {typeof import("./types.js").tetrominoes} */
export const tetrominoes = (block, options) =>
  JSON.parse(engine.tetrominoes(text("block", block), Boolean(options?.finalNewline)));

/** @type {typeof import("./types.js").hangman} */
export const hangman = (word, guesses) => engine.hangman(text("word", word), text("list of guesses", guesses));
