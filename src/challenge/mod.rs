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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "app", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "lowercase"))]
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

    pub fn programs(self, grid: &Grid, final_newline: bool) -> Vec<Program> {
        match self {
            Self::Directions => directions::directions(grid),
            Self::Tetrominoes => tetrominoes::tetrominoes(grid, final_newline),
        }
    }
}
