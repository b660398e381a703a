//! The worker's wasm. `static/lib/thread.js` calls its exports.

mod service;

use std::cell::RefCell;

use js_sys::{Date, Math};
use wasm_bindgen::prelude::*;

use crate::service::Service;
use languages::Host;

thread_local! {
    static SERVICE: RefCell<Service> = RefCell::default();
}

fn main() {}

/// Takes a `Request`, and gives a `Result`, both as JSON.
#[wasm_bindgen]
pub fn answer(request: &str) -> String {
    let host = Host { clock: Date::now, seed: Math::random().to_bits() };
    let reply = serde_json::from_str(request)
        .map_err(|error| error.to_string())
        .and_then(|request| SERVICE.with_borrow_mut(|service| service.answer(request, host)));
    serde_json::json!(reply.map_err(protocol::Failure::Refused)).to_string()
}

/// After an overflow in a search, the fingerprint of the program that caused it.
#[wasm_bindgen]
pub fn culprit() -> f64 {
    search::last_started() as f64
}

/// QuickJS's clock, which it would otherwise import from a module that does not exist.
#[cfg(target_arch = "wasm32")]
#[unsafe(no_mangle)]
extern "C" fn __rquickjs_host_now_us() -> f64 {
    Date::now() * 1000.0
}
