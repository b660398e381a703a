// Workers that can be killed. Requests and replies are the JSON of src/message.rs.

import { downloadWasm } from "./download.js";

/** A worker whose request is withdrawn has this long to finish, since a warm one is worth keeping. */
const GRACE_MS = 60;
/** A worker's scripts show no progress, so this allows for the slowest network that is moving. */
const LOADING_PATIENCE_MS = 60_000;

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;
/** @type {string | undefined} */
let stub;

/** @param {unknown} failure */
const failed = (failure) => JSON.stringify({ Err: failure });

/** Downloaded and compiled once, however many workers come and go. A failure is not kept. */
function compile() {
  compiled ??= downloadWasm("worker_bg.wasm").catch((error) => {
    compiled = undefined;
    throw error;
  });
  return compiled;
}

function spawn() {
  const script = new URL("thread.js", import.meta.url);
  if (script.origin === globalThis.origin) return new Worker(script, { type: "module" });
  // A worker's own script must have the page's origin, though what it imports need not. It is a classic one, since
  // Chromium refuses a module from a blob in a sandboxed frame or a file. It holds the first message for the import.
  const source = `addEventListener("message", ({ data }) => import(${JSON.stringify(script.href)})
    .then(() => dispatchEvent(new MessageEvent("message", { data })), reportError), { once: true });`;
  stub ??= URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  return new Worker(stub);
}

/** Takes requests one at a time. Its worker starts on first use, and is replaced after any failure. */
export class Lane {
  /** @type {Worker | undefined} */
  #worker;
  #last = Promise.resolve("");

  /**
   * @param {string} request
   * @param {number} patience How many milliseconds the worker has for it.
   * @param {AbortSignal} signal
   * @returns {Promise<string>} It never rejects.
   */
  ask(request, patience, signal) {
    this.#last = this.#last.then(async () => {
      try {
        if (!signal.aborted && !this.#worker) await this.#start();
      } catch (error) {
        return failed({ Unavailable: `${error}` });
      }
      return signal.aborted ? failed("Hung") : this.#exchange(request, patience, signal);
    });
    return this.#last;
  }

  /** Ends the worker as soon as the requests so far are answered or withdrawn. */
  close() {
    this.#last.then(() => this.#kill());
  }

  async #start() {
    const module = await compile();
    this.#worker = spawn();
    await this.#exchange(module, LOADING_PATIENCE_MS);
    if (!this.#worker) throw new Error("It did not start.");
  }

  #kill() {
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  /**
   * @param {string | WebAssembly.Module} message
   * @param {number} patience
   * @param {AbortSignal} [signal]
   * @returns {Promise<string>}
   */
  async #exchange(message, patience, signal) {
    const worker = /** @type {Worker} */ (this.#worker);
    const { promise, resolve } = /** @type {PromiseWithResolvers<string>} */ (Promise.withResolvers());
    /** @param {number} ms */
    const watchdog = (ms) => setTimeout(() => resolve(failed("Hung")), ms);
    const timers = [watchdog(patience)];
    const withdraw = () => timers.push(watchdog(GRACE_MS));
    signal?.addEventListener("abort", withdraw);
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = (event) => {
      event.preventDefault();
      resolve(failed({ Crashed: event.message ?? "" }));
    };
    worker.postMessage(message);

    const reply = await promise;
    timers.forEach(clearTimeout);
    signal?.removeEventListener("abort", withdraw);
    if (reply.startsWith('{"Err"')) this.#kill();
    return reply;
  }
}
