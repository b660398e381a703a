//! The codebox. fish.py keeps it in dictionaries that gain a key on every read, so looking at a cell makes it
//! exist, and a coordinate may have a fraction.

use rustc_hash::FxHashMap;

use super::number::Number;
use crate::place::Spot;
use crate::sheet::Sheet;
use crate::{Stop, Symbol};

pub type Point = (f64, f64);

#[derive(Default, PartialEq)]
pub struct Codebox {
    sheet: Sheet,
    /// The values that the sheet cannot hold, by the bits of their coordinates.
    written: FxHashMap<(u64, u64), Number>,
    /// The last column of each of the sheet's rows, and of any other row.
    row_ends: Vec<Option<f64>>,
    other_row_ends: FxHashMap<u64, f64>,
    last_row: f64,
}

impl Codebox {
    pub fn load(&mut self, program: &[Symbol]) -> Result<(), Stop> {
        let program = match program {
            [first, second, ..] if first.read()? == '#' && second.read()? == '!' => {
                program.splitn(2, |&symbol| symbol == '\n'.into()).nth(1).unwrap_or_default()
            }
            _ => program,
        };
        self.sheet.load(program.iter().map(|&symbol| if symbol == ' '.into() { '\0'.into() } else { symbol }));
        self.written.clear();
        self.other_row_ends.clear();
        self.row_ends.clear();
        self.row_ends.extend(self.sheet.rows().map(|row| row.len().checked_sub(1).map(|last| last as f64)));
        self.last_row = self.row_ends.iter().rposition(Option::is_some).ok_or(Stop::error("There is no code."))? as f64;
        Ok(())
    }

    /// One move from a point. A row wraps at its own end.
    #[inline(always)]
    pub fn advance(&self, (x, y): Point, (dx, dy): Point) -> Result<Point, Stop> {
        let y = match y + dy {
            y if y > self.last_row => 0.0,
            ..0.0 => self.last_row,
            y => y,
        };
        let x = match x + dx {
            x if dx == 1.0 && x > self.row_end(y)? => 0.0,
            ..0.0 => self.row_end(y)?,
            x => x,
        };
        Ok((x, y))
    }

    #[inline(always)]
    fn row_end(&self, y: f64) -> Result<f64, Stop> {
        let end = match self.row_ends.get(whole(y) as usize) {
            Some(&end) => end,
            None => self.other_row_ends.get(&y.to_bits()).copied(),
        };
        end.ok_or(Stop::error("The fish swam along an empty row."))
    }

    /// Moves, and gives the value of the cell reached, cut to a word.
    #[inline(always)]
    pub fn swim(&mut self, position: &mut Point, direction: Point) -> Result<i64, Stop> {
        let ahead = (position.0 + direction.0, position.1 + direction.1);
        if let Some(code) = self.sheet.get(whole(ahead.0), whole(ahead.1)).and_then(Symbol::as_code) {
            *position = ahead;
            return Ok(code.into());
        }
        *position = self.advance(*position, direction)?;
        self.get(*position).map(|value| value.truncated())
    }

    pub fn get(&mut self, (x, y): Point) -> Result<Number, Stop> {
        match self.sheet.get(whole(x), whole(y)) {
            None => self.create((x, y)),
            Some(Symbol::ELSEWHERE) => {}
            Some(symbol) => {
                let code = symbol.as_code().ok_or(Stop::Needs(symbol.as_hole().unwrap_or_default()))?;
                return Ok(i64::from(code).into());
            }
        }
        Ok(self.written.get(&(x.to_bits(), y.to_bits())).cloned().unwrap_or(0.into()))
    }

    pub fn put(&mut self, (x, y): Point, value: Number) {
        let symbol = if let Number::Whole(whole) = &value { Symbol::from_code(whole.clamped()) } else { None };
        match (self.sheet.get_mut(whole(x), whole(y)), symbol) {
            (Some(cell), Some(symbol)) => return *cell = symbol,
            (Some(cell), None) => *cell = Symbol::ELSEWHERE,
            (None, _) => self.create((x, y)),
        }
        self.written.insert((x.to_bits(), y.to_bits()), value);
    }

    /// The cells that differ from those of `original`, the text's first, with their values.
    pub fn changes(&self, original: &Self) -> impl Iterator<Item = (Spot, Number)> {
        let in_text = self.sheet.changes(&original.sheet).into_iter().filter_map(|(x, y)| {
            let code = self.sheet.get(x, y)?.as_code()?;
            Some((Spot::new(x, y), i64::from(code).into()))
        });
        let elsewhere = self.written.iter().filter_map(|(&(x, y), value)| {
            let point = (f64::from_bits(x), f64::from_bits(y));
            let is_current = matches!(self.sheet.get(whole(point.0), whole(point.1)), None | Some(Symbol::ELSEWHERE));
            Some((exact_spot(point).filter(|_| is_current)?, value.clone()))
        });
        in_text.chain(elsewhere)
    }

    fn create(&mut self, (x, y): Point) {
        self.last_row = self.last_row.max(y);
        let end = match self.row_ends.get_mut(whole(y) as usize) {
            Some(end) => end.get_or_insert(x),
            None => self.other_row_ends.entry(y.to_bits()).or_insert(x),
        };
        *end = end.max(x);
    }
}

/// A point between cells counts as the cell nearer the origin.
#[inline(always)]
pub fn spot((x, y): Point) -> Spot {
    Spot { x: x as i32, y: y as i32 }
}

pub fn exact_spot(point: Point) -> Option<Spot> {
    Some(spot(point)).filter(|spot| (spot.x.into(), spot.y.into()) == point)
}

/// A coordinate as an index, or -1, which is in no row, if it is not one.
#[inline(always)]
fn whole(coordinate: f64) -> i64 {
    let index = coordinate as i32;
    if f64::from(index) == coordinate { index.into() } else { -1 }
}
