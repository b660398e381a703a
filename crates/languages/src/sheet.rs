//! The source of a two-dimensional program, in rows of any length.

use super::Symbol;

#[derive(Default, PartialEq)]
pub struct Sheet {
    cells: Vec<Symbol>,
    /// Where each row starts in `cells`, and its length.
    rows: Vec<(usize, usize)>,
}

impl Sheet {
    /// LF, CRLF and CR end a row. `spell` adds the cells that any other symbol stands for.
    pub fn load(&mut self, program: &[Symbol], spell: impl Fn(Symbol, &mut Vec<Symbol>)) {
        let (lf, cr) = (Symbol::from('\n'), Symbol::from('\r'));
        self.cells.clear();
        self.rows.clear();
        let (mut start, mut previous) = (0, lf);
        for &symbol in program {
            if symbol != lf && symbol != cr {
                spell(symbol, &mut self.cells);
            } else if (previous, symbol) != (cr, lf) {
                self.rows.push((start, self.cells.len() - start));
                start = self.cells.len();
            }
            previous = symbol;
        }
        self.rows.push((start, self.cells.len() - start));
    }

    pub fn rows(&self) -> impl Iterator<Item = &[Symbol]> {
        self.rows.iter().map(|&(start, length)| &self.cells[start..start + length])
    }

    /// The `(x, y)` of the cells that differ from those of `original`, which has the same shape.
    pub fn changes(&self, original: &Self) -> Vec<(i64, i64)> {
        let mut changes = Vec::new();
        for ((row, original_row), y) in self.rows().zip(original.rows()).zip(0..) {
            changes.extend((0..row.len()).filter(|&x| row[x] != original_row[x]).map(|x| (x as i64, y)));
        }
        changes
    }

    #[inline(always)]
    pub fn get(&self, x: i64, y: i64) -> Option<Symbol> {
        self.cells.get(self.index(x, y)?).copied()
    }

    pub fn get_mut(&mut self, x: i64, y: i64) -> Option<&mut Symbol> {
        self.index(x, y).map(|index| &mut self.cells[index])
    }

    #[inline(always)]
    fn index(&self, x: i64, y: i64) -> Option<usize> {
        let &(start, length) = self.rows.get(usize::try_from(y).ok()?)?;
        ((x as u64) < length as u64).then(|| start + x as usize)
    }
}
