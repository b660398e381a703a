//! The page's wasm. The library holds its exports; `static/js/` calls them.

use gridgolf as _;

fn main() {}
