//! What a person can have on screen. Drafts store these as JSON, which is a published format: see docs/formats.md.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::hash;
use engine::challenge::Challenge;
use engine::language::Language;
use engine::prose::choose;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "&str")]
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

    pub fn name(self) -> &'static str {
        match self {
            Self::Directions => "Directions",
            Self::Tetrominoes => "Tetrominoes",
            Self::Hangman => "Hangman",
        }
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

impl TryFrom<String> for View {
    type Error = String;

    fn try_from(id: String) -> Result<Self, String> {
        Self::from_id(&id)
    }
}

impl From<View> for &str {
    fn from(view: View) -> Self {
        view.id()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Play,
    Draw,
}

impl Mode {
    pub fn id(self) -> &'static str {
        match self {
            Self::Play => "play",
            Self::Draw => "draw",
        }
    }

    pub fn from_id(id: &str) -> Result<Self, String> {
        choose("mode", id, &[Self::Play, Self::Draw].map(|mode| (mode.id(), mode)))
    }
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
#[serde(rename_all = "camelCase")]
pub struct Entry {
    pub challenge: Challenge,
    pub text: Rc<str>,
    pub options: Options,
    /// What the person calls the language in an answer's heading. If it is empty, the chosen language has its say.
    pub language_name: Rc<str>,
}

impl Entry {
    pub fn new(challenge: Challenge, text: Rc<str>, options: Options) -> Self {
        Self { challenge, text, options, language_name: "".into() }
    }
}

/// A hangman game as given. It may be unplayable, since an attribute or a link can say anything.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    /// The same whenever this game is met again: in another tab, or by opening its link once more.
    pub id: u32,
    pub kind: Kind,
    pub word: String,
    pub guesses: String,
    /// The letters that hints have named.
    pub hinted: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// The word was picked at random.
    Classic,
    /// The word changes to dodge each guess.
    Evil,
    /// The word of this date, as `2026-12-25`.
    Daily(String),
    /// Somebody chose the word: a friend, or the author of the page.
    Given,
}

impl Round {
    /// The game that starts from this position.
    pub fn new(kind: Kind, word: &str, guesses: &str) -> Self {
        let id = match &kind {
            Kind::Classic => hash(&["classic", word, guesses]),
            Kind::Evil => hash(&["evil", word, guesses]),
            Kind::Given => hash(&["given", word, guesses]),
            // A date has one game, even if the word list has changed since it was begun.
            Kind::Daily(date) => hash(&[date]),
        } as u32;
        Self { id, kind, word: word.to_owned(), guesses: guesses.to_owned(), hinted: String::new() }
    }

    /// Reads a drawn position: the word on the first line, and the guesses after it.
    pub fn from_lines(text: &str) -> Self {
        let (word, guesses) = text.split_once('\n').unwrap_or((text, ""));
        let guesses = match guesses.split_once('\n') {
            Some((second_line, rest)) if rest.trim().is_empty() => second_line,
            _ => guesses,
        };
        Self::new(Kind::Given, word, guesses)
    }
}

/// What one link holds, and one piece of a draft.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Content {
    Block(Entry),
    Position(Rc<str>),
    Game(Round),
}

/// Where content is held. New content displaces what its slot had.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Block(Challenge),
    Position,
    Game,
}

impl Content {
    pub fn view(&self) -> View {
        match self {
            Self::Block(entry) => entry.challenge.into(),
            Self::Position(_) | Self::Game(_) => View::Hangman,
        }
    }

    pub fn slot(&self) -> Slot {
        match self {
            Self::Block(entry) => Slot::Block(entry.challenge),
            Self::Position(_) => Slot::Position,
            Self::Game(_) => Slot::Game,
        }
    }

    /// What a textarea shows of it.
    pub fn text(&self) -> &str {
        match self {
            Self::Block(entry) => &entry.text,
            Self::Position(text) => text,
            Self::Game(_) => "",
        }
    }
}
