//! The search for valid blocks. The page sizes a search up and sums its reports; workers carry it out.

#[cfg(feature = "worker")]
mod arithmetic;
#[cfg(feature = "worker")]
pub mod engine;
#[cfg(feature = "worker")]
mod layout;
#[cfg(feature = "worker")]
mod order;
pub mod progress;
#[cfg(feature = "worker")]
pub mod recovery;
#[cfg(feature = "worker")]
mod screen;
pub mod space;
#[cfg(all(test, feature = "worker"))]
mod tests;
