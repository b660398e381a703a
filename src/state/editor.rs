//! The block on screen, what it parses to, and the limits on what may go into its textarea.

use std::rc::Rc;

use engine::block::{Block, BlockError, unify_line_endings};
use engine::grid::Grid;
use engine::prose::grouped;
use formats::MAX_TEXT_BYTES;
use formats::content::Entry;

/// A browser lays out every row of a textarea: a million take half a minute and gigabytes.
pub const MAX_ROWS: usize = 10_000;

#[derive(Clone, Debug)]
pub struct Editor {
    entry: Entry,
    block: Result<Rc<Block>, BlockError>,
    rows: usize,
}

impl Editor {
    pub fn new(entry: Entry) -> Self {
        Self { block: Block::parse(&entry.text).map(Rc::new), rows: count_rows(&entry.text), entry }
    }

    pub(super) fn follow(&mut self, entry: Entry) {
        if entry.text == self.entry.text {
            self.entry = entry;
        } else {
            *self = Self::new(entry);
        }
    }

    pub fn entry(&self) -> &Entry {
        &self.entry
    }

    pub fn text(&self) -> &Rc<str> {
        &self.entry.text
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    pub fn block(&self) -> Result<&Rc<Block>, &BlockError> {
        self.block.as_ref()
    }

    /// The block, if it has any programs.
    pub fn filled_block(&self) -> Option<&Rc<Block>> {
        self.block().ok().filter(|block| block.grid().area() > 0)
    }

    /// The block's cells: none, if it is over the limit.
    pub fn grid(&self) -> &Grid {
        static EMPTY: Grid = Grid::EMPTY;
        self.block().map_or(&EMPTY, |block| block.grid())
    }

    /// The cell after a caret that is given in UTF-16 units, or the last of its row at the row's end.
    pub fn cell_at(&self, caret: usize) -> Option<(usize, usize)> {
        let grid = self.filled_block()?.grid();
        let before = &self.text()[..byte_offset(self.text(), caret)];
        let (x, y) = (before.rsplit('\n').next()?.chars().count(), before.matches('\n').count());
        (y < grid.height()).then_some((x.min(grid.width() - 1), y))
    }
}

/// Always a character's boundary.
pub(super) fn byte_offset(text: &str, utf16_offset: usize) -> usize {
    if text.is_ascii() {
        return utf16_offset.min(text.len());
    }
    let mut units =
        text.char_indices().flat_map(|(index, character)| std::iter::repeat_n(index, character.len_utf16()));
    units.nth(utf16_offset).unwrap_or(text.len())
}

pub fn count_rows(text: &str) -> usize {
    unify_line_endings(text).split_terminator('\n').count()
}

/// Refuses a text that is too tall for a textarea.
pub fn check_rows(text: &str) -> Result<(), String> {
    match count_rows(text) {
        0..=MAX_ROWS => Ok(()),
        rows => Err(format!(
            "That would make {} rows, which is over the editor’s limit of {}. Nothing was changed.",
            grouped(rows),
            grouped(MAX_ROWS)
        )),
    }
}

/// Refuses a file by its size, so that it need not be read.
pub fn check_file_size(bytes: u64) -> Result<(), String> {
    if bytes > MAX_TEXT_BYTES as u64 {
        return Err("That file is over the limit of 2 MB, so it was not opened.".to_owned());
    }
    Ok(())
}

pub(super) fn file_text(bytes: &[u8]) -> Result<String, String> {
    let text = str::from_utf8(bytes)
        .map_err(|_| "That file is not UTF-8 text, so it was not opened. Save it as UTF-8 and try again.")?;
    let text = unify_line_endings(text.strip_prefix('\u{FEFF}').unwrap_or(text));
    check_rows(&text)?;
    Ok(text.into_owned())
}
