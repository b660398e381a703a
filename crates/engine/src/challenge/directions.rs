//! The first challenge: a block, read as one line in eight ways.

use super::{Challenge, Program, Score};
use crate::goal::Goal;
use crate::grid::Grid;
use crate::layout::{Layout, READINGS};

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

/// A reading's name in words: the way along a line, then from line to line.
pub fn spelled_name(name: &str) -> Option<&'static str> {
    Some(match name {
        "LTR-TTB" => "Left to right, top to bottom",
        "LTR-BTT" => "Left to right, bottom to top",
        "TTB-LTR" => "Top to bottom, left to right",
        "TTB-RTL" => "Top to bottom, right to left",
        "RTL-BTT" => "Right to left, bottom to top",
        "RTL-TTB" => "Right to left, top to bottom",
        "BTT-RTL" => "Bottom to top, right to left",
        "BTT-LTR" => "Bottom to top, left to right",
        _ => return None,
    })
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
    fn each_name_is_the_initials_of_its_words() {
        for reading in READINGS {
            let words = spelled_name(reading.name).unwrap().split(' ');
            let initials: String = words.map(|word| word[..1].to_uppercase()).collect();
            assert_eq!(initials, reading.name.replace('-', ""));
        }
        assert_eq!(spelled_name("Itself"), None);
    }

    #[test]
    fn finds_identical_programs() {
        let twins = |text| READINGS[0].twins(Block::parse(text).unwrap().grid());
        assert!(twins("AB\nCD").is_empty());
        assert_eq!(twins("AB\nBC"), ["TTB-LTR"]);
        assert_eq!(twins("ABC"), ["LTR-BTT", "TTB-LTR", "BTT-LTR"]);
    }
}
