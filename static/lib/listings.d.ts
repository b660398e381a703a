/** By language. `scripts/stamp.js` writes it into `runtime.js`. */
declare const RUNTIMES: Record<string, import("./runtime.js").Listing>;
