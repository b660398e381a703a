//! Funge-space, with cfunge's bounds and its way of wrapping.

use rustc_hash::FxHashMap;

use crate::place::Spot;
use crate::sheet::Sheet;
use crate::{Run, Stop, Symbol};

pub const BLANK: i64 = b' ' as i64;

/// cfunge lets the bounds stand too wide after an erasure, unless they span more than this.
const MAX_LOOSE_SPAN: i64 = 0x10000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Vector {
    pub x: i64,
    pub y: i64,
}

impl Vector {
    pub const fn new(x: i64, y: i64) -> Self {
        Self { x, y }
    }

    #[inline(always)]
    pub fn plus(self, other: Self) -> Self {
        Self::new(self.x.wrapping_add(other.x), self.y.wrapping_add(other.y))
    }

    #[inline(always)]
    pub fn spot(self) -> Spot {
        Spot::new(self.x, self.y)
    }

    pub fn times(self, factor: i64) -> Self {
        Self::new(self.x.wrapping_mul(factor), self.y.wrapping_mul(factor))
    }
}

/// The least and the greatest point that hold anything.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Bounds {
    pub least: Vector,
    pub greatest: Vector,
}

impl Bounds {
    /// Inside out, so that it contains no point, and fits the first that it is made to include.
    const NOTHING: Self = Self { least: Vector::new(i64::MAX, i64::MAX), greatest: Vector::new(i64::MIN, i64::MIN) };

    fn including(self, Vector { x, y }: Vector) -> Self {
        let Self { least, greatest } = self;
        let least = Vector::new(least.x.min(x), least.y.min(y));
        Self { least, greatest: Vector::new(greatest.x.max(x), greatest.y.max(y)) }
    }

    #[inline(always)]
    fn contains(&self, Vector { x, y }: Vector) -> bool {
        (self.least.x..=self.greatest.x).contains(&x) && (self.least.y..=self.greatest.y).contains(&y)
    }

    pub fn span(&self) -> Vector {
        self.greatest.plus(self.least.times(-1))
    }
}

#[derive(Default, PartialEq)]
pub struct FungeSpace {
    sheet: Sheet,
    /// The cells that the sheet cannot hold.
    written: FxHashMap<Vector, i64>,
    bounds: Bounds,
    may_shrink: bool,
}

impl FungeSpace {
    pub fn load(&mut self, program: &[Symbol]) -> Result<(), Stop> {
        self.sheet.load(program.iter().copied());
        let form_feed = Symbol::from('\u{C}');
        if program.iter().any(|&symbol| symbol == form_feed || symbol.is_beyond_ascii()) {
            self.sheet.respell(|symbol, cells| {
                if symbol != form_feed {
                    symbol.add_bytes_to(cells);
                }
            });
        }
        self.written.clear();
        self.fit_bounds()
    }

    /// A hole may turn out blank, so one that would widen the bounds has to be filled first.
    fn fit_bounds(&mut self) -> Result<(), Stop> {
        let is_filled = |cell: &Symbol| cell.as_code().is_some_and(|code| i64::from(code) != BLANK);
        let mut bounds = Bounds::NOTHING;
        for (row, y) in self.sheet.rows().zip(0..) {
            if let (Some(first), Some(last)) = (row.iter().position(is_filled), row.iter().rposition(is_filled)) {
                bounds = bounds.including(Vector::new(first as i64, y)).including(Vector::new(last as i64, y));
            }
        }
        bounds = self.written.keys().copied().fold(bounds, Bounds::including);
        self.bounds = if bounds == Bounds::NOTHING { Bounds::default() } else { bounds };
        self.may_shrink = false;
        for (row, y) in self.sheet.rows().zip(0..) {
            if bounds.contains(Vector::new(0, y)) && row.len() as i64 - 1 <= bounds.greatest.x {
                continue;
            }
            for (&cell, x) in row.iter().zip(0..).filter(|&(&cell, _)| cell != Symbol::ELSEWHERE) {
                if let Some(hole) = cell.as_hole().filter(|_| !bounds.contains(Vector::new(x, y))) {
                    return Err(Stop::Needs(hole));
                }
            }
        }
        Ok(())
    }

    pub fn exact_bounds(&mut self, run: &mut Run) -> Result<Bounds, Stop> {
        if self.may_shrink {
            run.spend((self.written.capacity() + self.sheet.rows().map(|row| row.len() + 1).sum::<usize>()) as u64)?;
            self.fit_bounds()?;
        }
        Ok(self.bounds)
    }

    #[inline(always)]
    pub fn get(&self, point: Vector) -> Result<i64, Stop> {
        match self.sheet.get(point.x, point.y).and_then(Symbol::as_code) {
            Some(code) => Ok(code.into()),
            None => self.get_rare(point),
        }
    }

    /// `None` where it would take a look among the written cells, and for a hole.
    #[inline(always)]
    pub fn get_quickly(&self, point: Vector) -> Option<i64> {
        match self.sheet.get(point.x, point.y) {
            Some(symbol) => symbol.as_code().map(i64::from),
            None => self.written.is_empty().then_some(BLANK),
        }
    }

    fn get_rare(&self, point: Vector) -> Result<i64, Stop> {
        match self.sheet.get(point.x, point.y).filter(|&cell| cell != Symbol::ELSEWHERE).and_then(Symbol::as_hole) {
            Some(hole) => Err(Stop::Needs(hole)),
            None => Ok(self.written.get(&point).copied().unwrap_or(BLANK)),
        }
    }

    pub fn put(&mut self, point: Vector, value: i64, run: &mut Run) -> Result<(), Stop> {
        let symbol = Symbol::from_code(value);
        let was = self
            .sheet
            .get_mut(point.x, point.y)
            .map(|cell| std::mem::replace(cell, symbol.unwrap_or(Symbol::ELSEWHERE)));
        match (was, symbol) {
            (Some(Symbol::ELSEWHERE), Some(_)) => drop(self.written.remove(&point)),
            (Some(_), Some(_)) => {}
            _ if value == BLANK => drop(self.written.remove(&point)),
            _ => drop(self.written.insert(point, value)),
        }
        if value != BLANK {
            self.bounds = self.bounds.including(point);
        } else {
            let Bounds { least, greatest } = self.bounds;
            self.may_shrink |= [least.x, greatest.x].contains(&point.x) || [least.y, greatest.y].contains(&point.y);
        }
        let span = self.bounds.span();
        if span.x.max(span.y) > MAX_LOOSE_SPAN {
            self.exact_bounds(run)?;
        }
        Ok(())
    }

    /// The cells that differ from those of `original`, the text's first, with their values.
    pub fn changes(&self, original: &Self) -> impl Iterator<Item = (Spot, i64)> {
        let in_text = self.sheet.changes(&original.sheet).into_iter().map(|(x, y)| Vector::new(x, y));
        let outside = self.written.keys().copied().filter(|point| self.sheet.get(point.x, point.y).is_none());
        in_text.chain(outside).map(|point| (point.spot(), self.get(point).unwrap_or(BLANK)))
    }

    /// Brings back a point that a move by `delta` has taken out of bounds.
    #[inline(always)]
    pub fn wrap(&self, point: Vector, delta: Vector) -> Vector {
        if self.bounds.contains(point) { point } else { self.wrap_around(point, delta) }
    }

    fn wrap_around(&self, point: Vector, delta: Vector) -> Vector {
        let Bounds { least, greatest } = self.bounds;
        if let (0, 1 | -1) | (1 | -1, 0) = (delta.x, delta.y) {
            // It lands just outside the far edge, which is why a string that wraps gains a space.
            let across = |at: i64, least: i64, greatest: i64| match at {
                _ if at < least => greatest.wrapping_add(1),
                _ if at > greatest => least.wrapping_sub(1),
                _ => at,
            };
            return Vector::new(across(point.x, least.x, greatest.x), across(point.y, least.y, greatest.y));
        }
        let moves_back = |at: i64, least: i64, greatest: i64, delta: i64| {
            let distance = at.wrapping_sub(if delta > 0 { least } else { greatest });
            (delta != 0).then(|| match distance.wrapping_rem(delta) {
                0 => distance.wrapping_div(delta),
                _ => distance.wrapping_add(delta).wrapping_div(delta),
            })
        };
        let moves =
            [moves_back(point.x, least.x, greatest.x, delta.x), moves_back(point.y, least.y, greatest.y, delta.y)];
        point.plus(delta.times(moves.into_iter().flatten().min().unwrap_or(0).wrapping_neg()))
    }
}
