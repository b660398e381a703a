//! The steps that Undo and Redo go through. A browser's own history cannot be trusted once a script sets the text.

use std::rc::Rc;

use formats::content::{Slot, View};
use formats::work::{Time, Work};

/// Each step holds a whole text, so both the steps and their bytes are capped.
const MAX_STEPS: usize = 300;
const MAX_BYTES: usize = 32 << 20;
/// A pause this long between two keys starts a new step.
const PAUSE_MS: Time = 1500;

/// In UTF-16 units, as a textarea counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Selection {
    pub start: usize,
    pub end: usize,
}

impl Selection {
    pub fn caret(offset: usize) -> Self {
        Self { start: offset, end: offset }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    Insert,
    Delete,
    /// An input method changes what it has inserted so far.
    Compose,
    /// A paste, a cut or a drop, which is a step of its own.
    Bulk,
}

#[derive(Clone, Debug)]
pub struct Typing {
    /// The whole text after the edit.
    pub text: Rc<str>,
    pub stroke: Stroke,
    pub before: Selection,
    pub after: Selection,
}

/// One side of a change. Undo and Redo swap its work with that in the slot.
#[derive(Clone, Debug)]
pub struct Step {
    pub work: Work,
    /// The view in which the change was made.
    pub view: View,
    /// For typing, the selection before it and after it.
    pub selections: Option<(Selection, Selection)>,
}

#[derive(Clone, Debug, Default)]
pub struct History {
    pub(super) undo: Vec<Step>,
    pub(super) redo: Vec<Step>,
    /// The last key, while the next may still join its step.
    last_stroke: Option<(Stroke, Time)>,
    /// Likewise for the last change to the rules or the setup.
    last_amendment: Option<Time>,
}

impl History {
    pub(super) fn is_empty(&self) -> bool {
        self.undo.is_empty() && self.redo.is_empty()
    }

    pub(super) fn push(&mut self, step: Step) {
        self.end_step();
        self.redo.clear();
        self.undo.push(step);
        let bytes = |steps: &[Step]| steps.iter().map(|step| step.work.content.text().len()).sum::<usize>();
        while self.undo.len() > MAX_STEPS || self.undo.len() > 1 && bytes(&self.undo) > MAX_BYTES {
            self.undo.remove(0);
        }
    }

    /// Notes an edit to `work`. Keys of one kind, typed in one place without a pause, make one step.
    pub(super) fn push_typing(&mut self, work: Work, view: View, typing: &Typing, now: Time) {
        let joined = self.joined_stroke(work.content.slot(), typing, now);
        match self.undo.last_mut().and_then(|step| step.selections.as_mut()) {
            Some((_, after)) if joined.is_some() => *after = typing.after,
            _ => self.push(Step { work, view, selections: Some((typing.before, typing.after)) }),
        }
        self.last_stroke = Some((joined.unwrap_or(typing.stroke), now));
    }

    /// Notes a change to the rules or the setup of `work`. Those without a pause between them make one step.
    pub(super) fn push_amendment(&mut self, work: Work, view: View, now: Time) {
        let is_same_slot = self.undo.last().is_some_and(|step| step.work.content.slot() == work.content.slot());
        if !is_same_slot || self.last_amendment.is_none_or(|at| now >= at + PAUSE_MS) {
            self.push(Step { work, view, selections: None });
        }
        self.last_amendment = Some(now);
    }

    /// The next key starts a step of its own.
    pub(super) fn end_step(&mut self) {
        (self.last_stroke, self.last_amendment) = (None, None);
    }

    /// The kind of stroke that the last step is made of, if `typing` belongs to it.
    fn joined_stroke(&self, slot: Slot, typing: &Typing, now: Time) -> Option<Stroke> {
        let (stroke, at) = self.last_stroke?;
        let step = self.undo.last().filter(|step| step.work.content.slot() == slot)?;
        let (_, after) = step.selections?;
        let joins = match typing.stroke {
            Stroke::Compose => true,
            Stroke::Bulk => false,
            Stroke::Insert | Stroke::Delete => typing.stroke == stroke && typing.before == after && now < at + PAUSE_MS,
        };
        joins.then_some(stroke)
    }
}
