//! One state, and the actions that change it. Nothing here knows the browser.

pub mod editor;
pub mod element;
pub mod hangman;
pub mod judging;
mod shelf;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use self::editor::Editor;
use self::element::Frame;
use self::hangman::Hangman;
use self::judging::{Judging, News};
use crate::challenge::Challenge;
use crate::examples::{EXAMPLES, Example};
use crate::hangman::words::Day;
use crate::judge::Case;
use crate::share::content::{Content, Entry, Mode, Options, Round, View};
use crate::share::draft::{self, Draft};
use crate::share::link::{self, Route};

/// What an element shows if it is given no block.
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
    /// An embed never does: its block is its author’s choice.
    opens_on_examples: bool,
    judging: Option<(Case, Judging)>,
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
    Replace(String),
    /// An example or a find, with its challenge and language.
    Load(Case),
    Judged(Case, News),
    ForgetOldOutcomes,
    Undo,
    Redo,
    SetMode(Mode),
    TypePosition(String),
    Guess(char),
    Hint,
    NewGame {
        seed: u32,
        is_evil: bool,
    },
    PlayDay(Day),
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
    /// `seed` picks the hangman word.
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
            opens_on_examples: false,
            judging: None,
            undo: Vec::new(),
            redo: Vec::new(),
        }
    }

    /// The full app opens on a valid block, so that the verdict explains itself.
    pub fn first_visit(seed: u32) -> Self {
        let mut state = Self { opens_on_examples: true, ..Self::new(seed) };
        state.load(state.entry_for(Example::first_of(Challenge::Directions).case()));
        state
    }

    pub fn apply(&mut self, action: Action) {
        match action {
            Action::Show(view) => self.show(view),
            Action::Type(text, caret) => {
                self.editor.typed(text.into());
                self.spot = self.editor.cell_at(caret);
                self.redo.clear();
            }
            Action::MoveCaret(caret) => self.spot = self.editor.cell_at(caret),
            Action::PointAt(cell) => self.spot = Some(cell),
            Action::SetOptions(options) => self.options = options,
            Action::OpenFile(bytes) => match editor::file_text(&bytes) {
                Ok(text) => self.apply(Action::Replace(text.to_owned())),
                Err(message) => self.notice = Some(message),
            },
            Action::Replace(text) => self.replace(Entry { text: text.into(), ..self.entry() }),
            Action::Load(case) => self.replace(self.entry_for(case)),
            Action::Judged(case, news) => self.hear(case, news),
            Action::ForgetOldOutcomes => self.forget_old_outcomes(),
            Action::Undo => self.retrace(|state| (&mut state.undo, &mut state.redo)),
            Action::Redo => self.retrace(|state| (&mut state.redo, &mut state.undo)),
            Action::SetMode(mode) => self.hangman.set_mode(mode),
            Action::TypePosition(text) => self.hangman.position = text.into(),
            Action::Guess(_) if self.frame.readonly => {}
            Action::Guess(letter) => self.hangman.guess(letter),
            Action::Hint => self.hangman.hint(),
            Action::NewGame { seed, is_evil } => self.hangman.new_game(seed, is_evil),
            Action::PlayDay(day) => self.hangman.play_day(day),
            Action::OpenFragment(fragment) => match link::decode(&fragment) {
                Ok(Route::Home) => {}
                Ok(Route::View(view)) => self.show(view),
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
        Content::Game(Round { guesses: String::new(), ..self.hangman.shown_round() })
    }

    pub fn draft(&self) -> Draft {
        Draft {
            version: draft::VERSION,
            view: self.view,
            block: self.editor.text().clone(),
            options: self.options,
            mode: self.hangman.mode,
            game: self.hangman.round.clone(),
            daily: self.hangman.daily.clone(),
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

    /// The example that is in the editor, if one is.
    pub fn example(&self) -> Option<&'static Example> {
        let is_shown =
            |example: &&Example| (example.block, Some(example.language)) == (self.editor.text(), self.options.language);
        EXAMPLES.iter().find(is_shown)
    }

    /// Until the person has done something to it, the opening example is one that is valid in the view.
    fn show(&mut self, view: View) {
        let is_opening = |example: &Example| *example == *Example::first_of(example.challenge);
        let is_untouched = self.example().is_some_and(is_opening) && self.editor.is_as_put() && self.undo.is_empty();
        match view.challenge().filter(|_| self.opens_on_examples && is_untouched) {
            Some(challenge) => self.load(self.entry_for(Example::first_of(challenge).case())),
            None => self.view = view,
        }
    }

    fn entry_for(&self, Case { challenge, language, block, final_newline }: Case) -> Entry {
        Entry { challenge, text: block, options: Options { language: Some(language), final_newline, ..self.options } }
    }

    fn resume(&mut self, draft: Draft) {
        self.view = draft.view;
        self.put_text(draft.block);
        self.options = draft.options;
        self.hangman.mode = draft.mode;
        self.hangman.round = draft.game;
        self.hangman.daily = draft.daily;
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
