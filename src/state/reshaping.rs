//! Edits that treat the text as a grid: overwriting, and whole rows and columns.

use engine::reshape::{Caret, Reshape, blank_after, blank_before, overwrite};

use super::State;
use super::history::{Selection, Stroke, Typing};

/// A key in overwrite mode.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Overwriting {
    Text(String),
    Backspace,
    Delete,
}

impl State {
    /// `None` until the person has been in this text.
    pub fn caret(&self) -> Option<Caret> {
        self.caret.map(|offset| Caret::at(self.editor.text(), offset))
    }

    pub(super) fn move_caret(&mut self, offset: usize) {
        self.caret = Some(offset);
        self.spot = self.editor.cell_at(offset);
    }

    pub(super) fn overwrite(&mut self, offset: usize, key: &Overwriting) {
        let text = self.editor.text();
        let (stroke, (text, after)) = match key {
            Overwriting::Text(typed) => (Stroke::Insert, overwrite(text, offset, typed)),
            Overwriting::Backspace => (Stroke::Delete, blank_before(text, offset)),
            Overwriting::Delete => (Stroke::Delete, blank_after(text, offset)),
        };
        let (before, after) = (Selection::caret(offset), Selection::caret(after));
        self.type_for_field(Typing { text: text.into(), stroke, before, after });
    }

    pub(super) fn reshape(&mut self, offset: usize, reshape: Reshape) {
        let (text, caret) = reshape.apply(self.editor.text(), Caret::at(self.editor.text(), offset));
        let (before, after) = (Selection::caret(offset), Selection::caret(caret.offset(&text)));
        self.type_for_field(Typing { text: text.into(), stroke: Stroke::Bulk, before, after });
    }
}
