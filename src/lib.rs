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

// Each build uses a part of what the page and the worker share. The one with both lints it all.
#![cfg_attr(not(all(feature = "app", feature = "worker")), allow(dead_code, unused_imports))]

mod block;
mod challenge;
#[cfg(feature = "messages")]
mod examples;
mod glyph;
mod grid;
mod hangman;
#[cfg(feature = "worker")]
mod interpreter;
#[cfg(feature = "messages")]
mod judge;
#[cfg(feature = "messages")]
mod language;
#[cfg(feature = "messages")]
mod message;
mod prose;
#[cfg(feature = "messages")]
mod search;
#[cfg(feature = "worker")]
mod service;
#[cfg(feature = "app")]
mod share;
#[cfg(feature = "app")]
mod state;
#[cfg(feature = "messages")]
mod web;

pub use block::{Block, BlockError};
pub use challenge::{Program, directions::directions, tetrominoes::tetrominoes};
pub use grid::Grid;
pub use hangman::{HangmanError, hangman};
