/** A language's runtime, ready to start: the address of its adapter, and its files. */
export type Kit = { adapter: string; files: import("../runtimes/adapter.js").Files };

/** From a lane to its worker. A `request` is the JSON of a `protocol::Request`. */
export type Order =
  { kind: "start"; module: WebAssembly.Module; kit?: Kit } | { kind: "ask"; request: string } | { kind: "withdraw" };

/** What comes of an order: any number of replies, then one of the others. `src/web/lane.rs` reads these. */
export type Delivery =
  /** The JSON of a `protocol::Reply`. */
  | { kind: "reply"; text: string }
  | { kind: "done" }
  | { kind: "hung" }
  /** The fingerprint of the program that a search had started last. */
  | { kind: "overflowed"; text: string }
  | { kind: "crashed" | "unavailable"; text: string };
