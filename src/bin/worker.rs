//! The worker's wasm. The library holds its exports; `static/lib/thread.js` calls them.

use gridgolf as _;

fn main() {}
