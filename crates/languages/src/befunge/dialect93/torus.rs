//! The playfield: 80 × 25 bytes, whose edges meet.

use crate::befunge::space::Vector;
use crate::{Stop, Symbol};

const WIDTH: usize = 80;
const HEIGHT: usize = 25;

/// Each symbol is a byte or a hole.
#[derive(Default, PartialEq)]
pub struct Torus {
    /// Row by row. The rows below these are blank, so that a small program is quick to load.
    cells: Vec<Symbol>,
}

impl Torus {
    /// Only LF ends a row. What does not fit is dropped.
    pub fn load(&mut self, program: &[Symbol]) {
        self.cells.clear();
        for line in program.split(|&symbol| symbol == '\n'.into()).take(HEIGHT) {
            let row_end = self.cells.len() + WIDTH;
            for symbol in line.iter().take(WIDTH) {
                symbol.add_bytes_to(&mut self.cells);
            }
            self.cells.resize(row_end, ' '.into());
        }
    }

    /// Outside the playfield there are zeros.
    #[inline(always)]
    pub fn get(&self, point: Vector) -> Result<u8, Stop> {
        let Some(index) = index_of(point) else { return Ok(0) };
        self.cells.get(index).map_or(Ok(b' '), |cell| Ok(cell.read()? as u8))
    }

    /// Outside the playfield the byte is lost.
    pub fn put(&mut self, point: Vector, byte: u8) {
        let Some(index) = index_of(point) else { return };
        if index >= self.cells.len() {
            self.cells.resize(WIDTH * HEIGHT, ' '.into());
        }
        self.cells[index] = char::from(byte).into();
    }
}

pub fn points() -> impl Iterator<Item = Vector> {
    (0..WIDTH * HEIGHT).map(|index| Vector::new((index % WIDTH) as i64, (index / WIDTH) as i64))
}

#[inline(always)]
pub fn wrap(point: Vector) -> Vector {
    if index_of(point).is_some() {
        return point;
    }
    Vector::new(point.x.rem_euclid(WIDTH as i64), point.y.rem_euclid(HEIGHT as i64))
}

#[inline(always)]
fn index_of(Vector { x, y }: Vector) -> Option<usize> {
    let is_inside = (0..WIDTH as i64).contains(&x) && (0..HEIGHT as i64).contains(&y);
    is_inside.then(|| y as usize * WIDTH + x as usize)
}
