//! The eight ways to read a block as one line.

use super::{Challenge, Program, Score};
use crate::goal::Goal;
use crate::grid::{Grid, Walk};
use crate::layout::{Layout, Recipe};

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

pub fn layout() -> Layout {
    Layout::Readings(READINGS.map(|reading| reading.name).join(" "))
}

pub fn challenge() -> Challenge {
    Challenge {
        title: "Directions".into(),
        rule: "Read in eight directions, the block must print 1 to 8, each once.".into(),
        layout: layout(),
        goal: Goal::Numbers("1".into()),
        repl: true,
        trim: true,
        score: Score::Area,
        ..Challenge::default()
    }
}

/// The eight one-line programs of a block, or none if it is empty.
pub fn directions(grid: &Grid) -> Vec<Program> {
    if grid.area() == 0 {
        return Vec::new();
    }
    READINGS.iter().map(|reading| Program { name: reading.name, text: reading.program(grid), letter: None }).collect()
}

/// The programs as the challenge's own snippet prints them.
pub fn listing(grid: &Grid, with_names: bool) -> String {
    let line = |Program { name, text, .. }| if with_names { format!("{text} {name}") } else { text };
    directions(grid).into_iter().map(line).collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Block;

    #[test]
    fn lists_a_line_for_each_program() {
        let block = Block::parse("AB\nC").unwrap();
        assert!(listing(block.grid(), true).starts_with("ABC  LTR-TTB\nC AB LTR-BTT\n"));
        assert_eq!(listing(block.grid(), false), "ABC \nC AB\nACB \nB AC\n CBA\nBA C\n BCA\nCA B");
    }

    #[test]
    fn finds_identical_programs() {
        let twins = |text| READINGS[0].twins(Block::parse(text).unwrap().grid());
        assert!(twins("AB\nCD").is_empty());
        assert_eq!(twins("AB\nBC"), ["TTB-LTR"]);
        assert_eq!(twins("ABC"), ["LTR-BTT", "TTB-LTR", "BTT-LTR"]);
    }
}
