//! The eight ways to walk a grid, line by line.

use super::recipe::Recipe;
use crate::grid::{Grid, Walk};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reading {
    pub name: &'static str,
    pub walk: Walk,
}

pub const READINGS: [Reading; 8] = [
    Reading::named("LTR-TTB"),
    Reading::named("LTR-BTT"),
    Reading::named("TTB-LTR"),
    Reading::named("TTB-RTL"),
    Reading::named("RTL-BTT"),
    Reading::named("RTL-TTB"),
    Reading::named("BTT-RTL"),
    Reading::named("BTT-LTR"),
];

impl Reading {
    /// A name gives the direction along a line, then from line to line; each starts at the side it names first.
    const fn named(name: &'static str) -> Self {
        let (along, across) = (name.as_bytes()[0], name.as_bytes()[4]);
        let walk = Walk {
            by_columns: matches!(along, b'T' | b'B'),
            right_to_left: along == b'R' || across == b'R',
            bottom_to_top: along == b'B' || across == b'B',
        };
        Self { name, walk }
    }

    pub fn program(self, grid: &Grid) -> String {
        Recipe::Reading(self.walk).text(grid)
    }

    /// The names of the other readings that give the same program.
    pub fn twins(self, grid: &Grid) -> Vec<&'static str> {
        let is_twin = |other: &&Self| **other != self && grid.walk(other.walk).eq(grid.walk(self.walk));
        READINGS.iter().filter(is_twin).map(|other| other.name).collect()
    }
}
