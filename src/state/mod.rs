//! One state, and the actions that change it. Nothing here knows the browser.

pub mod editor;
pub mod element;
pub mod hangman;
mod shelf;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use self::editor::Editor;
use self::element::Frame;
use self::hangman::Hangman;
use crate::challenge::Challenge;
use crate::share::content::{Content, Entry, Mode, Options, Round, View};
use crate::share::draft::{self, Draft};
use crate::share::link::{self, Route};

const SAMPLE: &str = "ABC\nDEF";

#[derive(Clone, Debug)]
pub struct State {
    pub view: View,
    pub editor: Editor,
    pub options: Options,
    pub hangman: Hangman,
    pub frame: Frame,
    /// The person's own work that opened links have displaced, oldest first.
    pub shelf: Vec<Content>,
    /// The block's cell under the caret or the pointer.
    pub spot: Option<(usize, usize)>,
    pub notice: Option<String>,
    undo: Vec<Entry>,
    redo: Vec<Entry>,
}

#[derive(Clone, Debug)]
pub enum Action {
    Show(View),
    /// The textarea's text, and its caret in UTF-16 units.
    Type(String, usize),
    MoveCaret(usize),
    PointAt((usize, usize)),
    SetOptions(Options),
    OpenFile(Vec<u8>),
    Undo,
    Redo,
    SetMode(Mode),
    TypePosition(String),
    Guess(char),
    NewGame {
        seed: u32,
    },
    OpenFragment(String),
    RestoreShelved,
    DiscardShelved,
    SetAttribute {
        name: String,
        value: Option<String>,
        seed: u32,
    },
    Resume(Box<Draft>),
    Notify(Option<String>),
}

impl State {
    /// A first visit. `seed` picks the hangman word.
    pub fn new(seed: u32) -> Self {
        Self {
            view: View::Directions,
            editor: Editor::new(SAMPLE.into()),
            options: Options::default(),
            hangman: Hangman::new(seed),
            frame: Frame::default(),
            shelf: Vec::new(),
            spot: None,
            notice: None,
            undo: Vec::new(),
            redo: Vec::new(),
        }
    }

    pub fn apply(&mut self, action: Action) {
        match action {
            Action::Show(view) => self.view = view,
            Action::Type(text, caret) => {
                self.editor.typed(text.into());
                self.spot = self.editor.cell_at(caret);
                self.redo.clear();
            }
            Action::MoveCaret(caret) => self.spot = self.editor.cell_at(caret),
            Action::PointAt(cell) => self.spot = Some(cell),
            Action::SetOptions(options) => self.options = options,
            Action::OpenFile(bytes) => match editor::file_text(&bytes) {
                Ok(text) => self.replace(Entry { text: text.into(), ..self.entry() }),
                Err(message) => self.notice = Some(message),
            },
            Action::Undo => self.retrace(|state| (&mut state.undo, &mut state.redo)),
            Action::Redo => self.retrace(|state| (&mut state.redo, &mut state.undo)),
            Action::SetMode(mode) => self.hangman.set_mode(mode),
            Action::TypePosition(text) => self.hangman.position = text.into(),
            Action::Guess(_) if self.frame.readonly => {}
            Action::Guess(letter) => self.hangman.guess(letter),
            Action::NewGame { seed } => self.hangman.new_game(seed),
            Action::OpenFragment(fragment) => match link::decode(&fragment) {
                Ok(Route::Home) => {}
                Ok(Route::View(view)) => self.view = view,
                Ok(Route::Content(content)) => self.open_link(content),
                Err(error) => self.notice = Some(error.to_string()),
            },
            Action::RestoreShelved => self.restore_shelved(),
            Action::DiscardShelved => drop(self.shelf.pop()),
            Action::SetAttribute { name, value, seed } => self.set_attribute(&name, value.as_deref(), seed),
            Action::Resume(draft) => self.resume(*draft),
            Action::Notify(notice) => self.notice = notice,
        }
    }

    pub fn entry(&self) -> Entry {
        let challenge = self.view.challenge().unwrap_or(Challenge::Directions);
        Entry { challenge, text: self.editor.text().clone(), options: self.options }
    }

    /// What a link to the current view holds.
    pub fn content(&self) -> Content {
        match (self.view, self.hangman.mode) {
            (View::Hangman, Mode::Play) => Content::Game(self.hangman.round.clone()),
            (View::Hangman, Mode::Draw) => Content::Position(self.hangman.position.clone()),
            _ => Content::Block(self.entry()),
        }
    }

    /// The hangman word on screen, as a fresh game for a friend.
    pub fn dare(&self) -> Content {
        Content::Game(Round::new(&self.hangman.shown_round().word))
    }

    pub fn draft(&self) -> Draft {
        Draft {
            version: draft::VERSION,
            view: self.view,
            block: self.editor.text().clone(),
            options: self.options,
            mode: self.hangman.mode,
            game: self.hangman.round.clone(),
            streak: self.hangman.streak,
            position: self.hangman.position.clone(),
            shelf: self.shelf.clone(),
        }
    }

    /// Whether the next undo is ours. Typing is undone by the textarea, whose history a replacement clears.
    pub fn can_undo(&self) -> bool {
        self.editor.is_as_put() && !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    fn resume(&mut self, draft: Draft) {
        self.view = draft.view;
        self.put_text(draft.block);
        self.options = draft.options;
        self.hangman.mode = draft.mode;
        self.hangman.round = draft.game;
        self.hangman.streak = draft.streak;
        self.hangman.position = draft.position;
        self.shelf = draft.shelf;
    }

    /// Replaces the block in a way that can be undone.
    fn replace(&mut self, entry: Entry) {
        self.undo.push(self.entry());
        self.redo.clear();
        self.load(entry);
    }

    fn retrace(&mut self, stacks: fn(&mut Self) -> (&mut Vec<Entry>, &mut Vec<Entry>)) {
        let current = self.entry();
        let (from, to) = stacks(self);
        if let Some(entry) = from.pop() {
            to.push(current);
            self.load(entry);
        }
    }

    fn load(&mut self, entry: Entry) {
        if !self.frame.single_view {
            self.view = entry.challenge.into();
        }
        self.options = entry.options;
        self.notice = None;
        self.put_text(entry.text);
    }

    fn put_text(&mut self, text: Rc<str>) {
        self.editor.put(&text);
        self.spot = None;
    }
}
