//! The textarea, spaced out over a picture of the block's cells. Where that would not line up, it is plain text.

use engine::glyph::Glyph;
use engine::reshape::Caret;
use web_sys::{Element, HtmlTextAreaElement};
use yew::prelude::*;

use super::Props;
use crate::state::picture::Picture;
use crate::web::browser::set_style;
use crate::web::components::overlay::{overlay, use_reveal};
use crate::web::components::text_field::{self, selection, text_field};

/// As plain text, the field has one row to spare, within these bounds.
const MIN_FIELD_ROWS: usize = 4;
const MAX_FIELD_ROWS: usize = 12;
/// The editor is cut into the first of these numbers of columns that the block fits, so that cells seldom change size.
const COLUMN_COUNTS: [usize; 7] = [8, 12, 20, 30, 42, 60, 90];
/// For blocks of up to so many rows, the largest cell in pixels.
const LARGEST_CELLS: [(usize, u32); 4] = [(4, 48), (6, 36), (9, 26), (usize::MAX, 20)];
/// A glyph that is only a little off its cell's width shows in a row of this many.
const PROBED_COPIES: usize = 40;

#[component]
pub fn Canvas(Props { store, textarea }: &Props) -> Html {
    let (canvas, probe) = (use_node_ref(), use_node_ref());
    let picture = store.block_picture();
    let doubtful = picture.as_ref().and_then(|_| doubtful_glyphs(store.editor.text()));
    let is_even = use_is_even(&probe, doubtful.clone());
    let picture = picture.filter(|_| is_even);

    let rows = store.editor.rows() + usize::from(store.editor.text().ends_with('\n'));
    use_effect_with(picture.as_ref().map(|picture| (picture.width, picture.height, rows)), {
        let canvas = canvas.clone();
        move |&size| {
            if let Some((width, height, rows)) = size {
                set_sizes(&canvas, width, height, rows);
            }
        }
    });
    let caret = store.caret().map(|caret| (caret.column, caret.row));
    use_reveal(&canvas, picture.as_ref(), |picture: &Picture| picture.pointers.first().copied().or(caret));

    let field = text_field(text_field::Props {
        store: store.clone(),
        node: textarea.clone(),
        id: "block",
        described_by: "facts",
        placeholder: Some("Type a block"),
        rows: (store.editor.rows() + 1).clamp(MIN_FIELD_ROWS, MAX_FIELD_ROWS),
    });
    let doubtful = doubtful.unwrap_or_default();
    let probed = |glyph: char| html! { <p>{ glyph.to_string().repeat(PROBED_COPIES) }</p> };
    let class =
        classes!("canvas", picture.is_some().then_some("gridded"), store.is_overwriting.then_some("overwriting"));
    let onclick = picture.as_ref().filter(|_| store.is_overwriting).map(|picture| {
        let (textarea, columns) = (textarea.clone(), picture.width);
        Callback::from(move |click| aim_at_cell(&textarea, columns, &click).unwrap_or_default())
    });
    html! {
        <>
            <div ref={canvas} {class} {onclick}>
                { picture.as_ref().map(overlay).unwrap_or_default() }
                { field }
            </div>
            <div ref={probe} class="probe code" aria-hidden="true">
                { for std::iter::once('0').chain(doubtful.chars()).map(probed) }
            </div>
        </>
    }
}

/// A browser puts the caret at the nearest edge of a cell, but overwriting should start in the cell that was clicked.
fn aim_at_cell(textarea: &NodeRef, columns: usize, click: &MouseEvent) -> Option<()> {
    let field: HtmlTextAreaElement = textarea.cast()?;
    let cells = field.previous_element_sibling()?.get_bounding_client_rect();
    let column = ((f64::from(click.client_x()) - cells.left()) / cells.width() * columns as f64) as usize;
    let (text, selection) = (field.value(), selection(&field));
    let caret = Caret::at(&text, selection.start);
    let offset =
        (selection.start == selection.end && caret.column == column + 1).then(|| selection.start as u32 - 1)?;
    field.set_selection_range(offset, offset).ok()
}

fn set_sizes(canvas: &NodeRef, width: usize, height: usize, field_rows: usize) {
    let fit = COLUMN_COUNTS.into_iter().find(|&count| count > width).unwrap_or(width + 1);
    let largest = LARGEST_CELLS.into_iter().find(|&(rows, _)| height <= rows).map_or(0, |(_, pixels)| pixels);
    for (property, value) in [("--width", width), ("--height", height), ("--field-rows", field_rows), ("--fit", fit)] {
        set_style(canvas, property, &value.to_string());
    }
    set_style(canvas, "--largest", &format!("{largest}px"));
}

/// The characters whose width depends on the reader's fonts, or `None` if some character never keeps to one cell.
pub fn doubtful_glyphs(text: &str) -> Option<String> {
    let mut doubtful = String::new();
    for cell in text.chars().filter(|cell| !matches!(cell, ' '..='~' | '\n' | '\t')) {
        // Latin, Greek, Cyrillic and symbols. Other scripts join their letters, or put marks on them.
        if Glyph::of(cell) != Glyph::Other || !matches!(cell, '\u{A1}'..='\u{52F}' | '\u{2010}'..='\u{25FF}') {
            return None;
        }
        if !doubtful.contains(cell) {
            doubtful.push(cell);
        }
    }
    Some(doubtful)
}

/// Whether the probe's line for each of these glyphs is as long as its first, of digits.
#[hook]
fn use_is_even(probe: &NodeRef, glyphs: Option<String>) -> bool {
    let even_glyphs = use_state_eq(String::new);
    use_effect_with(glyphs.clone(), {
        let (probe, even_glyphs) = (probe.clone(), even_glyphs.setter());
        move |glyphs| {
            let Some((glyphs, probe)) = glyphs.clone().filter(|it| !it.is_empty()).zip(probe.cast::<Element>()) else {
                return;
            };
            let lines = std::iter::successors(probe.first_element_child(), Element::next_element_sibling);
            let mut widths = lines.map(|line| line.get_bounding_client_rect().width());
            let digits = widths.next().unwrap_or_default();
            if digits > 0.0 && widths.all(|width| (width - digits).abs() < 2.0) {
                even_glyphs.set(glyphs);
            }
        }
    });
    glyphs.is_some_and(|glyphs| glyphs.chars().all(|glyph| even_glyphs.contains(glyph)))
}
