//! All that touches the browser.

mod address;
mod browser;
mod components;
mod embed;
mod exports;
mod files;
mod keys;
mod page;
mod runner;
mod stage;
mod storage;
mod store;
