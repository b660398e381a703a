//! Opening a link without losing the work that it displaces.

use super::hangman::{Hangman, SAMPLE_POSITION};
use super::{SAMPLE, State};
use crate::block::unify_line_endings;
use crate::share::content::{Content, Mode, View};

impl State {
    pub(super) fn open_link(&mut self, content: Content) {
        if let Some(displaced) = self.swap(content) {
            self.shelf.retain(|shelved| *shelved != displaced);
            self.shelf.push(displaced);
        }
    }

    /// Brings back the newest shelved work. What it displaces in turn goes to the bottom of the shelf.
    pub(super) fn restore_shelved(&mut self) {
        if let Some(displaced) = self.shelf.pop().and_then(|content| self.swap(content)) {
            self.shelf.insert(0, displaced);
        }
    }

    /// Shows `content`, and returns what it displaced if that was someone's work.
    fn swap(&mut self, content: Content) -> Option<Content> {
        let is_work = |old: &str, new: &str, sample: &str| ![new, sample, ""].contains(&old);
        let displaced = match content {
            Content::Block(entry) => {
                let old = self.entry();
                let worth_keeping = is_work(&old.text, &entry.text, SAMPLE) && self.example().is_none();
                self.load(entry);
                return worth_keeping.then_some(Content::Block(old));
            }
            Content::Position(text) => {
                self.hangman.set_mode(Mode::Draw);
                let old = std::mem::replace(&mut self.hangman.position, unify_line_endings(&text).into());
                is_work(&old, &text, SAMPLE_POSITION).then_some(Content::Position(old))
            }
            Content::Game(round) => {
                let old = self.hangman.round.clone();
                let worth_keeping = old != round && Hangman::is_under_way(&old);
                self.hangman.start(round);
                worth_keeping.then_some(Content::Game(old))
            }
        };
        self.view = View::Hangman;
        displaced
    }
}
