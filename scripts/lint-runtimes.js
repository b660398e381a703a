// Lints the Python and Ruby files that the runtimes start with, through Ruff and through Ruby's own parser.

import { globSync, readFileSync } from "node:fs";
import { PositionEncoding, Workspace } from "@astral-sh/ruff-wasm-nodejs";
import { loadPrism } from "@ruby/prism";

/** @import { Diagnostic } from "@astral-sh/ruff-wasm-nodejs" */

const ruff = new Workspace(
  { "line-length": 120, "target-version": "py314", lint: { select: ["E", "F", "B", "ANN"] } },
  PositionEncoding.Utf16,
);
const parseRuby = await loadPrism();

/** @type {Record<string, (source: string) => string[]>} */
const LINTERS = {
  py: (source) => [
    ...ruff.check(source).map((/** @type {Diagnostic} */ it) => `line ${it.start_location.row}: ${it.message}`),
    ...(ruff.format(source) === source ? [] : ["Ruff would format it differently."]),
  ],
  rb(source) {
    const { errors, warnings } = parseRuby(Buffer.from(source));
    return [...errors, ...warnings].map(({ location, message }) => `byte ${location.startOffset}: ${message}`);
  },
};

for (const [extension, lint] of Object.entries(LINTERS)) {
  for (const path of globSync(`static/runtimes/**/*.${extension}`)) {
    for (const complaint of lint(readFileSync(path, "utf8"))) {
      console.error(`${path}: ${complaint}`);
      process.exitCode = 1;
    }
  }
}
