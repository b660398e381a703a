//! The page's wasm. The library holds its exports; `static/lib/` calls them.

use gridgolf as _;

fn main() {}
