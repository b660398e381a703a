//! The values that links and drafts store. Their JSON is a published format: see docs/formats.md.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::challenge::Challenge;
use crate::language::Language;
use crate::prose::choose;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum View {
    Directions,
    Tetrominoes,
    Hangman,
}

impl View {
    pub const ALL: [Self; 3] = [Self::Directions, Self::Tetrominoes, Self::Hangman];

    pub fn id(self) -> &'static str {
        self.challenge().map_or("hangman", Challenge::id)
    }

    pub fn from_id(id: &str) -> Result<Self, String> {
        choose("view", id, &Self::ALL.map(|view| (view.id(), view)))
    }

    pub fn challenge(self) -> Option<Challenge> {
        match self {
            Self::Directions => Some(Challenge::Directions),
            Self::Tetrominoes => Some(Challenge::Tetrominoes),
            Self::Hangman => None,
        }
    }
}

impl From<Challenge> for View {
    fn from(challenge: Challenge) -> Self {
        match challenge {
            Challenge::Directions => Self::Directions,
            Challenge::Tetrominoes => Self::Tetrominoes,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    Play,
    Draw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Options {
    pub language: Option<Language>,
    pub final_newline: bool,
    pub show_white_space: bool,
    pub show_directions: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { language: None, final_newline: false, show_white_space: true, show_directions: true }
    }
}

/// A block as typed, with all that decides how it is read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub challenge: Challenge,
    pub text: Rc<str>,
    pub options: Options,
}

/// A hangman game as given. It may be unplayable, since an attribute or a link can say anything.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    pub word: String,
    pub guesses: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub twist: Option<Twist>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Twist {
    /// The word changes to dodge each guess.
    Evil,
    /// The word of this date, as `2026-12-25`.
    Daily(String),
}

impl Round {
    pub fn new(word: &str) -> Self {
        Self { word: word.to_owned(), guesses: String::new(), twist: None }
    }

    /// Reads a drawn position: the word on the first line, and the guesses after it.
    pub fn from_lines(text: &str) -> Self {
        let (word, guesses) = text.split_once('\n').unwrap_or((text, ""));
        Self { guesses: guesses.trim_end_matches('\n').to_owned(), ..Self::new(word) }
    }
}

/// What one link holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Content {
    Block(Entry),
    Position(Rc<str>),
    Game(Round),
}

impl Content {
    pub fn view(&self) -> View {
        match self {
            Self::Block(entry) => entry.challenge.into(),
            Self::Position(_) | Self::Game(_) => View::Hangman,
        }
    }
}
