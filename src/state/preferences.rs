//! How the person likes the page. This is stored with the draft, and is no part of a link.

use std::ops::RangeInclusive;

/// Either side keeps room for its buttons.
pub const SPLITS: RangeInclusive<u8> = 25..=75;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preferences {
    /// The editor's share of the width, in per cent.
    pub split: u8,
    /// The order of hangman's keys.
    pub is_qwerty: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        Self { split: 40, is_qwerty: false }
    }
}

impl Preferences {
    pub fn with_split(self, split: u8) -> Self {
        Self { split: split.clamp(*SPLITS.start(), *SPLITS.end()), ..self }
    }
}
