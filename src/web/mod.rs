//! All that touches the browser.

#[cfg(feature = "app")]
mod address;
#[cfg(feature = "app")]
mod browser;
#[cfg(feature = "app")]
mod components;
#[cfg(feature = "app")]
mod embed;
#[cfg(feature = "app")]
mod exports;
#[cfg(feature = "app")]
mod files;
#[cfg(feature = "app")]
mod keys;
#[cfg(feature = "app")]
mod page;
#[cfg(feature = "app")]
mod runner;
#[cfg(feature = "app")]
mod stage;
#[cfg(feature = "app")]
mod storage;
#[cfg(feature = "app")]
mod store;
#[cfg(feature = "worker")]
mod worker;
