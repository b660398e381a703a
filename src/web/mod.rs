//! All that touches the browser.

mod browser;
mod components;
mod embed;
mod exports;
mod page;
mod stage;
mod store;
