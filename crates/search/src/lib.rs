//! The search for valid blocks, as one worker carries it out.

mod arithmetic;
mod exhaustive;
mod layout;
mod order;
mod recovery;
mod screen;
mod target;
#[cfg(test)]
mod tests;

pub use exhaustive::Search;
pub use recovery::last_started;
