//! The source of a two-dimensional program, in rows of any length.

use super::Symbol;

#[derive(Default, PartialEq)]
pub struct Sheet {
    cells: Vec<Symbol>,
    /// Where each row starts in `cells`, and its length.
    rows: Vec<(usize, usize)>,
}

impl Sheet {
    /// LF, CRLF and CR end a row. They stay in `cells`, between the rows, so that all is copied at once.
    pub fn load(&mut self, program: impl Iterator<Item = Symbol>) {
        let (lf, cr) = (Symbol::from('\n'), Symbol::from('\r'));
        self.cells.clear();
        self.cells.extend(program);
        self.rows.clear();
        let mut start = 0;
        for (index, &symbol) in self.cells.iter().enumerate() {
            if symbol == lf || symbol == cr {
                let ends_crlf = symbol == lf && self.cells[..index].last() == Some(&cr);
                if !ends_crlf {
                    self.rows.push((start, index - start));
                }
                start = index + 1;
            }
        }
        self.rows.push((start, self.cells.len() - start));
    }

    /// `spell` adds the cells that take the place of one.
    pub fn respell(&mut self, spell: impl Fn(Symbol, &mut Vec<Symbol>)) {
        let old_cells = std::mem::take(&mut self.cells);
        for (start, length) in &mut self.rows {
            let new_start = self.cells.len();
            for &symbol in &old_cells[*start..][..*length] {
                spell(symbol, &mut self.cells);
            }
            (*start, *length) = (new_start, self.cells.len() - new_start);
        }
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
