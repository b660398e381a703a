//! Where a template's holes stand in each program, and which mirror images the template has.

use std::cmp::Ordering;

use engine::grid::Grid;
use engine::layout::READINGS;
use languages::Symbol;
use protocol::space::{FREE, Space};

/// So many programs are screened while holes are open. Any further ones, and further inputs, are left to the judge.
pub const MAX_SCREENED: usize = 24;

pub struct Layout {
    width: usize,
    cells: Vec<Symbol>,
    programs: Vec<Pattern>,
    /// For each mirror image that fits the template, the hole that each hole takes its letter from.
    mirrors: Vec<Vec<usize>>,
}

/// A program with its holes.
struct Pattern {
    symbols: Vec<Symbol>,
    /// Places in `symbols`, with the hole at each.
    holes: Vec<(usize, usize)>,
}

impl Layout {
    pub fn new(space: &Space) -> Self {
        let (grid, laid_out) = (space.template.grid(), &space.trial.programs);
        let cells = number_holes(grid);
        let [header, footer] = space.case.setup.wrapping();
        let program = |index| {
            let body = laid_out.characters(index).map(|(filler, cell)| cell.map_or(filler.into(), |cell| cells[cell]));
            Pattern::new(header.chars().map(Symbol::from).chain(body).chain(footer.chars().map(Symbol::from)).collect())
        };
        let programs: Vec<Pattern> = (0..laid_out.count().min(MAX_SCREENED)).map(program).collect();

        // A reading, cut into rows again, is a mirror image with the same eight programs. They may print in any
        // order, and no two the same. Under another goal an image may fare differently.
        let mirrors = (READINGS.iter().zip(&programs).skip(1))
            .filter(|_| space.is_directions())
            .filter(|(reading, _)| !reading.walk.by_columns || grid.width() == grid.height())
            .filter_map(|(_, image)| mirror(&cells, &image.symbols, space.free_cells))
            .collect();
        Self { width: grid.width(), cells, programs, mirrors }
    }

    pub fn program_count(&self) -> usize {
        self.programs.len()
    }

    /// `filling` has a letter for each hole, or the hole itself.
    #[inline]
    pub fn program(&mut self, index: usize, filling: &[Symbol]) -> &[Symbol] {
        let Pattern { symbols, holes } = &mut self.programs[index];
        for &(place, hole) in holes.iter() {
            symbols[place] = filling[hole];
        }
        symbols
    }

    /// The mirrors that the block may yet come after, as bits, out of those that were `undecided`.
    /// `None` if it does come after one, which is searched in its place, or equals one and so has identical readings.
    #[inline]
    pub fn undecided_mirrors(&self, filling: &[Symbol], mut undecided: u8) -> Option<u8> {
        if undecided == 0 {
            return Some(0);
        }
        for (bit, mirror) in self.mirrors.iter().enumerate() {
            let pairs = mirror.iter().enumerate().filter(|&(hole, &source)| hole != source);
            let mut orders =
                pairs.map(|(hole, &source)| Some(filling[hole].as_code()?.cmp(&filling[source].as_code()?)));
            match orders.find(|&order| order != Some(Ordering::Equal))? {
                Some(Ordering::Greater) => return None,
                Some(_) => undecided &= !(1 << bit),
                None => {}
            }
        }
        Some(undecided)
    }

    pub fn all_mirrors(&self) -> u8 {
        (1 << self.mirrors.len()) - 1
    }

    /// The block, then its mirror images.
    pub fn images(&self, filling: &[Symbol]) -> Vec<String> {
        let mirrored = |mirror: &Vec<usize>| self.block(&mirror.iter().map(|&hole| filling[hole]).collect::<Vec<_>>());
        [self.block(filling)].into_iter().chain(self.mirrors.iter().map(mirrored)).collect()
    }

    pub fn block(&self, filling: &[Symbol]) -> String {
        let letter = |cell: &Symbol| cell.as_hole().map_or(*cell, |hole| filling[hole]).read().unwrap_or(FREE);
        self.cells.chunks(self.width).map(|row| row.iter().map(letter).collect()).collect::<Vec<String>>().join("\n")
    }
}

impl Pattern {
    fn new(symbols: Vec<Symbol>) -> Self {
        let holes = symbols.iter().enumerate().filter_map(|(place, symbol)| Some((place, symbol.as_hole()?))).collect();
        Self { symbols, holes }
    }
}

/// Holes are filled in the order of their numbers. The corners come first, then the cells near them: programs
/// start there, and mirror images differ there.
fn number_holes(grid: &Grid) -> Vec<Symbol> {
    let (width, height) = (grid.width(), grid.height());
    let from_corner = |at: usize| (at % width).min(width - 1 - at % width) + (at / width).min(height - 1 - at / width);
    let mut free: Vec<usize> = (0..grid.area()).filter(|&at| grid.cells()[at] == FREE).collect();
    free.sort_by_key(|&at| from_corner(at));
    let mut cells: Vec<Symbol> = grid.cells().iter().map(|&cell| cell.into()).collect();
    for (hole, at) in free.into_iter().enumerate() {
        cells[at] = Symbol::hole(hole);
    }
    cells
}

fn mirror(cells: &[Symbol], image: &[Symbol], holes: usize) -> Option<Vec<usize>> {
    let mut sources = vec![0; holes];
    for (cell, reflected) in cells.iter().zip(image) {
        match (cell.as_hole(), reflected.as_hole()) {
            (Some(hole), Some(source)) => sources[hole] = source,
            _ if cell == reflected => {}
            _ => return None,
        }
    }
    Some(sources)
}
