//! One grid engine under three code golf challenges: the eight readings walk
//! it, the nineteen tetrominoes tile it, and the hangman gallows is drawn on it.
//!
//! With `default-features = false` the crate is the engine alone, with no
//! browser dependency.
//!
//! ```
//! use gridgolf::{Block, directions, hangman, tetrominoes};
//!
//! let block = Block::parse("ABC\nDEF")?;
//! assert_eq!(directions(block.grid())[2].text, "ADBECF");
//! assert_eq!(tetrominoes(block.grid(), false).len(), 19);
//! assert!(hangman("BOAT", "ATG")?.ends_with("_ _ A T\nG"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[cfg(feature = "app")]
mod state;
#[cfg(feature = "app")]
mod web;

pub use engine::{Block, BlockError, Grid, HangmanError, Program, directions, hangman, tetrominoes};
