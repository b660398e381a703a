//! One state, and the actions that change it. Nothing here knows the browser.

mod action;
mod challenges;
mod desk;
pub mod draft;
pub mod editing;
pub mod editor;
pub mod element;
pub mod hangman;
pub mod history;
pub mod inspection;
pub mod judging;
mod opening;
pub mod picture;
pub mod preferences;
pub mod recent;
mod record;
pub mod reshaping;
pub mod runtime;
pub mod search;
#[cfg(test)]
mod tests;

use std::rc::Rc;

pub use self::action::Action;
use self::desk::Desk;
use self::editor::Editor;
use self::element::Hosting;
use self::hangman::Hangman;
use self::history::{History, Selection};
use self::inspection::{Inspection, Pane};
use self::judging::Judging;
use self::preferences::Preferences;
use self::recent::Recent;
use self::runtime::Runtimes;
use self::search::Searches;
use engine::catalogue::Catalogue;
use engine::challenge::ChallengeId;
use engine::grid::Walk;
use engine::trial::Trial;
use formats::content::{Content, Entry, Mode, Options, Slot, View};
use formats::work::{Origin, Time, Work};
use protocol::trace::Seek;

#[derive(Clone, Debug)]
pub struct State {
    pub view: View,
    /// The block on screen, or in another view the last that was.
    pub editor: Editor,
    pub hangman: Hangman,
    pub catalogue: Rc<Catalogue>,
    pub hosting: Hosting,
    pub rewrite: Rewrite,
    pub preferences: Preferences,
    pub pane: Pane,
    pub inspection: Inspection,
    pub searches: Searches,
    pub is_overwriting: bool,
    /// In UTF-16 units.
    pub caret: Option<usize>,
    /// The reading whose way is drawn over the block.
    pub pointed_reading: Option<Walk>,
    /// The block's cell under the caret or the pointer.
    pub spot: Option<(usize, usize)>,
    /// Why the last action failed. The next one takes it away.
    pub notice: Option<String>,
    /// The last attempt to store the draft failed.
    pub is_unsaved: bool,
    /// Counts the actions that may have changed the person's work.
    pub changes: u32,
    /// Counts the requests to try again what the network or the clock has stopped.
    pub retries: u32,
    /// The time of the present action.
    now: Time,
    desk: Desk,
    recent: Rc<Recent>,
    /// Shared, since each action works on a copy of the state that is on screen.
    block_history: Rc<History>,
    position_history: Rc<History>,
    judging: Option<(Rc<Trial>, Judging)>,
    runtimes: Runtimes,
    /// “Other language” has been chosen here, and may not have a name yet.
    has_other_language: Option<ChallengeId>,
}

/// A textarea owns its text while the person types. It is written to only when this changes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rewrite {
    count: u32,
    pub selection: Option<Selection>,
}

impl State {
    /// The full app, before any draft is read. `seed` picks the hangman word.
    pub fn first_visit(seed: u32) -> Self {
        Self::new(Desk::default(), seed)
    }

    /// An embed, before its attributes are read.
    pub fn guest(seed: u32) -> Self {
        Self::new(Desk::with_one_block(), seed)
    }

    fn new(desk: Desk, seed: u32) -> Self {
        let catalogue = Rc::<Catalogue>::default();
        let (entry, _) = desk.get(ChallengeId::Directions, &catalogue);
        Self {
            view: View::DIRECTIONS,
            editor: Editor::new(entry, Rc::new(engine::challenge::directions::challenge())),
            catalogue,
            hangman: Hangman::new(seed),
            hosting: Hosting::default(),
            rewrite: Rewrite::default(),
            preferences: Preferences::default(),
            pane: Pane::default(),
            inspection: Inspection::default(),
            searches: Searches::default(),
            is_overwriting: false,
            caret: None,
            pointed_reading: None,
            spot: None,
            notice: None,
            is_unsaved: false,
            changes: 0,
            retries: 0,
            now: 0,
            desk,
            recent: Rc::default(),
            block_history: Rc::default(),
            position_history: Rc::default(),
            judging: None,
            runtimes: Runtimes::default(),
            has_other_language: None,
        }
    }

    pub fn apply(&mut self, action: Action, now: Time) {
        self.now = now;
        if !action.is_passing() {
            self.notice = None;
            self.changes = self.changes.wrapping_add(1);
        }
        match action {
            Action::Undo | Action::Redo | Action::Guess(_) if self.hosting.readonly => {}
            Action::Undo | Action::Redo if self.view == View::Catalogue => {}
            Action::Show(view) => self.show(view),
            Action::Type(typing) => self.type_text(typing),
            Action::Splice(selection, text) => self.splice(selection, &text),
            Action::Overwrite(offset, key) => self.overwrite(offset, &key),
            Action::Reshape(offset, reshape) => self.reshape(offset, reshape),
            Action::ToggleOverwriting => self.is_overwriting ^= true,
            Action::Reset => self.reset(),
            Action::Prefer(preferences) => self.preferences = preferences,
            Action::Undo => self.undo(),
            Action::Redo => self.redo(),
            Action::SetOptions(options) => self.set_options(options),
            Action::ChooseLanguage(language) => self.choose_language(language),
            Action::ChooseOtherLanguage => self.choose_other_language(),
            Action::AllowDownload(is_allowed) => self.allow_download(is_allowed),
            Action::Readied(language, readiness) => self.take_readiness(language, readiness),
            Action::NameLanguage(name) => self.name_language(name),
            Action::OpenFile(bytes) => self.open_file(&bytes),
            Action::ReplaceBlock(text) => self.replace_block(&text),
            Action::LoadExample(id, index) => self.load_example(id, index),
            Action::Search(action) => self.apply_to_search(action),
            Action::LoadFind(entry) => self.open(Content::Block(entry), Origin::Own),
            Action::MakeOwn => self.make_own(),
            Action::Amend(entry) => self.amend(entry),
            Action::OpenFragment(fragment) => self.open_fragment(&fragment),
            Action::Reopen(work) => self.reopen(work),
            Action::RemoveRecent(id) => Rc::make_mut(&mut self.recent).remove(id),
            Action::SetMode(mode) => self.hangman.set_mode(mode),
            Action::Guess(letter) if self.hangman.mode == Mode::Draw => self.draw_guess(letter),
            Action::Guess(letter) => self.hangman.guess(letter, now),
            Action::Hint => self.hangman.hint(now),
            Action::NewGame { seed } => {
                let round = self.hangman.give_up_for_new_round(seed);
                self.open(Content::Game(round), Origin::Own);
            }
            Action::PlayRandom { seed, is_evil } => {
                self.open(Content::Game(self.hangman.random_round(seed, is_evil)), Origin::Own);
            }
            Action::PlayDay(day) => self.open(Content::Game(hangman::round_of_the_day(day)), Origin::Own),
            Action::SetAttribute { name, value, seed } => self.set_attribute(&name, value.as_deref(), seed),
            Action::Notify(notice) => self.notice = notice,
            Action::MoveCaret(caret) => self.move_caret(caret),
            Action::PointAt(cell) => self.spot = Some(cell),
            Action::PointAtReading(walk) => self.pointed_reading = walk,
            Action::ShowPane(pane) => self.show_pane(pane),
            Action::Inspect(run) => self.inspect(run),
            Action::Seek(seek) => self.seek_to(seek),
            Action::Step(steps) => self.seek_to(Seek::Step(self.step().saturating_add_signed(steps))),
            Action::Traced(moment, traced) => self.take_frame(moment, traced),
            Action::Surveyed(trial, unused) => self.take_unused(trial, unused),
            Action::TakeCatalogue(catalogue) => self.take_catalogue(catalogue),
            Action::LaidOut(scripted, written) => self.editor.take_written(&scripted, written),
            Action::Judged(trial, news) => self.take_news(trial, news),
            Action::ForgetOldOutcomes => self.forget_old_outcomes(),
            Action::Retry => self.retry(),
        }
    }

    pub fn entry(&self) -> &Entry {
        self.editor.entry()
    }

    pub fn options(&self) -> Options {
        self.entry().options
    }

    /// What is on screen, and so what a link holds.
    pub fn shown(&self) -> Work {
        self.work(self.shown_slot())
    }

    /// The rows of the text on screen.
    pub fn shown_rows(&self) -> usize {
        if self.view == View::Hangman { editor::count_rows(&self.hangman.position) } else { self.editor.rows() }
    }

    /// A file becomes the block, so it needs a view that can show one.
    pub fn takes_files(&self) -> bool {
        !self.hosting.readonly && (self.view != View::Hangman || !self.hosting.single_view)
    }

    /// Whether the draft lacks `work`, which was on screen before the page was loaded.
    pub fn is_behind(&self, work: &Work) -> bool {
        let held_at = self.work(work.content.slot()).stamp.at;
        work.stamp.at > held_at || self.is_unsaved && work.stamp.at == held_at
    }

    fn shown_slot(&self) -> Slot {
        match (self.view, self.hangman.mode) {
            (View::Challenge(challenge), _) => Slot::Block(challenge),
            (View::Catalogue, _) => Slot::Block(self.entry().challenge),
            (View::Hangman, Mode::Draw) => Slot::Position,
            (View::Hangman, Mode::Play) => Slot::Game,
        }
    }

    fn work(&self, slot: Slot) -> Work {
        let hangman = &self.hangman;
        match slot {
            Slot::Block(challenge) => {
                let (entry, stamp) = self.desk.get(challenge, &self.catalogue);
                Work { content: Content::Block(entry), stamp }
            }
            Slot::Position => {
                Work { content: Content::Position(hangman.position.clone()), stamp: hangman.position_stamp }
            }
            Slot::Game => Work { content: Content::Game(hangman.round.clone()), stamp: hangman.round_stamp },
        }
    }

    /// Fills the work's slot. What was there is the caller's to keep.
    fn put(&mut self, Work { content, stamp }: Work) {
        match content {
            Content::Block(entry) => {
                self.desk.put(entry, stamp);
                self.follow_desk(self.entry().challenge);
            }
            Content::Position(text) => (self.hangman.position, self.hangman.position_stamp) = (text, stamp),
            Content::Game(round) => self.hangman.take_up(round, stamp),
        }
    }

    fn show(&mut self, view: View) {
        if view != self.view {
            self.leave_inspection();
        }
        self.view = view;
        if let Some(challenge) = view.challenge() {
            self.follow_desk(challenge);
        }
        self.rewrite_field(None);
    }

    fn follow_desk(&mut self, challenge: ChallengeId) {
        let (entry, _) = self.desk.get(challenge, &self.catalogue);
        if entry.text != self.entry().text {
            (self.caret, self.spot) = (None, None);
        }
        if self.shown_search().is_some_and(|search| search.is_of(self.entry()) && !search.is_of(&entry)) {
            self.unpick_search();
        }
        let rules = self.rules(&entry);
        self.editor.follow(entry, rules);
    }

    fn rewrite_field(&mut self, selection: Option<Selection>) {
        self.rewrite = Rewrite { count: self.rewrite.count.wrapping_add(1), selection };
        if let Some(selection) = selection.filter(|_| self.view != View::Hangman) {
            self.move_caret(selection.end);
        }
    }
}
