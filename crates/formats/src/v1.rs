//! Version 1 of links and drafts. People have stored these, so the types are frozen: see docs/formats.md.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::content::{self, Kind, View};
use engine::challenge::Challenge;
use engine::language::Language;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Options {
    language: Option<Language>,
    final_newline: bool,
    show_white_space: bool,
    show_directions: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Entry {
    challenge: Challenge,
    text: Rc<str>,
    options: Options,
}

#[derive(Serialize, Deserialize)]
pub struct Round {
    pub word: String,
    pub guesses: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub twist: Option<Twist>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Twist {
    Evil,
    Daily(String),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Content {
    Block(Entry),
    Position(Rc<str>),
    Game(Round),
}

#[derive(Deserialize)]
pub struct Draft {
    pub version: u32,
    pub view: View,
    pub block: Rc<str>,
    pub options: Options,
    pub mode: String,
    pub game: Round,
    /// The last word of the day, while another game is being played.
    #[serde(default)]
    pub daily: Option<Round>,
    pub streak: u32,
    pub position: Rc<str>,
    /// What opened links have displaced, oldest first.
    pub shelf: Vec<Content>,
}

impl From<Options> for content::Options {
    fn from(Options { language, final_newline, show_white_space, show_directions }: Options) -> Self {
        Self { language, final_newline, show_white_space, show_directions }
    }
}

impl From<Entry> for content::Entry {
    fn from(entry: Entry) -> Self {
        Self::new(entry.challenge, entry.text, entry.options.into())
    }
}

impl From<&content::Content> for Content {
    fn from(content: &content::Content) -> Self {
        match content.clone() {
            content::Content::Block(content::Entry { challenge, text, options, .. }) => {
                let content::Options { language, final_newline, show_white_space, show_directions } = options;
                let options = Options { language, final_newline, show_white_space, show_directions };
                Self::Block(Entry { challenge, text, options })
            }
            content::Content::Position(text) => Self::Position(text),
            content::Content::Game(content::Round { kind, word, guesses, .. }) => {
                let twist = match kind {
                    Kind::Classic | Kind::Given => None,
                    Kind::Evil => Some(Twist::Evil),
                    Kind::Daily(date) => Some(Twist::Daily(date)),
                };
                Self::Game(Round { word, guesses, twist })
            }
        }
    }
}

impl Content {
    /// A game means one thing in a link and another in the person's own draft, so the caller reads it.
    pub fn upgrade(self, read_game: fn(Round) -> content::Round) -> content::Content {
        match self {
            Self::Block(entry) => content::Content::Block(entry.into()),
            Self::Position(text) => content::Content::Position(text),
            Self::Game(round) => content::Content::Game(read_game(round)),
        }
    }
}
