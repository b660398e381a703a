//! How a block becomes programs.

pub mod directions;
pub mod tetrominoes;

use crate::grid::Grid;

/// One of the programs that a block turns into.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Program {
    /// Such as `LTR-TTB` or `S (v1)`.
    pub name: &'static str,
    /// The source code, exactly.
    pub text: String,
    /// The letter that a tetromino must print. A reading has none.
    pub letter: Option<char>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Challenge {
    Directions,
    Tetrominoes,
}

impl Challenge {
    pub fn id(self) -> &'static str {
        match self {
            Self::Directions => "directions",
            Self::Tetrominoes => "tetrominoes",
        }
    }

    /// The programs' names, in order.
    pub fn names(self) -> Vec<&'static str> {
        match self {
            Self::Directions => directions::READINGS.map(|reading| reading.name).into(),
            Self::Tetrominoes => tetrominoes::PIECES.map(|piece| piece.name).into(),
        }
    }

    pub fn program(self, index: usize, grid: &Grid, final_newline: bool) -> Option<String> {
        match self {
            Self::Directions => directions::READINGS.get(index).map(|reading| reading.program(grid)),
            Self::Tetrominoes => tetrominoes::PIECES.get(index).map(|piece| piece.program(grid, final_newline)),
        }
    }

    pub fn programs(self, grid: &Grid, final_newline: bool) -> Vec<Program> {
        match self {
            Self::Directions => directions::directions(grid),
            Self::Tetrominoes => tetrominoes::tetrominoes(grid, final_newline),
        }
    }
}
