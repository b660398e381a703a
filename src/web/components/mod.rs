//! The views. Each stylesheet in `static/styles/` goes with the components of its name.

mod answer;
mod app;
mod cells;
mod controls;
mod copy_button;
mod directions;
mod editor;
mod examples;
mod hangman;
mod history_buttons;
mod listing;
mod notices;
mod outcome;
mod recent;
mod search;
mod share;
mod tabs;
mod tetrominoes;
mod text_field;
mod verdict;

pub use app::App;

pub const STYLES: &str = concat!(
    include_str!("../../../static/styles/app.css"),
    include_str!("../../../static/styles/controls.css"),
    include_str!("../../../static/styles/editor.css"),
    include_str!("../../../static/styles/cells.css"),
    include_str!("../../../static/styles/programs.css"),
    include_str!("../../../static/styles/verdict.css"),
    include_str!("../../../static/styles/search.css"),
    include_str!("../../../static/styles/hangman.css"),
    include_str!("../../../static/styles/recent.css"),
);

/// Up to this many cells, every program is whole in the DOM. A larger block shows as a preview.
const MAX_WHOLE_CELLS: usize = 1000;
