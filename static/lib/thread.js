// The worker's script. Its first message is the compiled wasm, and every later one a request.

import { answer, culprit, initSync } from "./worker.js";

addEventListener("message", ({ data }) => {
  try {
    if (typeof data === "string") return postMessage(answer(data));
    initSync({ module: data });
    postMessage('{"Ok":null}');
  } catch (error) {
    // Chromium and Safari throw a RangeError when their own stack is full, and Firefox an InternalError.
    const failure = /^(Range|Internal)Error/.test(`${error}`) ? { Overflowed: culprit() } : { Crashed: `${error}` };
    postMessage(JSON.stringify({ Err: failure }));
  }
});
