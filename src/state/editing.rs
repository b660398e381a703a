//! Typing, the options, Undo and Redo.

use std::rc::Rc;

use super::State;
use super::editor::check_rows;
use super::history::{History, Selection, Step, Stroke, Typing};
use engine::language::Language;
use engine::reshape::split;
use formats::content::{Content, Entry, Options, Round, Slot, View};
use formats::work::{Origin, Stamp, Work};

/// An edit that drops this much of the rules or the setup at once puts them in Recent. Less is quickly typed again.
const MIN_BYTES_WORTH_KEEPING: usize = 20;

impl State {
    pub fn can_undo(&self) -> bool {
        self.history().is_some_and(|history| !history.undo.is_empty())
    }

    pub fn can_redo(&self) -> bool {
        self.history().is_some_and(|history| !history.redo.is_empty())
    }

    /// The challenges have one history. A drawn position is in another textarea, and has its own.
    fn history(&self) -> Option<&History> {
        match self.shown_slot() {
            Slot::Block(_) => Some(&self.block_history),
            Slot::Position => Some(&self.position_history),
            Slot::Game => None,
        }
    }

    pub(super) fn history_of(&mut self, slot: Slot) -> Option<&mut History> {
        match slot {
            Slot::Block(_) => Some(Rc::make_mut(&mut self.block_history)),
            Slot::Position => Some(Rc::make_mut(&mut self.position_history)),
            Slot::Game => None,
        }
    }

    pub(super) fn type_text(&mut self, typing: Typing) {
        if let Err(message) = check_rows(&typing.text) {
            self.notice = Some(message);
            self.rewrite_field(Some(typing.before));
            return;
        }
        let (old, view, now) = (self.shown(), self.view, self.now);
        let content = match &old.content {
            content if content.text() == &*typing.text => return,
            Content::Block(entry) => Content::Block(Entry { text: typing.text.clone(), ..entry.clone() }),
            Content::Position(_) => Content::Position(typing.text.clone()),
            Content::Game(_) => return,
        };
        let Some(history) = self.history_of(content.slot()) else { return };
        history.push_typing(old.clone(), view, &typing, now);
        // Pasting over a block, or holding Backspace on it, displaces it as surely as a file does.
        let step_start = history.undo.last().map(|step| step.work.clone());
        if let Some(start) = step_start.filter(|start| is_mostly_gone(start.content.text(), &typing.text)) {
            self.keep(start);
        }
        self.put(Work { content, stamp: old.stamp.edited(now) });
        if self.view != View::Hangman {
            self.move_caret(typing.after.end);
        }
    }

    pub(super) fn splice(&mut self, selection: Selection, inserted: &str) {
        let text = spliced(self.shown().content.text(), selection, inserted);
        let after = Selection::caret(selection.start + inserted.encode_utf16().count());
        self.type_for_field(Typing { text: text.into(), stroke: Stroke::Bulk, before: selection, after });
    }

    /// Makes an edit on the textarea's behalf, and has it follow.
    pub(super) fn type_for_field(&mut self, typing: Typing) {
        self.type_text(typing.clone());
        if self.shown().content.text() == &*typing.text {
            self.rewrite_field(Some(typing.after));
        }
    }

    /// Changes the rules or the setup.
    pub(super) fn amend(&mut self, entry: Entry) {
        let (old, stamp) = self.desk.get(entry.challenge, &self.catalogue);
        let is_loss =
            dropped_bytes(&old.extras_even_if_bare(), &entry.extras_even_if_bare()) >= MIN_BYTES_WORTH_KEEPING;
        let work = Work { content: Content::Block(old), stamp };
        if is_loss {
            Rc::make_mut(&mut self.block_history).end_step();
            self.keep(work.clone());
        }
        Rc::make_mut(&mut self.block_history).push_amendment(work, self.view, self.now);
        self.put(Work { content: Content::Block(entry), stamp: stamp.edited(self.now) });
    }

    /// Adds a letter to the drawn position's guesses.
    pub(super) fn draw_guess(&mut self, letter: char) {
        let Round { word, guesses, .. } = self.hangman.shown_round();
        let whole = Selection { start: 0, end: self.hangman.position.encode_utf16().count() };
        self.splice(whole, &format!("{word}\n{guesses}{letter}"));
    }

    pub(super) fn set_options(&mut self, options: Options) {
        let mut entry = self.entry().clone();
        if options.language != entry.options.language {
            entry.language_name = "".into();
        }
        self.change_settings(Entry { options, ..entry });
    }

    /// The name of the chosen language, if the page cannot run it.
    pub fn other_language(&self) -> Option<&str> {
        let Entry { challenge, options, language_name, .. } = self.entry();
        let is_chosen = !language_name.is_empty() || self.has_other_language == Some(*challenge);
        (options.language.is_none() && is_chosen).then_some(language_name)
    }

    pub(super) fn choose_language(&mut self, language: Option<Language>) {
        let options = Options { language, ..self.options() };
        self.change_settings(Entry { options, language_name: "".into(), ..self.entry().clone() });
        self.has_other_language = None;
        self.allow_download(true);
    }

    pub(super) fn choose_other_language(&mut self) {
        self.choose_language(None);
        self.has_other_language = Some(self.entry().challenge);
    }

    pub(super) fn name_language(&mut self, language_name: Rc<str>) {
        // A field that is being emptied must not vanish under the caret.
        self.has_other_language = self.other_language().map(|_| self.entry().challenge);
        self.change_settings(Entry { language_name, ..self.entry().clone() });
    }

    /// A stand-in comes with its language, so choosing another makes the block the challenge's own.
    fn change_settings(&mut self, entry: Entry) {
        let (old, stamp) = self.desk.get(entry.challenge, &self.catalogue);
        let has_new_language =
            (old.options.language, &old.language_name) != (entry.options.language, &entry.language_name);
        let origin = match stamp.origin {
            Origin::StandIn if has_new_language && self.example_in(&old).is_some() => Origin::Example,
            Origin::StandIn if has_new_language => Origin::Own,
            origin => origin,
        };
        self.put(Work { content: Content::Block(entry), stamp: Stamp::new(origin, self.now) });
    }

    pub(super) fn undo(&mut self) {
        // The browser may have run an undo of its own, whose text must not stay.
        self.rewrite_field(None);
        let Some(history) = self.history_of(self.shown_slot()) else { return };
        let Some(step) = history.undo.pop() else { return };
        let slot = step.work.content.slot();
        let is_newest = history.redo.iter().all(|later| later.work.content.slot() != slot);
        let undone = self.swap(&step, step.view, step.selections.map(|(before, _)| before));
        // Redo would bring it back, but only until the next key or a reload.
        if is_newest {
            self.keep_undone(undone.clone());
        }
        if let Some(history) = self.history_of(slot) {
            history.end_step();
            history.redo.push(Step { work: undone, ..step });
        }
    }

    pub(super) fn redo(&mut self) {
        self.rewrite_field(None);
        let Some(step) = self.history_of(self.shown_slot()).and_then(|history| history.redo.pop()) else { return };
        let left = self.swap(&step, step.work.content.view(), step.selections.map(|(_, after)| after));
        self.forget_undone(&step.work);
        if let Some(history) = self.history_of(left.content.slot()) {
            history.undo.push(Step { work: left, ..step });
        }
    }

    /// Puts a step's work back where the person can see it, and returns the work that was in its slot.
    fn swap(&mut self, step: &Step, view: View, selection: Option<Selection>) -> Work {
        let Work { content, stamp } = step.work.clone();
        let (home, left) = (content.view(), self.work(content.slot()));
        let (is_typing, shown_before) = (step.selections.is_some(), self.shown().content);
        // The options are no part of typing, so they stay as they have been set since.
        let content = match (content, &left.content) {
            (Content::Block(entry), Content::Block(present))
                if is_typing && ![stamp.origin, left.stamp.origin].contains(&Origin::StandIn) =>
            {
                Content::Block(Entry { text: entry.text, ..present.clone() })
            }
            (content, _) => content,
        };
        self.put(Work { content, stamp: Stamp::new(stamp.origin, self.now) });
        let is_in_sight = is_typing && self.shown().content.text() != shown_before.text();
        if !is_in_sight && !self.hosting.single_view {
            self.show(if view.challenge().is_some() == home.challenge().is_some() { view } else { home });
        }
        self.rewrite_field(selection);
        left
    }
}

/// `text` with `inserted` in place of the selection.
pub fn spliced(text: &str, selection: Selection, inserted: &str) -> String {
    let [start, end] = [selection.start, selection.end].map(|offset| split(text, offset).0.len());
    [&text[..start], inserted, &text[end.max(start)..]].concat()
}

/// Whether less than half of `old` is left at the two ends of `new`, or of its rows: a column's edit touches them all.
fn is_mostly_gone(old: &str, new: &str) -> bool {
    let rows = old.lines().zip(new.lines().chain(std::iter::repeat("")));
    let is_gone_from_rows = || {
        let dropped: usize = rows.map(|(old, new)| dropped_bytes(old, new)).sum();
        2 * dropped >= old.lines().map(str::len).sum()
    };
    2 * dropped_bytes(old, new) > old.len() && is_gone_from_rows()
}

/// How much of `old` is not at the two ends of `new`.
fn dropped_bytes(old: &str, new: &str) -> usize {
    let (old, new) = (old.as_bytes(), new.as_bytes());
    let is_same = |(a, b): &(&u8, &u8)| a == b;
    let head = old.iter().zip(new).take_while(is_same).count();
    let tail = old[head..].iter().rev().zip(new[head..].iter().rev()).take_while(is_same).count();
    old.len() - head - tail
}
