//! All that touches the browser.

mod address;
mod browser;
mod catalogue;
mod components;
mod embed;
mod exports;
mod files;
mod job;
mod keys;
mod lane;
mod page;
mod runner;
mod runtime;
mod searcher;
mod searching;
mod services;
mod stage;
mod storage;
mod store;
mod task;
mod tracer;
