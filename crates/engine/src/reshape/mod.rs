//! Edits in two dimensions on a textarea's text, whose rows end in LF.
//!
//! Offsets are in UTF-16 code units, as a textarea gives them. One inside a character stands for that character's
//! start, and one past the text for its end.

#[cfg(test)]
mod tests;

use crate::block::unify_line_endings;

/// Counted in cells, from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Caret {
    pub row: usize,
    pub column: usize,
}

impl Caret {
    pub fn at(text: &str, offset: usize) -> Self {
        let before = split(text, offset).0;
        let row_start = before.rfind('\n').map_or(0, |end| end + 1);
        Self { row: before.matches('\n').count(), column: before[row_start..].chars().count() }
    }

    /// Past the end of its row, that end.
    pub fn offset(self, text: &str) -> usize {
        let (mut here, mut offset) = (Self::default(), 0);
        for cell in text.chars() {
            if here == self || here.row == self.row && cell == '\n' {
                break;
            }
            here = here.after(cell);
            offset += cell.len_utf16();
        }
        offset
    }

    fn after(self, cell: char) -> Self {
        if cell == '\n' { Self { row: self.row + 1, column: 0 } } else { Self { column: self.column + 1, ..self } }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reshape {
    /// Above the caret, as wide as the block.
    InsertRow,
    /// The caret's, or past the block's end the last.
    DeleteRow,
    /// Before the caret, in the rows that reach it.
    InsertColumn,
    /// The caret's, or past the block's end the last.
    DeleteColumn,
}

impl Reshape {
    /// The caret keeps its row and column as far as they still exist, and so stands on what was inserted.
    pub fn apply(self, text: &str, caret: Caret) -> (String, Caret) {
        let body = text.strip_suffix('\n').unwrap_or(text);
        let mut rows: Vec<Vec<char>> = body.split('\n').map(|row| row.chars().collect()).collect();
        let (width, height) = (rows.iter().map(Vec::len).max().unwrap_or(0), rows.len());
        match self {
            Self::InsertRow => rows.insert(caret.row.min(height), vec![' '; width]),
            Self::DeleteRow => drop(rows.remove(caret.row.min(height - 1))),
            Self::InsertColumn => {
                for row in rows.iter_mut().filter(|row| row.len() >= caret.column) {
                    row.insert(caret.column, ' ');
                }
            }
            Self::DeleteColumn => {
                let column = caret.column.min(width.saturating_sub(1));
                for row in rows.iter_mut().filter(|row| row.len() > column) {
                    row.remove(column);
                }
            }
        }
        let row = caret.row.min(rows.len().saturating_sub(1));
        let column = caret.column.min(rows.get(row).map_or(0, Vec::len));
        (joined(&rows, text.ends_with('\n')), Caret { row, column })
    }
}

fn joined(rows: &[Vec<char>], has_final_ending: bool) -> String {
    let mut text = String::new();
    for row in rows {
        text.extend(row);
        text.push('\n');
    }
    if !has_final_ending {
        text.pop();
        // An empty last row would pass for a final line ending, and the block would lose it.
        if text.ends_with('\n') && rows.iter().any(|row| !row.is_empty()) {
            text.push(' ');
        }
    }
    text
}

/// Types over the cells from `offset` on, and past a row's end. A line break goes to the next row, or adds one.
/// Returns the text and the caret's offset, as do the functions below.
pub fn overwrite(text: &str, offset: usize, typed: &str) -> (String, usize) {
    let (before, mut after) = split(text, offset);
    let mut before = before.to_owned();
    for cell in unify_line_endings(typed).chars() {
        if cell == '\n' {
            let (rest_of_row, below) = after.split_once('\n').unwrap_or((after, ""));
            before += rest_of_row;
            after = below;
        } else {
            after = after.strip_prefix(is_in_row).unwrap_or(after);
        }
        before.push(cell);
    }
    with_caret(&before, after)
}

/// Backspace in overwrite mode. At a row's start it only moves to the end of the row above.
pub fn blank_before(text: &str, offset: usize) -> (String, usize) {
    let (before, after) = split(text, offset);
    match before.strip_suffix(is_in_row) {
        Some(kept) => with_caret(kept, &[" ", after].concat()),
        None => (text.to_owned(), before.encode_utf16().count().saturating_sub(1)),
    }
}

/// Delete in overwrite mode. The caret stays.
pub fn blank_after(text: &str, offset: usize) -> (String, usize) {
    let (before, after) = split(text, offset);
    match after.strip_prefix(is_in_row) {
        Some(kept) => with_caret(before, &[" ", kept].concat()),
        None => with_caret(before, after),
    }
}

fn is_in_row(cell: char) -> bool {
    cell != '\n'
}

/// The text before an offset, and the rest.
pub fn split(text: &str, offset: usize) -> (&str, &str) {
    if text.is_ascii() {
        return text.split_at(offset.min(text.len()));
    }
    let mut units = 0;
    for (index, cell) in text.char_indices() {
        units += cell.len_utf16();
        if units > offset {
            return text.split_at(index);
        }
    }
    (text, "")
}

fn with_caret(before: &str, after: &str) -> (String, usize) {
    ([before, after].concat(), before.encode_utf16().count())
}
