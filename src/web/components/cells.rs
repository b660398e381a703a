//! Program text in columns that line up. Its `textContent` is exactly the text: CSS draws the markers.

use yew::prelude::*;

use crate::glyph::{Glyph, describe};
use crate::grid::Grid;

/// The classes that a list of programs needs for their cells.
pub fn cell_classes(grid: &Grid, show_white_space: bool) -> Classes {
    let has_wide_cells = grid.cells().iter().any(|&cell| !cell.is_ascii() && Glyph::of(cell) == Glyph::Wide);
    classes!("cells", has_wide_cells.then_some("wide"), show_white_space.then_some("marked"))
}

/// `detailed` boxes each cell that is not plain ASCII, so that it keeps its column and joins no neighbour.
pub fn program(name: &'static str, text: &str, detailed: bool) -> Html {
    html! {
        <pre class="code" translate="no" data-program={name} data-dots={detailed.then(|| dots(text))}>
            { if detailed { boxed(text) } else { html! { text } } }
        </pre>
    }
}

/// A dot for each space, laid over the text. One string costs far less than an element for each space.
fn dots(text: &str) -> String {
    let mut dots = String::new();
    for line in text.split('\n') {
        let through_last_space = line.rfind(' ').map_or("", |last| &line[..=last]);
        dots.extend(through_last_space.chars().map(|cell| if cell == ' ' { '·' } else { ' ' }));
        dots.push('\n');
    }
    dots
}

fn boxed(text: &str) -> Html {
    let mut parts: Vec<Html> = Vec::new();
    let mut plain_from = 0;
    for (index, cell) in text.char_indices().filter(|(_, cell)| !matches!(cell, ' '..='~' | '\n')) {
        let glyph = Glyph::of(cell);
        let class = match glyph {
            Glyph::Tab => "tab",
            Glyph::OddSpace => "blank",
            Glyph::Terminator | Glyph::Invisible => "invisible",
            Glyph::Combining => "combining",
            _ => "glyph",
        };
        parts.extend((plain_from < index).then(|| html! { &text[plain_from..index] }));
        parts.push(html! { <span {class} title={glyph.is_odd().then(|| describe(cell))}>{ cell }</span> });
        plain_from = index + cell.len_utf8();
    }
    parts.push(html! { &text[plain_from..] });
    parts.into_iter().collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn dots_stand_where_the_spaces_are() {
        assert_eq!(super::dots("😀 b c\nde\n "), " · ·\n\n·\n");
    }
}
