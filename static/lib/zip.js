// The zip writer, which is fetched when it is first used. scripts/stamp.js bundles its part of fflate into it.

import { strToU8, zipSync } from "fflate";

/** The fastest, since the programs can be megabytes and the page waits. */
const COMPRESSION_LEVEL = 1;

/**
 * @param {string[]} names
 * @param {string[]} texts One for each name.
 */
export function zip(names, texts) {
  const files = Object.fromEntries(names.map((name, index) => [name, strToU8(texts[index])]));
  return zipSync(files, { level: COMPRESSION_LEVEL });
}
