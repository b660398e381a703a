//! The attributes of `<grid-golf>`, and the values that its `change` event reports.

use std::rc::Rc;

use serde::Serialize;

use super::hangman::Hangman;
use super::{SAMPLE, State};
use crate::language::Language;
use crate::prose::choose;
use crate::share::content::{Mode, Round, View};

/// What the embedding page decides.
#[derive(Clone, Debug, Default)]
pub struct Frame {
    pub single_view: bool,
    pub readonly: bool,
    /// `light` or `dark`; without one the reader's system decides.
    pub theme: Option<&'static str>,
    word: Option<String>,
    guesses: String,
    /// One message for each attribute whose present value is not understood.
    pub complaints: Vec<(String, String)>,
}

#[derive(Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Values {
    view: View,
    block: Rc<str>,
    language: Option<Language>,
    final_newline: bool,
    mode: Mode,
    word: String,
    guesses: String,
    theme: &'static str,
    readonly: bool,
}

impl State {
    pub fn values(&self) -> Values {
        let Round { word, guesses, .. } = self.hangman.shown_round();
        Values {
            view: self.view,
            block: self.editor.text().clone(),
            language: self.options.language,
            final_newline: self.options.final_newline,
            mode: self.hangman.mode,
            word,
            guesses,
            theme: self.frame.theme.unwrap_or("auto"),
            readonly: self.frame.readonly,
        }
    }

    /// `None` is an absent attribute. A value that is not understood counts as absent, with a complaint.
    pub(super) fn set_attribute(&mut self, name: &str, value: Option<&str>, seed: u32) {
        self.frame.complaints.retain(|(attribute, _)| attribute != name);
        if let Err(complaint) = self.try_attribute(name, value, seed) {
            self.set_attribute(name, None, seed);
            self.frame.complaints.push((name.to_owned(), complaint));
        }
    }

    fn try_attribute(&mut self, name: &str, value: Option<&str>, seed: u32) -> Result<(), String> {
        let keyword = value.filter(|value| !value.is_empty());
        match name {
            "view" => {
                self.view = keyword.map_or(Ok(self.view), View::from_id)?;
                self.frame.single_view = keyword.is_some();
            }
            "block" => self.put_text(value.unwrap_or(SAMPLE).into()),
            "language" => self.options.language = keyword.map(Language::from_id).transpose()?,
            "final-newline" => self.options.final_newline = value.is_some(),
            "readonly" => self.frame.readonly = value.is_some(),
            "theme" => {
                let themes = [("auto", None), ("light", Some("light")), ("dark", Some("dark"))];
                self.frame.theme = choose("theme", keyword.unwrap_or("auto"), &themes)?;
            }
            "mode" => {
                let mode = choose("mode", keyword.unwrap_or("play"), &[("play", Mode::Play), ("draw", Mode::Draw)])?;
                self.pose(mode);
            }
            "word" => {
                self.frame.word = value.map(str::to_owned);
                self.hangman.round = Hangman::new(seed).round;
                self.pose(self.hangman.mode);
            }
            "guesses" => {
                value.unwrap_or_default().clone_into(&mut self.frame.guesses);
                self.pose(self.hangman.mode);
            }
            _ => {}
        }
        Ok(())
    }

    /// Sets up the position that the `word` and `guesses` attributes give.
    fn pose(&mut self, mode: Mode) {
        let word = self.frame.word.as_deref().unwrap_or(&self.hangman.round.word).trim();
        let round = Round { guesses: self.frame.guesses.clone(), ..Round::new(word) };
        if mode == Mode::Draw {
            self.hangman.position = format!("{}\n{}", round.word, round.guesses).into();
        }
        self.hangman.start(round);
        self.hangman.set_mode(mode);
    }
}
