// Loads the wasm, once for everything on a page.

import init, { styles, useWorkers } from "./app.js";
import { searchReplies } from "./search.js";
import { Lane } from "./workers.js";

export * from "./app.js";

await init();
useWorkers({ quick: new Lane(), full: new Lane(), searchReplies });

/** A constructed sheet is shared by every element, and passes a strict Content Security Policy. */
export const sheet = new CSSStyleSheet();
sheet.replaceSync(styles());

/** The address of the folder that holds `gridgolf.js`. */
export const folder = import.meta.url.replace(/[^/]*\/[^/]*$/, "");
