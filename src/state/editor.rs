//! The block's text, and what it parses to.

use std::rc::Rc;

use crate::block::{Block, BlockError, unify_line_endings};
use crate::grid::Grid;
use crate::share::MAX_TEXT_BYTES;

#[derive(Clone, Debug)]
pub struct Editor {
    text: Rc<str>,
    block: Result<Rc<Block>, BlockError>,
    /// The last text that came from anywhere but the keyboard.
    put: Rc<str>,
    /// Counts those texts: the textarea is written to only when this changes.
    revision: u32,
}

impl Editor {
    pub fn new(text: Rc<str>) -> Self {
        Self { block: Block::parse(&text).map(Rc::new), put: text.clone(), text, revision: 0 }
    }

    pub fn text(&self) -> &Rc<str> {
        &self.text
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

    pub fn revision(&self) -> u32 {
        self.revision
    }

    pub(super) fn typed(&mut self, text: Rc<str>) {
        self.block = Block::parse(&text).map(Rc::new);
        self.text = text;
    }

    pub(super) fn put(&mut self, text: &str) {
        *self = Self { revision: self.revision.wrapping_add(1), ..Self::new(unify_line_endings(text).into()) };
    }

    pub(super) fn is_as_put(&self) -> bool {
        self.text == self.put
    }

    /// The cell after a caret that is given in UTF-16 units, or the last of its row at the row's end.
    pub fn cell_at(&self, caret: usize) -> Option<(usize, usize)> {
        let grid = self.filled_block()?.grid();
        let before = self.text.get(..byte_offset(&self.text, caret))?;
        let (x, y) = (before.rsplit('\n').next()?.chars().count(), before.matches('\n').count());
        (y < grid.height()).then_some((x.min(grid.width() - 1), y))
    }
}

fn byte_offset(text: &str, utf16_offset: usize) -> usize {
    if text.is_ascii() {
        return utf16_offset;
    }
    let mut units =
        text.char_indices().flat_map(|(index, character)| std::iter::repeat_n(index, character.len_utf16()));
    units.nth(utf16_offset).unwrap_or(text.len())
}

/// Refuses a file by its size, so that it need not be read.
pub fn check_file_size(bytes: u64) -> Result<(), String> {
    if bytes > MAX_TEXT_BYTES as u64 {
        return Err("That file is over the limit of 2 MB, so it was not opened.".to_owned());
    }
    Ok(())
}

pub(super) fn file_text(bytes: &[u8]) -> Result<&str, String> {
    let text = str::from_utf8(bytes)
        .map_err(|_| "That file is not UTF-8 text, so it was not opened. Save it as UTF-8 and try again.")?;
    Ok(text.strip_prefix('\u{FEFF}').unwrap_or(text))
}
