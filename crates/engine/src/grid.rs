//! The one cell buffer: walk it, draw into it, print it.

use std::fmt;

/// A rectangle of cells, each one Unicode scalar value.
///
/// It prints as its rows with an LF between them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Grid {
    width: usize,
    height: usize,
    cells: Vec<char>,
}

/// An order in which to visit every cell of a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Walk {
    pub by_columns: bool,
    pub right_to_left: bool,
    pub bottom_to_top: bool,
}

impl Walk {
    /// The `(x, y)` of the cell that is visited at `step`.
    pub fn cell_at(self, step: usize, width: usize, height: usize) -> (usize, usize) {
        let unflipped = if self.by_columns { (step / height, step % height) } else { (step % width, step / width) };
        self.flip(unflipped, width, height)
    }

    /// The step at which `cell` is visited.
    pub fn step_of(self, cell: (usize, usize), width: usize, height: usize) -> usize {
        let (x, y) = self.flip(cell, width, height);
        if self.by_columns { x * height + y } else { y * width + x }
    }

    fn flip(self, (x, y): (usize, usize), width: usize, height: usize) -> (usize, usize) {
        (if self.right_to_left { width - 1 - x } else { x }, if self.bottom_to_top { height - 1 - y } else { y })
    }
}

impl Grid {
    #[doc(hidden)]
    pub const EMPTY: Self = Self { width: 0, height: 0, cells: Vec::new() };

    /// A grid of spaces. One without cells is always 0 × 0.
    pub(crate) fn blank(width: usize, height: usize) -> Self {
        match width * height {
            0 => Self::EMPTY,
            area => Self { width, height, cells: vec![' '; area] },
        }
    }

    /// One row, whose cells may be line breaks.
    pub(crate) fn line(cells: Vec<char>) -> Self {
        Self { width: cells.len(), height: cells.len().min(1), cells }
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.height
    }

    /// Width times height: a block's score.
    pub fn area(&self) -> usize {
        self.cells.len()
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[char]> {
        self.cells.chunks(self.width.max(1))
    }

    /// Every cell, row after row.
    #[doc(hidden)]
    pub fn cells(&self) -> &[char] {
        &self.cells
    }

    #[doc(hidden)]
    pub fn walk(&self, walk: Walk) -> impl Iterator<Item = char> {
        (0..self.area()).map(move |step| {
            let (x, y) = walk.cell_at(step, self.width, self.height);
            self.cells[y * self.width + x]
        })
    }

    /// Writes rightwards from `(x, y)`. What falls outside the grid is dropped.
    pub(crate) fn write(&mut self, x: usize, y: usize, text: impl IntoIterator<Item = char>) {
        let row = self.cells.chunks_mut(self.width.max(1)).nth(y).unwrap_or_default();
        for (cell, character) in row.iter_mut().skip(x).zip(text) {
            *cell = character;
        }
    }

    /// Copies `other` so that its top left corner lands on `(x, y)`.
    pub(crate) fn draw(&mut self, x: usize, y: usize, other: &Self) {
        for (offset, row) in other.rows().enumerate() {
            self.write(x, y + offset, row.iter().copied());
        }
    }

    /// The top left corner, at most `width` by `height`.
    #[doc(hidden)]
    pub fn crop(&self, width: usize, height: usize) -> Self {
        let mut corner = Self::blank(width.min(self.width), height.min(self.height));
        corner.draw(0, 0, self);
        corner
    }

    /// Prints the rows, each cut to the length that `keep` gives for its index and cells.
    pub(crate) fn print_ragged(&self, keep: impl Fn(usize, &[char]) -> usize) -> String {
        let mut text = String::with_capacity(self.area() + self.height);
        for (y, row) in self.rows().enumerate() {
            if y > 0 {
                text.push('\n');
            }
            text.extend(row.iter().take(keep(y, row)));
        }
        text
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.print_ragged(|_, row| row.len()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn drawing_clips_at_the_edges() {
        let mut stamp = Grid::blank(2, 2);
        stamp.write(0, 0, "abc".chars());
        stamp.write(1, 1, "d".chars());
        stamp.write(0, 2, "e".chars());
        assert_eq!(stamp.to_string(), "ab\n d");

        let mut canvas = Grid::blank(3, 2);
        canvas.draw(2, 1, &stamp);
        assert_eq!(canvas.to_string(), "   \n  a");
        assert_eq!(stamp.crop(5, 1).to_string(), "ab");
    }

    #[test]
    fn step_of_undoes_cell_at() {
        for bits in 0..8 {
            let walk = Walk { by_columns: bits & 1 != 0, right_to_left: bits & 2 != 0, bottom_to_top: bits & 4 != 0 };
            for step in 0..15 {
                assert_eq!(walk.step_of(walk.cell_at(step, 5, 3), 5, 3), step);
            }
        }
    }
}
