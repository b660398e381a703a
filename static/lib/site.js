// Where the rest of the site is: the app that links open, and the runtimes.

import { importLater } from "./download.js";

/** @import { Runtime } from "./runtime.js" */

/** A bundler moves this code away from the site, so a page can name the site's place. */
const named = globalThis.document?.querySelector('meta[name="gridgolf-site"]')?.getAttribute("content");

/** The address of the folder that holds `gridgolf.js`, with its final slash. */
export const folder = named
  ? new URL(named.replace(/\/?$/, "/"), document.baseURI).href
  : import.meta.url.replace(/[^/]*\/[^/]*$/, "");

/** @type {Record<string, Runtime>} */
const runtimes = {};
let mayStore = false;

/** Only the full app keeps them for offline use. */
export function storeRuntimes() {
  mayStore = true;
}

/**
 * One for everything on the page.
 * @param {string} language
 */
export async function runtimeOf(language) {
  if (runtimes[language]) return runtimes[language];
  // Vite would make so small a file a `data:` address, which a Content Security Policy forbids.
  /** @type {typeof import("./runtime.js")} */
  const { Runtime } = await importLater(new URL("./runtime.js?no-inline", import.meta.url));
  runtimes[language] ??= new Runtime(language, `${folder}runtimes/`, mayStore);
  return runtimes[language];
}
