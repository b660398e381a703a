// The wasm, started once for everything on a page.

import { initSync, styles, useWorkers } from "./app.js";
import { searchReplies } from "./search.js";
import { Lane } from "./workers.js";

export * from "./app.js";

const workers = { quick: new Lane(), full: new Lane(), searchReplies };

/** @type {WeakMap<Document, CSSStyleSheet>} */
const sheets = new WeakMap();

/** The address of the folder that holds `gridgolf.js`. */
export const folder = import.meta.url.replace(/[^/]*\/[^/]*$/, "");

/**
 * Comes before any other call. A second start changes nothing.
 * @param {WebAssembly.Module | BufferSource} module
 */
export function start(module) {
  initSync({ module });
  useWorkers(workers);
}

/**
 * A constructed sheet passes a strict Content Security Policy, but serves only the document that it was made for.
 * @param {Document | ShadowRoot} root
 */
export function adoptStyles(root) {
  const document = root.ownerDocument ?? root;
  // A document without a window, such as a template's, is never drawn.
  if (!document.defaultView) return;
  let sheet = sheets.get(document);
  if (!sheet) {
    sheet = new document.defaultView.CSSStyleSheet();
    sheet.replaceSync(styles());
    sheets.set(document, sheet);
  }
  root.adoptedStyleSheets = [sheet];
}
