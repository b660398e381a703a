//! The attributes of `<grid-golf>`, and the values that its `change` event reports.

use std::rc::Rc;

use serde::Serialize;

use super::desk::SAMPLE;
use super::hangman::fresh_round;
use super::inspection::Pane;
use super::{Action, State};
use engine::block::unify_line_endings;
use engine::challenge::ChallengeId;
use engine::language::Language;
use engine::prose::choose;
use formats::content::{Content, Entry, Kind, Mode, Options, Round, View};
use formats::work::{Origin, Stamp, Time, Work};

/// What the embedding page decides.
#[derive(Clone, Debug, Default)]
pub struct Hosting {
    pub single_view: bool,
    pub readonly: bool,
    pub compact: bool,
    /// The block that the author gave.
    pub original: Rc<str>,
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
    view: String,
    block: Rc<str>,
    language: Option<Language>,
    final_newline: bool,
    mode: &'static str,
    word: String,
    guesses: String,
    theme: &'static str,
    readonly: bool,
    compact: bool,
}

impl State {
    pub fn values(&self) -> Values {
        let Round { word, guesses, .. } = self.hangman.shown_round();
        Values {
            view: self.view.to_string(),
            block: self.editor.text().clone(),
            language: self.options().language,
            final_newline: self.options().final_newline,
            mode: self.hangman.mode.id(),
            word,
            guesses,
            theme: self.hosting.theme.unwrap_or("auto"),
            readonly: self.hosting.readonly,
            compact: self.hosting.compact,
        }
    }

    /// `None` is an absent attribute. A value that is not understood counts as absent, with a complaint.
    pub(super) fn set_attribute(&mut self, name: &str, value: Option<&str>, seed: u32) {
        self.hosting.complaints.retain(|(attribute, _)| attribute != name);
        if let Err(complaint) = self.try_attribute(name, value, seed) {
            self.set_attribute(name, None, seed);
            self.hosting.complaints.push((name.to_owned(), complaint));
        }
    }

    fn try_attribute(&mut self, name: &str, value: Option<&str>, seed: u32) -> Result<(), String> {
        let keyword = value.filter(|value| !value.is_empty());
        match name {
            "view" => {
                self.show(keyword.map_or(Ok(self.view), embeddable_view)?);
                self.hosting.single_view = keyword.is_some();
                self.check_view_attribute();
            }
            "block" => {
                self.hosting.original = unify_line_endings(value.unwrap_or(SAMPLE)).into();
                let text = self.hosting.original.clone();
                self.take_from_host(Content::Block(Entry { text, ..self.entry().clone() }));
            }
            "language" => {
                let language = keyword.map(Language::from_id).transpose()?;
                self.set_options(Options { language, ..self.options() });
            }
            "final-newline" => self.set_options(Options { final_newline: value.is_some(), ..self.options() }),
            "readonly" => self.hosting.readonly = value.is_some(),
            "compact" => (self.hosting.compact, self.pane) = (value.is_some(), Pane::default()),
            "theme" => {
                let themes = [("auto", None), ("light", Some("light")), ("dark", Some("dark"))];
                self.hosting.theme = choose("theme", keyword.unwrap_or("auto"), &themes)?;
            }
            "mode" => self.set_up_hangman(Mode::from_id(keyword.unwrap_or("play"))?),
            "word" => {
                self.hosting.word = value.map(str::to_owned);
                if value.is_none() {
                    self.hangman.round = fresh_round(Kind::Classic, seed);
                }
                self.set_up_hangman(self.hangman.mode);
            }
            "guesses" => {
                value.unwrap_or_default().clone_into(&mut self.hosting.guesses);
                self.set_up_hangman(self.hangman.mode);
            }
            _ => {}
        }
        Ok(())
    }

    /// The iframe form: a link, and that view alone.
    pub fn frame_link(&mut self, fragment: String, now: Time) {
        self.hosting.single_view = true;
        self.apply(Action::OpenFragment(fragment), now);
        self.hosting.original = self.editor.text().clone();
    }

    pub(super) fn reset(&mut self) {
        self.replace_block(&self.hosting.original.clone());
    }

    /// Whether a number is a challenge's is known only once the catalogue has come.
    pub(super) fn check_view_attribute(&mut self) {
        if self.hosting.single_view
            && self.view.challenge().is_some()
            && self.shown_challenge().is_none()
            && !self.needs_catalogue()
        {
            self.hosting.complaints.push(("view".to_owned(), ChallengeId::unknown(&self.view.to_string())));
            self.hosting.single_view = false;
            self.show(View::DIRECTIONS);
        }
    }

    /// Sets up the position that the `word` and `guesses` attributes give, however far the game has been played.
    fn set_up_hangman(&mut self, mode: Mode) {
        let guesses = self.hosting.guesses.clone();
        let round = match &self.hosting.word {
            Some(word) => Round::new(Kind::Given, word.trim(), &guesses),
            None => Round { guesses, ..self.hangman.round.clone() },
        };
        if mode == Mode::Draw {
            self.take_from_host(Content::Position(format!("{}\n{}", round.word, round.guesses).into()));
        }
        self.hangman.round = round;
        self.hangman.set_mode(mode);
    }

    /// The host's text is a step to undo only once the reader has done something that it could cost them.
    fn take_from_host(&mut self, content: Content) {
        if self.history_of(content.slot()).is_some_and(|history| history.is_empty()) {
            self.put(Work { content, stamp: Stamp::new(Origin::Example, self.now) });
        } else {
            self.replace(content, Origin::Example);
        }
        self.rewrite_field(None);
    }
}

fn embeddable_view(id: &str) -> Result<View, String> {
    match id.parse()? {
        View::Catalogue | View::Challenge(ChallengeId::Own) => Err(View::unknown(id)),
        view => Ok(view),
    }
}
